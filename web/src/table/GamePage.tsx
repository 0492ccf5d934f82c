import { useEffect } from "preact/hooks";
import { gameApi } from "../api/routes";
import { RulesProvider } from "../rules/RuleLink";
import { Notice, Waiting } from "../ui/Notice";
import { useLoaded } from "../ui/requests";
import { useTitle } from "../ui/route";
import { useStored } from "../ui/stored";
import { capital } from "../ui/words";
import { GameMenu, SLOWNESS, type Speed } from "./GameMenu";
import { Screen } from "./Screen";
import { useTable } from "./useTable";

export function GamePage({ id }: { id: string }) {
  const [speed, setSpeed] = useStored<Speed>("speed", "normal");
  const { table, refused } = useTable(id, SLOWNESS[speed] ?? 1);
  const rules = useLoaded(gameApi(id).rules);
  useTitle(table ? `${table.turn ? "Your turn · " : ""}${capital(table.state.view.game)}` : "");
  useEffect(keepKeyboardFocus, [table?.turn?.decision.number, table?.state.result]);
  if (refused) return <Notice title="This game cannot be opened">{refused}</Notice>;
  if (!table) return <Waiting what="the game" />;
  return (
    <RulesProvider data={rules.data}>
      <Screen table={table} menu={<GameMenu table={table} speed={speed} onSpeed={setSpeed} />} />
    </RulesProvider>
  );
}

/** The control that made the last move is gone, so someone on the keyboard is taken to the next. */
function keepKeyboardFocus(): void {
  const focused = document.activeElement;
  const spent = "body, .square[aria-disabled=true], main:has(.result) .battlefield";
  if (focused && !focused.matches(spent)) return;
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
