import { Board } from "../monstropot/Board";
import { useLoaded } from "../ui/requests";
import { useTitle } from "../ui/route";
import { capital } from "../ui/words";
import { type Card, puzzleJudge, type Shelf } from "./api";
import { isSolved, nextUnsolved } from "./order";
import { nameOf } from "./PuzzlePage";
import { Streaks, Week } from "./Streaks";

const GRADES: Record<Card["grade"], string> = {
  easy: "A few steps.",
  medium: "Two turns, with a trap or a long way to see.",
  hard: "Three turns to plan.",
};
const ICONS: Record<Card["kind"], string> = {
  eat: "M0 0 7-5A8.6 8.6 0 1 0 7 5z",
  win: "M-8 7-9-6-4-1 0-8 4-1 9-6 8 7z",
  deny: "M0-9 8-6Q8 5 0 9-8 5-8-6z",
  lead: "M0-9 8 0H3V8H-3V0H-8z",
};
const RESULTS: Record<Card["result"], string> = {
  new: "not tried",
  tried: "tried",
  solved: "solved",
  clean: "solved at the first try",
};

export function ShelfPage({ shelf, day }: { shelf: Shelf; day: string }) {
  useTitle("Puzzles");
  const { puzzles } = shelf;
  const [daily, next] = [puzzles.find((card) => card.id === shelf.daily), nextUnsolved(puzzles)];
  const solved = puzzles.filter(isSolved).length;
  const kinds = new Map(puzzles.map((card) => [card.kind, card.title]));
  return (
    <main class="page puzzles">
      <h1>Monstropot puzzles</h1>
      <div class="puzzles-top">
        {daily && <Daily card={daily} week={shelf.week} day={day} />}
        <section class="stack">
          <h2 class="unseen">Your progress</h2>
          <p>Each comes from a played game, has one right first step, and needs no luck.</p>
          {next && (
            <a class="button primary big" href={`#/puzzles/${next.id}`}>
              {solved ? "Go on with" : "Start with"} {nameOf(next)}
            </a>
          )}
          <Streaks shelf={shelf} />
          <p class="faint">
            {next ? `${solved} of ${puzzles.length} solved.` : `You have solved all ${solved}!`} A wrong move
            or a hint ends a run of first tries, but the day's puzzle counts however long it takes.
          </p>
        </section>
      </div>
      {Object.entries(GRADES).map(([grade, about]) => {
        const cards = puzzles.filter((card) => card.grade === grade);
        return (
          <section key={grade} class="stack">
            <div class="row">
              <h2>{capital(grade)}</h2>
              <p class="faint grow">{about}</p>
              <span class="tag">
                {cards.filter(isSolved).length} of {cards.length}
              </span>
            </div>
            <ol class="plain puzzle-tiles">
              {cards.map((card) => (
                <li key={card.id}>
                  <a
                    class={`button puzzle-tile ${card.result}`}
                    href={`#/puzzles/${card.id}`}
                    title={card.task}
                    aria-label={`${nameOf(card)}: ${card.title}, ${RESULTS[card.result]}`}
                  >
                    <KindIcon kind={card.kind} /> {card.number}
                  </a>
                </li>
              ))}
            </ol>
          </section>
        );
      })}
      <ul class="plain row faint puzzle-key" aria-hidden="true">
        {[...kinds].map(([kind, title]) => (
          <li key={kind}>
            <KindIcon kind={kind} /> {title}
          </li>
        ))}
        {(["tried", "solved", "clean"] as const).map((result) => (
          <li key={result}>
            <span class={`puzzle-tile ${result}`} /> {capital(RESULTS[result])}
          </li>
        ))}
      </ul>
    </main>
  );
}

function KindIcon({ kind }: { kind: Card["kind"] }) {
  return (
    <svg viewBox="-10 -10 20 20" aria-hidden="true">
      <path d={ICONS[kind]} />
    </svg>
  );
}

function Daily({ card, week, day }: { card: Card; week: boolean[]; day: string }) {
  const view = useLoaded(() => puzzleJudge(card.id, day).attempt([]), card.id).data?.scenes[0].view;
  const done = week.at(-1);
  return (
    <section class="card daily">
      <div class="preview" inert>
        {view && (
          <Board
            view={view}
            bottles={view.bottles}
            legal={[]}
            hinted={[]}
            mover={0}
            eater={null}
            onPick={() => {}}
          />
        )}
      </div>
      <div class="stack">
        <h2>Today's puzzle</h2>
        <p>
          <span class="tag">{capital(card.grade)}</span> {card.task}
        </p>
        <Week week={week} day={day} />
        {done && <p>Solved! There is a new one tomorrow.</p>}
        <a class={done ? "button" : "button learn"} href="#/puzzles/daily">
          {done ? "Play it again" : "Solve today's puzzle"}
        </a>
      </div>
    </section>
  );
}
