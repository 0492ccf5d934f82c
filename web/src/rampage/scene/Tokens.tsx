import type { VNode } from "preact";
import type { Point, RampageView, Schemas } from "../../api/types";
import { line, outlines, thing } from "../geometry";
import { Flame } from "./Fire";
import { INK, lit, oval, SEAT_COLOURS, times } from "./paint";
import { boxRound, type Projection, project, through } from "./projection";
import type { Drawn } from "./Standing";

/** Of radius 1. */
export const Ball = () => (
  <g stroke={INK} stroke-width=".09">
    <circle r="1" fill="#fffaf0" />
    <path
      d="M0-.42.4-.13.25.34h-.5L-.4-.13zM0-.42V-1M.4-.13l.55-.18M.25.34.59.81M-.25.34-.59.81M-.4-.13-.95-.31"
      fill="#e0501e"
    />
  </g>
);

type Art = (radius: number, squash: number) => VNode;

const pool =
  (colour: string): Art =>
  (r, squash) => (
    <>
      <path d={oval(0, 0, r * 0.95, r * squash * 0.95)} fill={colour} />
      <path class="flicker" d={oval(-r * 0.3, -0.1, r * 0.2) + oval(r * 0.35, 0, r * 0.13)} fill="#e9ffb0" />
    </>
  );

const funnel: Art = (r) => (
  <g class="billow" stroke="#e9ecf4" stroke-width=".08">
    {times(11, (n) => {
      const wide = 0.35 + (n / 10) ** 1.6 * r * 1.25;
      return (
        <ellipse
          key={n}
          cx={Math.sin(n * 0.6) * 0.5}
          cy={-n * 0.62}
          rx={wide}
          ry={wide * 0.3 + 0.2}
          fill={n % 2 ? "#8a90a6" : "#727992"}
          fill-opacity=".88"
        />
      );
    })}
    <path
      d={times(7, (n) => `M${(n % 2 ? 1 : -1) * (0.9 + n * 0.28)} ${-0.6 - n * 0.7}l.3-.1.1.25-.3.1z`).join(
        "",
      )}
      fill="#8a5f43"
      stroke={INK}
      stroke-width=".04"
    />
  </g>
);

/** How each kind of token is drawn, about its foot, and how many inches high that is. */
const TOKENS: Record<string, [Art, number]> = {
  ball: [
    (r) => (
      <g transform={`translate(0 ${-Math.max(r, 0.7)}) scale(${Math.max(r, 0.7)})`}>
        <Ball />
      </g>
    ),
    1.5,
  ],
  tornado: [funnel, 7],
  "slime-pool": [pool("#8fd13a"), 0.3],
  "fire-trail": [(r) => <Flame at={[0, 0]} size={r * 1.2} />, 1.6],
  "deadly-pustule": [
    (r) => (
      <g transform={`scale(${r})`}>
        <path d="M-.9 0Q-1-1.3 0-1.4 1-1.3.9 0 0 .5-.9 0z" fill="#c8508a" />
        <path d={oval(-0.3, -0.8, 0.24) + oval(0.4, -0.45, 0.2) + oval(-0.2, -0.15, 0.14)} fill="#f0f07a" />
      </g>
    ),
    1,
  ],
  "energy-reserve": [
    () => (
      <>
        <circle cy="-.8" r="1.3" fill="url(#flash)" stroke="none" opacity=".6" />
        <path d="M-.2 0-.75-.7-.7-1.1-.35-.9-.3-1.4 0-1.9.3-1.4.33-.8.75-1 .7-.55.2 0z" fill="#5ce8f0" />
        <path d="M0-1.9.3-1.4.2 0H0z" fill="#2a9ad0" />
      </>
    ),
    1.9,
  ],
  "noise-bubble": [
    (r) => (
      <g transform={`translate(0 ${-r - 0.4}) scale(${r})`} fill="none" stroke="#fff" stroke-width=".07">
        <circle r="1" fill="#8ae8ff" fill-opacity=".45" />
        <path class="flicker" d="M-.6 0l.2-.3.2.6L0-.5l.2.9.2-.6.2.2" />
      </g>
    ),
    2.4,
  ],
  "dropped-item": [() => <path d="m-.8-.05.9-.7-.2-.25.5-.4.55.7-.5.4-.2-.25-.9.75z" fill="#c9d0d8" />, 1.4],
};

const marker: Art = () => <path d="M0 0v-1.500l.9.35-.9.35" fill="#ffc93c" />;

const colourOf = (view: RampageView, id: string | null) =>
  SEAT_COLOURS[view.figures.find((each) => each.id === id)?.side ?? -1];

export function tokenBody(
  projection: Projection,
  view: RampageView,
  token: Schemas["TokenView"],
  at: Point,
  z = 0,
): Drawn {
  const { id, rule, radius, source } = token;
  const [art, high] = TOKENS[rule] ?? [marker, 1.5];
  const [x, y] = project(projection, at);
  const shrunk = projection.rise ? 1 : Math.min(1, (radius * 1.6) / high);
  const node = (
    <g transform={`translate(${x} ${y})`} stroke={INK} stroke-width="0.05">
      <ellipse
        rx={radius}
        ry={radius * projection.squash}
        fill="#1b1030"
        fill-opacity=".25"
        stroke={colourOf(view, source) ?? "#fff"}
        stroke-width="0.1"
      />
      <g transform={`translate(0 ${projection.rise ? -z : high * shrunk * 0.4}) scale(${shrunk})`}>
        {art(radius, projection.squash)}
      </g>
    </g>
  );
  const box = boxRound([
    [x - radius, y - high * shrunk],
    [x + radius, y + radius * projection.squash],
  ]);
  return { id, kind: "token", at, half: [radius * 0.6, radius * 0.6], box, node };
}

/** On the ground: zones, the areas of lasting effects, and lines from each effect's cause to its bearer. */
export function Areas({ view }: { view: RampageView }) {
  return (
    <g pointer-events="none" stroke-width="0.12">
      {view.zones.map(({ name, side, points }) => (
        <path
          key={name + side}
          class="zone"
          d={outlines([points])}
          fill={SEAT_COLOURS[side ?? -1] ?? "#556"}
          fill-opacity=".55"
          stroke="#fff"
        />
      ))}
      {[...view.in_force, ...view.effects].map(({ at, radius, name, figure, source }, index) => {
        const [bearer, cause, colour = "#556"] = [
          thing(view, figure),
          thing(view, source),
          colourOf(view, source),
        ];
        if (at && radius)
          return (
            <circle
              key={index}
              class="aura"
              cx={at[0]}
              cy={-at[1]}
              r={radius}
              fill={colour}
              fill-opacity=".18"
              stroke={colour}
            >
              <title>{name}</title>
            </circle>
          );
        return (
          bearer &&
          cause && (
            <path
              key={index}
              d={line([cause.at, bearer.at])}
              stroke={colour}
              stroke-width="0.2"
              stroke-dasharray=".2 .2"
            />
          )
        );
      })}
    </g>
  );
}

/** Above the ground: domes, portals, clouds and the corner flags of zones. */
export function Canopies({ projection, view }: { projection: Projection; view: RampageView }) {
  const { squash, rise } = projection;
  return (
    <g pointer-events="none">
      {view.zones.flatMap(({ side, points }) =>
        points.map(([x, y]) => (
          <path
            key={`${x} ${y}`}
            d={through(projection, [x, y], [x, y, 1.7], [x + 0.9, y, 1.4], [x, y, 1.1])}
            fill={SEAT_COLOURS[side ?? -1] ?? "#fff"}
            stroke={lit("#ffffff")}
            stroke-width="0.08"
          />
        )),
      )}
      {view.effects.map(({ at, radius: r, rule }, index) => {
        if (!at || !r) return null;
        const [x, y] = project(projection, at);
        const high = rise ? Math.max(r, 6.6) : r;
        if (rule.includes("dome"))
          return (
            <g key={index} transform={`translate(${x} ${y})`} stroke="#c8f6ff" stroke-width="0.1" fill="none">
              <path
                d={`M${-r} 0A${r} ${r * squash} 0 0 0 ${r} 0A${r} ${high} 0 0 0 ${-r} 0z`}
                fill="#5cd8ff"
                fill-opacity=".22"
              />
              <path
                d={`M${-r * 0.78} ${-high * 0.35}Q${-r * 0.65} ${-high * 0.75} ${-r * 0.2} ${-high * 0.88}`}
                stroke="#fff"
                stroke-width="0.22"
                stroke-linecap="round"
              />
            </g>
          );
        if (rule.includes("portal"))
          return (
            <g
              key={index}
              transform={`translate(${x} ${y - rise * 2})`}
              fill="#2a0f4a"
              fill-opacity=".55"
              stroke="#d98aff"
              stroke-width="0.16"
            >
              <path
                class="flicker"
                d={times(3, (n) =>
                  oval(0, 0, (Math.max(r, rise * 1.1) * (3 - n)) / 3, ((rise ? 2 : r) * (3 - n)) / 3),
                ).join("")}
              />
            </g>
          );
        const fume = /darkness/.test(rule) ? "#150d26" : /gas|musk/.test(rule) ? "#a5d93a" : "";
        const puffs = times(12, (n) =>
          oval(
            Math.cos(n * 2.4) * r * 0.65,
            Math.sin(n * 2.4) * r * 0.65 * squash - rise * (n % 3) * 0.6,
            r * 0.36,
            r * 0.28,
          ),
        );
        return (
          fume && (
            <g key={index} transform={`translate(${x} ${y})`}>
              <path class="billow" d={puffs.join("")} fill={fume} fill-opacity=".38" />
            </g>
          )
        );
      })}
    </g>
  );
}
