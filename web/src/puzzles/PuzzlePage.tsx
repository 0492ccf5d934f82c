import { Waiting } from "../ui/Notice";
import { useLoaded } from "../ui/requests";
import { useTitle } from "../ui/route";
import { capital } from "../ui/words";
import { type Attempt, type Card, type Judge, puzzleJudge, type Shelf } from "./api";
import { isSolved, nextUnsolved } from "./order";
import { Stand } from "./Stand";
import { Streaks } from "./Streaks";
import { useTrainer } from "./useTrainer";

interface Props {
  card: Card;
  shelf: Shelf;
  day: string;
  /** The server has noted a result. */
  onNoted(): void;
}

export const nameOf = (card: Card) => `${capital(card.grade)} ${card.number}`;

export function PuzzlePage(props: Props) {
  const judge = puzzleJudge(props.card.id, props.day);
  const { data, error } = useLoaded(() => judge.attempt([]));
  useTitle(`Puzzle: ${nameOf(props.card)}`);
  if (error) return <Waiting what="the puzzle" error={error} />;
  return data ? <Solving {...props} judge={judge} opening={data} /> : null;
}

function Solving({ card, shelf, onNoted, judge, opening }: Props & { judge: Judge; opening: Attempt }) {
  const trainer = useTrainer(judge, opening, onNoted);
  const { view, progress } = trainer.scene;
  const daily = card.id === shelf.daily;
  // The day's puzzle may be of any grade, so it leads back to where the player had got to.
  const next = nextUnsolved(
    shelf.puzzles.filter((each) => !daily || each !== card),
    card.id,
  );
  const heading = (
    <>
      <div class="row">
        <h1 class="grow">{card.title}</h1>
        {daily && <span class="tag state">Today's</span>}
        <span class="tag">{nameOf(card)}</span>
      </div>
      <p class="goal">{card.task}</p>
      <p class="row spread faint">
        <b>
          Turn {Math.min(view.round, card.turns)} of {card.turns}
        </b>
        <b>{progress}</b>
      </p>
    </>
  );
  const onward = (
    <a key="next" class="button primary grow" href={`#/puzzles/${next?.id ?? ""}`}>
      {next ? "Next puzzle" : "All the puzzles"}
    </a>
  );
  return (
    <Stand {...{ trainer, heading, onward }} seat={0} praise={daily ? "Today's puzzle solved!" : "Solved!"}>
      <Streaks shelf={shelf} />
      <details class="faint" open={shelf.puzzles.filter(isSolved).length < 3}>
        <summary>How it works</summary>
        <ul>
          <li>You are the red pot. The number on a pot is its steps, each to any touching square.</li>
          <li>A turn has one step, and one more for each rival bottle that you ate last turn.</li>
          <li>Any bottle that is eaten is a point for its owner's rival. Clear all of Blue's to win.</li>
          <li>Blue plays its best, and there are no surprises. Just one first step works.</li>
        </ul>
      </details>
      <p class="row spread">
        <a href="#/puzzles">All puzzles</a>
        {next && !isSolved(card) && <a href={`#/puzzles/${next.id}`}>Skip this one</a>}
      </p>
    </Stand>
  );
}
