import { useState } from "preact/hooks";
import { inUnits } from "../ui/units";
import { Answers } from "./Answers";
import type { Ask, Row } from "./api";
import { Deciding } from "./Deciding";
import { Keypad } from "./Keypad";
import type { RealGame } from "./useRealGame";

export function Asking({ game, ask }: { game: RealGame; ask: Ask }) {
  const tell = (values: string[]) => game.reply({ type: "told", values });
  return (
    <>
      <h2>{inUnits(ask.prompt)}</h2>
      {ask.note && <p class="faint">{inUnits(ask.note)}</p>}
      {!ask.row ? (
        <Deciding game={game} ask={ask} />
      ) : ask.kind === "fact" ? (
        <Fact row={ask.row} tell={tell} />
      ) : (
        <Keypad game={game} ask={ask} />
      )}
    </>
  );
}

function Fact({ row, tell }: { row: Row; tell(values: string[]): void }) {
  const [chosen, setChosen] = useState(row.chosen);
  return (
    <>
      <div class="scrolls">
        <Answers bare row={row} chosen={chosen} onChange={row.many ? setChosen : tell} />
      </div>
      {row.many && (
        <button type="button" class="primary big" onClick={() => tell(chosen)}>
          {chosen.length ? "That is all" : "None"}
        </button>
      )}
    </>
  );
}
