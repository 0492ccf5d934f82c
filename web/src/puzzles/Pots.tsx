import type { MonstropotView } from "../api/types";
import { Pot } from "../art/Pot";
import { capital, counted } from "../ui/words";

/** Each pot's points and steps, in little room. */
export function Pots({ view, own }: { view: MonstropotView; own: number }) {
  return (
    <ul class="plain puzzle-pots">
      {view.names.map((name, seat) => {
        const moving = view.phase === "play" && view.turn === seat;
        return (
          <li key={seat} class={`card player seat-${seat}`} aria-current={moving}>
            <svg viewBox="-50 -50 100 100" aria-hidden="true">
              <Pot seat={seat} />
            </svg>
            <div>
              <b>{seat === own ? "You" : name}</b>: {counted(view.scores[seat] ?? 0, "point")}
              <p class="faint">
                {moving ? <b>{counted(view.steps_left, "step")} left</b> : <br />}
                {view.phase === "play" && (
                  <span>{counted(1 + (view.bonus[seat] ?? 0), "step")} next turn</span>
                )}
              </p>
            </div>
            {view.effects[seat]?.map((effect) => (
              <p key={effect.name} class="problem faint">
                <b>{capital(effect.name)}.</b> {effect.text}
              </p>
            ))}
          </li>
        );
      })}
    </ul>
  );
}
