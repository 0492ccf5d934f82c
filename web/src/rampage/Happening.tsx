import type { GameEvent, RampageView } from "../api/types";
import { D10 } from "../art/Die";
import { line, onScreen, thing } from "./geometry";
import { Marks } from "./Overlays";

const QUIET_DICE = ["initiative", "power", "military", "heal"];

/** Shows the event that is being played out: a path, a beam, a die or a wound. */
export function Happening({ event, view }: { event: GameEvent; view: RampageView }) {
  const actor = thing(view, "figure" in event ? event.figure : null);
  const target = thing(view, "target" in event ? event.target : null);
  const quiet = QUIET_DICE.includes(event.type);
  const passed = "passed" in event ? event.passed : null;
  const fill = passed == null ? "#fff" : passed ? "#9be3a8" : "#ffb3a6";
  const amount = "wounds" in event && `${event.type === "healed" ? "+" : "−"}${event.wounds}`;
  const hurt = target ?? actor;
  return (
    <g class="happening" pointer-events="none" clip-path="url(#table-top)">
      <Marks marks={("marks" in event && event.marks) || []} />
      {"path" in event && event.path && (
        <path class={"forced" in event && event.forced ? "route forced" : "route"} d={line(event.path)} />
      )}
      {event.type === "to-hit" && target && (
        <path
          class={event.natural ? "beam blow" : "beam"}
          pathLength="1"
          d={line([event.origin, target.at])}
        />
      )}
      {"roll" in event && event.roll !== undefined && event.type !== "direction" && actor && (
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
