import type { GameEvent, RampageView } from "../api/types";
import { D10 } from "../art/Die";
import { line, onScreen, thing } from "./geometry";
import { Marks } from "./Overlays";

const QUIET_DICE = ["initiative", "power", "military", "heal"];

/** Shows the event that is being played out: a path, a beam, a die or a wound. */
export function Happening({ event, view }: { event: GameEvent; view: RampageView }) {
  const [actor, target] = [thing(view, event.figure), thing(view, event.target)];
  const quiet = QUIET_DICE.includes(event.type);
  const fill = event.passed == null ? "#fff" : event.passed ? "#9be3a8" : "#ffb3a6";
  const amount = { wound: `−${event.wounds}`, healed: `+${event.wounds}` }[event.type];
  const hurt = target ?? actor;
  return (
    <g class="happening" pointer-events="none" clip-path="url(#table-top)">
      <Marks marks={event.marks ?? []} />
      {event.path && <path class={event.forced ? "route forced" : "route"} d={line(event.path)} />}
      {event.origin && target && (
        <path
          class={event.natural ? "beam blow" : "beam"}
          pathLength="1"
          d={line([event.origin, target.at])}
        />
      )}
      {event.roll !== undefined && event.type !== "direction" && actor && (
        <g
          transform={`translate(${onScreen([actor.at[0] + actor.radius + 1, actor.at[1] + 1.2])}) scale(${quiet ? 0.7 : 1.1})`}
        >
          <g class="rolling">
            <D10 value={event.roll} fill={fill} />
          </g>
          {event.type === "to-hit" && (
            <text class="label" y="-1.2">
              {event.passed ? "Hit!" : "Miss"}
            </text>
          )}
        </g>
      )}
      {amount && hurt && (
        <g transform={`translate(${onScreen(hurt.at)})`}>
          <text class={`floating ${event.type}`}>{amount}</text>
        </g>
      )}
    </g>
  );
}
