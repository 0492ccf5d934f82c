import { useContext } from "preact/hooks";
import type { RampageView } from "../../api/types";
import { STAR } from "../../art/Star";
import { thing } from "../geometry";
import { SceneContext } from "./anchors";
import { Caption } from "./Caption";

/** A marker over each thing that an open goal is about: a star for what must fall, a shield for what must not. */
export function GoalPins({ view }: { view: RampageView }) {
  const { camera } = useContext(SceneContext);
  const pinned = new Set<string>();
  const pins = (view.mission?.goals ?? []).flatMap(({ subjects, kept }, rank) =>
    subjects.flatMap((id) => {
      const at = thing(view, id)?.at;
      const fallen = view.buildings.some((each) => each.id === id && !each.sections);
      if (!at || fallen || pinned.has(id)) return [];
      pinned.add(id);
      return { id, at, kept, main: !rank };
    }),
  );
  const size = Math.min(1, 0.45 + camera.scale / 40);
  return (
    <g pointer-events="none" stroke="#1d1720" stroke-width="1.6" stroke-linejoin="round">
      {pins.map(({ id, at, kept, main }) => (
        <Caption key={id} at={at} of={id} width={30} height={34}>
          <g class="goal-pin" transform={`scale(${size * (main ? 1.15 : 0.85)}) translate(0 -20)`}>
            <path d="M0 20-7 11A13 13 0 1 1 7 11z" fill={main ? "#b3261e" : "#fffaf0"} />
            <path
              d={kept ? "M0-9 8-6C8 2 5 7 0 10-5 7-8 2-8-6z" : STAR}
              transform="scale(.92)"
              fill={kept ? "#7fc4ff" : "#ffc93c"}
            />
          </g>
        </Caption>
      ))}
    </g>
  );
}
