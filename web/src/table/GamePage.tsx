import "./table.css";
import { useEffect } from "preact/hooks";
import { MonstropotScreen } from "../monstropot/Screen";
import { RampageScreen } from "../rampage/Screen";
import { RulesProvider } from "../rules/RuleLink";
import { Notice, Waiting } from "../ui/Notice";
import { useTitle } from "../ui/route";
import { useStored } from "../ui/stored";
import { capital } from "../ui/words";
import { GameMenu, SLOWNESS, type Speed } from "./GameMenu";
import { useTable } from "./useTable";

export function GamePage({ id }: { id: string }) {
  const [speed, setSpeed] = useStored<Speed>("speed", "normal");
  const { table, refused } = useTable(id, SLOWNESS[speed] ?? 1);
  useTitle(table ? `${table.turn ? "Your turn · " : ""}${capital(table.state.view.game)}` : "");
  useEffect(keepKeyboardFocus, [table?.turn?.decision.number, table?.state.result]);
  if (refused) return <Notice title="This game cannot be opened">{refused}</Notice>;
  if (!table) return <Waiting what="the game" />;
  const { view } = table.state;
  const menu = <GameMenu table={table} speed={speed} onSpeed={setSpeed} />;
  return (
    <RulesProvider game={id}>
      <main class={`table ${view.game}`} data-decision={table.turn?.decision.number}>
        <h1 class="unseen">{capital(view.game)}</h1>
        {view.game === "rampage" ? (
          <RampageScreen table={table} view={view} menu={menu} />
        ) : (
          <MonstropotScreen table={table} view={view} menu={menu} />
        )}
      </main>
    </RulesProvider>
  );
}

/** The control that made the last move is gone, so someone on the keyboard is taken to the next. */
function keepKeyboardFocus(): void {
  const focused = document.activeElement;
  if (focused && focused !== document.body && !focused.matches(".square[aria-disabled=true]")) return;
  for (const selector of [
    ".result button",
    ".cover button",
    ".square[aria-disabled=false]",
    ".battlefield",
  ]) {
    const next = document.querySelector<HTMLElement>(selector);
    if (next) return void next.focus({ preventScroll: true });
  }
}
