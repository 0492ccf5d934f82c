import type { MonstropotView } from "../api/types";
import { Pot } from "../art/Pot";
import { whoHas } from "../room/whoHas";
import type { Table } from "../table/useTable";
import { capital, counted } from "../ui/words";

export function Players({ table, view }: { table: Table; view: MonstropotView }) {
  return (
    <>
      {view.names.map((name, seat) => (
        <section
          key={seat}
          class={`card stack player seat-${seat}`}
          aria-current={view.phase !== "over" && view.turn === seat}
        >
          <div class="row">
            <svg class="portrait" viewBox="-50 -50 100 100" aria-hidden="true">
              <Pot seat={seat} />
            </svg>
            <div class="grow">
              <h3>{name}</h3>
              <p class="faint">{capital(whoHas(table, seat))}</p>
            </div>
            <b class="score">{counted(view.scores[seat] ?? 0, "point")}</b>
          </div>
          <p class="faint">
            {view.to_place[seat]
              ? `${counted(view.to_place[seat], "bottle")} to place`
              : `${counted(view.bottles[seat]?.length ?? 0, "bottle")} left · ${counted(1 + (view.bonus[seat] ?? 0), "step")} next turn`}
          </p>
          {view.effects[seat]?.map((effect) => (
            <p key={effect.name} class="problem">
              <b>{capital(effect.name)}.</b> {effect.text}
            </p>
          ))}
        </section>
      ))}
    </>
  );
}
