import "./guide.css";
import { startGame, startQuickGame } from "../lobby/start";
import type { Table } from "../table/useTable";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { remember, useStored } from "../ui/stored";
import type { Lesson } from "./lesson";
import { monstropot } from "./monstropot";
import { rampage } from "./rampage";

export type GameName = "monstropot" | "rampage";
const LESSONS: Record<GameName, Lesson> = { monstropot, rampage };
const PLAYERS = ["human", "bot:easy"];

export function startLesson(game: GameName): Promise<void> {
  return startGame(LESSONS[game].setup, PLAYERS, (id) => remember(`lesson.${game}`, id));
}

/** Shows only in the game that was started as a lesson. */
export function Coach({ table }: { table: Table }) {
  const { view, result } = table.state;
  const [id, setId] = useStored(`lesson.${view.game}`, "");
  const job = useJob();
  if (id !== table.id || table.controls) return null;
  const lesson = LESSONS[view.game];
  return (
    <section class="stack coach" aria-label="Guide">
      <p aria-live="polite">
        {result
          ? lesson.farewell
          : lesson.tip({ view, decision: table.turn?.decision, events: table.events })}
      </p>
      {result ? (
        <button
          type="button"
          class="primary"
          onClick={() => job.run(() => startQuickGame(view.game, PLAYERS))}
        >
          Play a full game
        </button>
      ) : (
        <ul class="plain row faint">
          {Object.entries(lesson.goals).map(([name, meets]) => {
            const met = table.events.some(meets);
            return (
              <li key={name} class={met ? "met" : ""}>
                <span role="img" aria-label={met ? "Done:" : "To try:"}>
                  {met ? "✓" : "○"}
                </span>{" "}
                {name}
              </li>
            );
          })}
          <li>
            <button type="button" class="link" onClick={() => setId("")}>
              Hide the guide
            </button>
          </li>
        </ul>
      )}
      <Problem>{job.error}</Problem>
    </section>
  );
}
