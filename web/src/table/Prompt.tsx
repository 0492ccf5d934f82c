import type { ComponentChildren } from "preact";
import { Problem } from "../ui/Notice";
import { Result } from "./Result";
import type { Table } from "./useTable";

/** The panel that says what is going on. Its children are shown when the decision is for this screen. */
export function Prompt({ table, children }: { table: Table; children: ComponentChildren }) {
  const { state, turn, playing } = table;
  const seat = turn?.decision.seat ?? state.decision?.seat;
  return (
    <section class={`card stack prompt seat-${seat}`} aria-label="Your decision">
      <Problem>{table.offline && "The server cannot be reached. Trying again; no move is lost."}</Problem>
      <Problem>{table.problem}</Problem>
      {state.result ? (
        <Result table={table} result={state.result} />
      ) : turn ? (
        children
      ) : (
        <div class="row spread">
          <p class="grow">{playing?.event.text ?? waitingFor(table)}</p>
          {playing && (
            <button type="button" class="small" onClick={table.skip}>
              Skip
            </button>
          )}
        </div>
      )}
    </section>
  );
}

function waitingFor({ state: { decision, view, players }, seats }: Table): string {
  if (!decision || seats.includes(decision.seat)) return "One moment…";
  const name = view.names[decision.seat];
  return players[decision.seat] === "human" ? `Waiting for ${name}.` : `${name} is thinking…`;
}
