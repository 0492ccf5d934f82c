import type { MonstropotView } from "../api/types";
import { Pot } from "../art/Pot";
import { counted } from "../ui/words";

interface Props {
  view: MonstropotView;
  own: number;
  /** There are moves still to come. */
  going: boolean;
}

/** Each pot's points and steps, in little room. */
export function Pots({ view, own, going }: Props) {
  return (
    <ul class="plain puzzle-pots">
      {view.names.map((name, seat) => (
        <li key={seat} class={`card player seat-${seat}`} aria-current={going && view.turn === seat}>
          <svg viewBox="-50 -50 100 100" aria-hidden="true">
            <Pot seat={seat} />
          </svg>
          <div>
            <b>{seat === own ? "You" : name}</b>: {counted(view.scores[seat] ?? 0, "point")}
            {going && <p class="faint">{counted(1 + (view.bonus[seat] ?? 0), "step")} next turn</p>}
          </div>
        </li>
      ))}
    </ul>
  );
}
