import "./chances.css";
import { useState } from "preact/hooks";
import { api, gameApi } from "../api/routes";
import type { Schemas } from "../api/types";
import { Problem } from "../ui/Notice";
import { useLoaded } from "../ui/requests";
import { percent } from "../ui/words";

type Moment = Schemas["Chances"];
const [LEFT, RIGHT, TOP, BOTTOM] = [36, 322, 24, 144];
const DASHES = ["", "7 3", "2 3", "8 3 2 3"]; // so that colour is not all that tells the seats apart

interface Props {
  id: string;
  /** The file that a game with no id was read from. */
  record?: File;
  names: string[];
  /** The moment that a replay has reached. */
  at?: number;
}

/** How a finished game of Monstropot swung. */
export function Chances({ id, record, names, at }: Props) {
  const [tries, setTries] = useState(0);
  const { data, error } = useLoaded(
    record ? () => api.reviewRecord(record) : gameApi(id).chances,
    `${id} ${tries}`,
  );
  if (data && data.chances.length < 2) return null;
  const turns = data?.chances.filter((moment) => moment.turning_point) ?? [];
  const link = (moment: Moment) => `#/replay/${id}/${moment.frame}`;
  return (
    <section class="stack chances" aria-label="Winning chances">
      <h3>Winning chances</h3>
      {data ? (
        <>
          <Graph moments={data.chances} {...{ turns, names, at, link }} />
          {turns.length === 0 && <p class="faint">No single move turned this game.</p>}
          <ol>
            {turns.map((moment) => (
              <li key={moment.frame}>
                <a href={link(moment)}>Move {moment.frame}</a>: {moment.turning_point}
              </li>
            ))}
          </ol>
          <Figures moments={data.chances} names={names} />
        </>
      ) : error ? (
        <>
          <Problem>{error}</Problem>
          <button type="button" class="small" onClick={() => setTries(tries + 1)}>
            Try again
          </button>
        </>
      ) : (
        <p class="faint">Going over the game…</p>
      )}
    </section>
  );
}

interface GraphProps extends Omit<Props, "id"> {
  moments: Moment[];
  turns: Moment[];
  link(moment: Moment): string;
}

function Graph({ moments, turns, names, at, link }: GraphProps) {
  const [first, last] = [moments[0]?.frame ?? 0, moments.at(-1)?.frame ?? 1];
  const x = (frame: number) => LEFT + ((RIGHT - LEFT) * (frame - first)) / (last - first);
  const y = (share = 0) => BOTTOM - (BOTTOM - TOP) * share;
  return (
    <>
      {/* The list and the table below say all that this shows. */}
      <svg viewBox="0 0 332 162" aria-hidden="true">
        {[0, 0.5, 1].map((share) => (
          <g key={share}>
            <path class="rule" d={`M${LEFT} ${y(share)}H${RIGHT}`} />
            <text x={LEFT - 4} y={y(share) + 4} text-anchor="end">
              {percent(share)}
            </text>
          </g>
        ))}
        <text x={LEFT} y={BOTTOM + 15}>
          Move {first}
        </text>
        <text x={RIGHT} y={BOTTOM + 15} text-anchor="end">
          {last}
        </text>
        {at !== undefined && at >= first && <path class="now" d={`M${x(at)} ${TOP}V${BOTTOM}`} />}
        {names.map((_, seat) => (
          <polyline
            key={seat}
            class={`share seat-${seat}`}
            stroke-dasharray={DASHES[seat]}
            points={moments.map(({ frame, shares }) => `${x(frame)},${y(shares[seat])}`).join(" ")}
          />
        ))}
        {turns.map((moment, index) => (
          <a key={moment.frame} href={link(moment)} tabindex={-1} class="turning">
            <title>{moment.turning_point}</title>
            <path d={`M${x(moment.frame)} 18V${BOTTOM}`} />
            <circle cx={x(moment.frame)} cy="10" r="8" />
            <text x={x(moment.frame)} y="14" text-anchor="middle">
              {index + 1}
            </text>
          </a>
        ))}
      </svg>
      <ul class="plain row key" aria-hidden="true">
        {names.map((name, seat) => (
          <li key={seat}>
            <svg viewBox="0 0 24 8" aria-hidden="true">
              <path class={`share seat-${seat}`} stroke-dasharray={DASHES[seat]} d="M0 4H24" />
            </svg>{" "}
            {name}
          </li>
        ))}
      </ul>
    </>
  );
}

function Figures({ moments, names }: { moments: Moment[]; names: string[] }) {
  return (
    <details>
      <summary>The graph as a table</summary>
      <table>
        <thead>
          <tr>
            {["Move", ...names].map((name, column) => (
              <th key={column} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {moments.map(({ frame, shares }) => (
            <tr key={frame}>
              <th scope="row">{frame}</th>
              {shares.map((share, seat) => (
                <td key={seat}>{percent(share)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
