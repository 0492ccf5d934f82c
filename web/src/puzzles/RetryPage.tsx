import { Notice, Problem, Waiting } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { go, useTitle } from "../ui/route";
import { type Judge, type Mistake, retryApi } from "./api";
import { Stand } from "./Stand";
import { SquareSign } from "./Trail";
import { useTrainer } from "./useTrainer";

/** The move that cost the player most in a finished game, as a puzzle. */
export function RetryPage({ id }: { id: string }) {
  const { data, error } = useLoaded(retryApi(id).read);
  useTitle("Your costliest move");
  if (error) return <Waiting what="your costliest move" error={error} />;
  if (!data) return <Notice title="Going over your moves…" />;
  if (data.mistake) return <Retrying id={id} mistake={data.mistake} />;
  return (
    <Notice title="Nothing to retry">
      No step of yours made much difference to your chance of winning. Try a <a href="#/puzzles">puzzle</a>,
      or go <a href={`#/game/${id}`}>back to the game</a>.
    </Notice>
  );
}

function Retrying({ id, mistake }: { id: string; mistake: Mistake }) {
  const { frame, seat, played, clue, opening, answers } = mistake;
  const answer = async (move = "") => answers[move] ?? opening;
  const judge: Judge = {
    attempt: ([move]) => answer(move),
    hint: async () => clue,
    solution: () => answer(clue.move),
  };
  const trainer = useTrainer(judge, opening);
  const job = useJob();
  const playOn = async () => go("game", (await retryApi(id).playOn(frame, trainer.moves[0] ?? clue.move)).id);
  const { view } = opening.scenes[0];
  const heading = (
    <>
      <div class="row">
        <h1 class="grow">Your costliest move</h1>
        <span class="tag">Round {view.round}</span>
      </div>
      <p class="goal">{mistake.task}</p>
    </>
  );
  const onward = (
    <button key="on" type="button" class="primary grow" disabled={job.busy} onClick={() => job.run(playOn)}>
      Play on from this move
    </button>
  );
  const marks = <SquareSign square={played === "pass" ? (view.pots[seat] ?? "") : played} kind="wrong" />;
  return (
    <Stand {...{ trainer, seat, heading, onward, marks }} praise="Much better!">
      <Problem>{job.error}</Problem>
      <p class="faint">
        The computer tried each move in many quick games, knowing only your own surprises. A stronger rival
        would leave you lower chances.
      </p>
      <p class="row spread">
        <a href={`#/game/${id}`}>Back to the game</a>
        <a href={`#/replay/${id}/${frame}`}>See it in the replay</a>
        <a href="#/puzzles">Puzzles</a>
      </p>
    </Stand>
  );
}
