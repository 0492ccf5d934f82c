import type { Point } from "../../api/types";
import { distance } from "../geometry";
import { easeOut, pulse, span } from "../scene/motion";
import { INK, oval, scatter, times } from "../scene/paint";
import { IMPACT, type Look } from "./attacks";
import { between } from "./beat";

interface Props extends Look {
  /** In the picture. */
  from: Point;
  to: Point;
  t: number;
}

/** An attack on its way. Each family is drawn along the x axis, for so many inches. */
export function Shot({ family, colour, from, to, t }: Props) {
  const far = distance(from, to);
  const head = span(t, 0.08, IMPACT);
  if (family === "blow" || !head) return null;
  if (family === "lob") return <Lob {...{ colour, from, to }} t={head} />;
  const turn = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const Drawing = DRAWINGS[family];
  return (
    <g transform={`translate(${from}) rotate(${turn})`} opacity={1 - span(t, 0.82, 1)}>
      <Drawing {...{ colour, far, t, head }} />
    </g>
  );
}

interface Flight {
  colour: string;
  far: number;
  t: number;
  /** The share of the way that its front has come. */
  head: number;
}

function Beam({ colour, far, t, head }: Flight) {
  const [end, wide] = [far * head, (0.55 + 0.06 * Math.sin(t * 70)) * (1 - span(t, 0.75, 1))];
  const ray = (share: number) =>
    `M0 ${-0.25 * wide * share}L${end} ${-wide * share}a${wide * share} ${wide * share} 0 0 1 0 ${2 * wide * share}L0 ${0.25 * wide * share}z`;
  const hoops = times(Math.floor(end / 1.6), (n) => {
    const x = ((n + ((t * 6) % 1)) * 1.6) % end;
    return oval(x, 0, 0.14, wide * (0.6 + (x / far) * 0.9));
  });
  return (
    <>
      <path d={ray(1.9)} fill={colour} fill-opacity=".28" />
      <path d={ray(1)} fill={colour} />
      <path d={ray(0.48)} fill="#fff" />
      <path d={hoops.join("")} fill="none" stroke="#fff" stroke-width="0.06" />
      <circle r={1.1} fill="url(#flash)" />
    </>
  );
}

function billows({ far, t, head }: Flight, spread: number, bulk: number, grow: number): string {
  const next = scatter("spray");
  return times(Math.min(46, Math.round(12 + far * 2.4)), () => {
    const [share, aside, big] = [(next() + t * 1.7) % 1, next() - 0.5, 0.6 + next() * 0.6];
    return share > head
      ? ""
      : oval(share * far, aside * share * spread - (1 - grow) * 0.12, (0.12 + share * bulk) * big * grow);
  }).join("");
}

const Spray = (flight: Flight) => (
  <>
    <path
      d={`M0 0L${flight.far * flight.head} ${-0.6 * flight.head}v${1.2 * flight.head}z`}
      fill={flight.colour}
    />
    <path
      d={billows(flight, 1.9, 0.5, 1)}
      fill={flight.colour}
      stroke={INK}
      stroke-width="0.08"
      paint-order="stroke"
    />
    <path d={billows(flight, 1.9, 0.5, 0.5)} fill="#fff" fill-opacity=".55" />
  </>
);

const Gas = (flight: Flight) => (
  <g fill={flight.colour}>
    <path d={billows({ ...flight, t: flight.t / 4 }, 3, 1.1, 1)} fill-opacity=".45" />
    <path d={billows({ ...flight, t: flight.t / 4 }, 3, 1.1, 0.6)} fill-opacity=".5" />
  </g>
);

const Missiles = ({ colour, far, t }: Flight) => (
  <>
    {t < 0.3 && <circle r="0.9" fill="url(#flash)" />}
    {times(4, (n) => {
      const share = span(t, 0.08 + n * 0.07, IMPACT + n * 0.08);
      const on = (at: number): Point => [at * far, (n - 1.5) * Math.min(0.9, far / 8) * pulse(at)];
      return (
        share > 0 && (
          <g key={n}>
            <path
              d={`M${times(9, (k) => on(share * (0.35 + k * 0.08))).join("L")}`}
              fill="none"
              stroke="#f4efe6"
              stroke-opacity=".7"
              stroke-width="0.16"
            />
            {share < 1 && (
              <g transform={`translate(${on(share)})`} stroke={INK} stroke-width="0.05">
                <path d="M-.5-.12-1.3 0-.5.120z" fill="#ffb02e" stroke="none" />
                <path d="M.5 0Q.2-.2-.3-.15L-.55-.32v.640L-.3.150Q.2.2.5 0z" fill={colour} />
              </g>
            )}
          </g>
        )
      );
    })}
  </>
);

function Bolt({ colour, far, t, head }: Flight) {
  const next = scatter(Math.floor(t * 9));
  const steps = Math.max(4, Math.round(far * 1.1));
  const fork = (wide: number) =>
    `M0 0L${times(steps, (n) => [((n + 1) / steps) * far * Math.min(1, head * 1.5), n + 1 < steps ? (next() - 0.5) * wide : 0]).join("L")}`;
  const d = fork(1.3);
  return (
    <g fill="none" stroke={colour} stroke-linejoin="miter">
      <path d={d} stroke-width="0.9" stroke-opacity=".3" stroke-linejoin="round" />
      <path d={fork(2.2)} stroke-width="0.08" />
      <path d={d} stroke-width="0.32" />
      <path d={d} stroke="#fff" stroke-width="0.13" />
    </g>
  );
}

function Cable({ colour, far, t, head }: Flight) {
  const [end, slack] = [far * easeOut(head), 1.6 * (1 - head) + 0.2 * Math.sin(t * 30)];
  const d = `M0 0C${end / 3} ${-slack} ${(end * 2) / 3} ${slack} ${end} 0m.5-.6q-1 .6 0 1.2`;
  return (
    <g fill="none">
      <path d={d} stroke={INK} stroke-width="0.28" />
      <path d={d} stroke={colour} stroke-width="0.16" stroke-dasharray=".25 .2" />
    </g>
  );
}

function Wind({ colour, far, t, head }: Flight) {
  const gusts = times(9, (n) => {
    const share = ((n * 0.37 + t * 1.8) % 1) * head;
    const curl = n % 2 ? 1 : -1;
    return `M${share * far * 0.7} ${(n - 4) * (0.1 + share * 0.36)}h${far * 0.3 * head}a.4.4 0 1 ${Number(curl > 0)}-.35 ${0.6 * curl}`;
  });
  return (
    <>
      <path d={`M0 0L${far * head} ${-1.7 * head}v${3.4 * head}z`} fill={colour} fill-opacity=".25" />
      <path d={gusts.join("")} fill="none" stroke={colour} stroke-width="0.13" />
    </>
  );
}

function Sound({ colour, far, t, head }: Flight) {
  const count = Math.max(3, Math.round(far / 1.1));
  const d = times(count, (n) => {
    const share = (n + ((t * 5) % 1)) / count;
    const high = 0.3 + share * 1.5;
    return share > head ? "" : `M${share * far} ${-high}q${high * 0.8} ${high} 0 ${2 * high}`;
  }).join("");
  return (
    <g fill="none">
      <path d={d} stroke={colour} stroke-width="0.3" />
      <path d={d} stroke="#fff" stroke-width="0.09" />
    </g>
  );
}

const DRAWINGS = {
  beam: Beam,
  spray: Spray,
  gas: Gas,
  missiles: Missiles,
  bolt: Bolt,
  cable: Cable,
  wind: Wind,
  sound: Sound,
};

/** Something heavy, thrown in an arc. */
export function Lob({ colour, from, to, t }: Omit<Props, "family">) {
  const on = (share: number): Point => {
    const [x, y] = between(from, to, share);
    return [x, y - pulse(share) * (1 + distance(from, to) * 0.2)];
  };
  if (t <= 0) return null;
  return (
    <>
      <path
        d={`M${times(13, (n) => on((t * n) / 12)).join("L")}`}
        fill="none"
        stroke="#fff"
        stroke-opacity=".7"
        stroke-width="0.12"
        stroke-dasharray=".1 .35"
      />
      {t < 1 && (
        <g transform={`translate(${on(t)}) rotate(${t * 400})`} stroke={INK} stroke-width="0.07">
          <path d="M-.7-.3-.2-.7.55-.5.75.2.2.7-.55.5z" fill={colour} />
          <path d="M-.4-.2-.1-.45.3-.35" fill="none" stroke="#fff9" stroke-width="0.12" />
        </g>
      )}
    </>
  );
}
