import "./table.css";
import type { ComponentChildren } from "preact";
import { MonstropotScreen } from "../monstropot/Screen";
import { RampageScreen } from "../rampage/Screen";
import { capital } from "../ui/words";
import type { Table } from "./useTable";

/** Either game's board and panels, live or replayed. */
export function Screen({ table, menu }: { table: Table; menu: ComponentChildren }) {
  const { view } = table.state;
  return (
    <main class={`table ${view.game}`} data-decision={table.turn?.decision.number}>
      <h1 class="unseen">{capital(view.game)}</h1>
      {view.game === "rampage" ? (
        <RampageScreen {...{ table, view, menu }} />
      ) : (
        <MonstropotScreen {...{ table, view, menu }} />
      )}
    </main>
  );
}
