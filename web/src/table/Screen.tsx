import "./table.css";
import type { ComponentChildren } from "preact";
import { MonstropotScreen } from "../monstropot/Screen";
import { RampageScreen } from "../rampage/Screen";
import type { Table } from "./useTable";

/** Either game's board and panels, live or replayed. */
export function Screen({ table, menu }: { table: Table; menu: ComponentChildren }) {
  const { view } = table.state;
  if (view.game === "rampage") return <RampageScreen {...{ table, view, menu }} />;
  return (
    <main class="table monstropot" data-decision={table.turn?.decision.number}>
      <h1 class="unseen">Monstropot</h1>
      <MonstropotScreen {...{ table, view, menu }} />
    </main>
  );
}
