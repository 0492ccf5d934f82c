import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Board } from "../monstropot/Board";
import { useDoubleClickGuard } from "../table/useDoubleClickGuard";
import { Problem } from "../ui/Notice";
import { counted } from "../ui/words";
import { Pots } from "./Pots";
import { Ringed, SignIcon, SquareSign, StepCounts, Trail } from "./Trail";
import type { Trainer } from "./useTrainer";

interface Props {
  trainer: Trainer;
  seat: number;
  heading: ComponentChildren;
  /** The headline of a success. */
  praise: string;
  /** Where to go from there. The first is given the keyboard. */
  onward: ComponentChildren;
  /** Drawn on the opening position. */
  marks?: ComponentChildren;
  children?: ComponentChildren;
}

/** The board and the panels of a puzzle, or of a move that is retried. */
export function Stand({ trainer, seat, heading, praise, onward, marks, children }: Props) {
  const { attempt, scene, at, options, clue, pointed } = trainer;
  const { view, strides } = scene;
  const judged = attempt.tried > 0 && !trainer.given;
  const failed = attempt.status === "failed";
  const going = view.phase === "play" && (attempt.status === "open" || at < trainer.last);
  const square = attempt.scenes[attempt.tried]?.view.pots[seat];
  const guard = useDoubleClickGuard(trainer.moves.length);
  return (
    <main class="puzzle monstropot" data-moves={options.length ? trainer.moves.length : undefined}>
      <header class="stack puzzle-task">
        {heading}
        {attempt.scenes[0].view.effects.flatMap((effects, whose) =>
          effects.map(({ name, text }) => (
            <p key={`${whose} ${name}`} class="problem">
              <b>
                {view.names[whose]}, {name}.
              </b>{" "}
              {text}
            </p>
          )),
        )}
      </header>
      <div class="puzzle-board">
        <Board
          view={view}
          bottles={view.bottles}
          legal={options.filter((move) => move !== "pass")}
          hinted={clue && pointed && options.length && clue.move !== "pass" ? [clue.move] : []}
          mover={going ? view.turn : null}
          eater={strides.find((stride) => stride.ate)?.seat ?? null}
          onPick={trainer.play}
        >
          <Trail strides={trailOf(trainer)} pots={view.pots} />
          {going && <StepCounts view={view} />}
          {at === 0 && marks}
          {clue && options.length > 0 && <Ringed squares={clue.squares} />}
          {judged && square && (at === attempt.tried || (failed && at > attempt.tried)) && (
            <SquareSign square={square} kind={failed ? "wrong" : "right"} />
          )}
        </Board>
      </div>
      <section class={`card stack prompt puzzle-panel ${attempt.status}`} aria-label="Your move" {...guard}>
        <div class="stack" role="status">
          <Verdict trainer={trainer} praise={praise} />
        </div>
        <Problem>{trainer.error}</Problem>
        <Choices {...{ trainer, seat, onward }} />
        <Scenes trainer={trainer} />
      </section>
      <div class="stack puzzle-more">
        <Pots view={view} own={seat} going={going} />
        {children}
      </div>
    </main>
  );
}

/** The whole of a line that is played out; otherwise the latest turn. */
function trailOf({ attempt, at }: Trainer) {
  const from = attempt.status === "failed" && at >= attempt.tried ? attempt.tried : 0;
  const strides = attempt.scenes.slice(from, at + 1).flatMap((scene) => scene.strides);
  if (attempt.status !== "open") return strides;
  return strides.slice(strides.findLastIndex((each) => each.seat !== strides.at(-1)?.seat) + 1);
}

function Verdict({ trainer, praise }: { trainer: Trainer; praise: string }) {
  const { attempt, told, given, clue, pointed } = trainer;
  if (attempt.status === "open" || !(told || attempt.verdict || given)) {
    return (
      <>
        <h2>{attempt.tried ? "Right so far" : "Your move"}</h2>
        {clue ? (
          <p class="hint open">
            {clue.idea} {pointed && <b>{clue.move === "pass" ? "Stop here." : `Step to ${clue.move}.`}</b>}
          </p>
        ) : (
          <p>{whatNext(trainer)}</p>
        )}
      </>
    );
  }
  const failed = attempt.status === "failed";
  return (
    <>
      <h2 class="row">
        {!given && <SignIcon kind={failed ? "wrong" : "right"} />}
        {given ? "The solution" : failed ? "Not that one" : praise}
      </h2>
      <p>
        {attempt.verdict} {told ? <b>{attempt.outcome}</b> : failed && "Watch why."}
      </p>
    </>
  );
}

function whatNext({ running, options, scene }: Trainer): string {
  if (running) return "Now Blue replies…";
  if (!options.length) return "You are looking back. Go on to the last move to play.";
  return `Pick a marked square. You have ${counted(scene.view.steps_left, "step")} left in this turn.`;
}

function Choices({ trainer, seat, onward }: Pick<Props, "trainer" | "seat" | "onward">) {
  const { attempt, options, told, pointed, clue, scene } = trainer;
  const row = useRef<HTMLDivElement>(null);
  const stage = attempt.status === "solved" && !told ? "waiting" : attempt.status;
  // The keyboard goes where the next choice is, since what it was on may be gone.
  useEffect(() => {
    const next =
      stage === "open"
        ? document.getElementById(`square-${scene.view.pots[seat]}`)
        : row.current?.querySelector<HTMLElement>("a, button");
    next?.focus({ preventScroll: true });
  }, [stage, trainer.moves.length, pointed]);
  const button = (name: string, onClick: () => void, look = "", disabled = false) => (
    <button key={name} type="button" class={look} {...{ onClick, disabled }}>
      {name}
    </button>
  );
  const waiting = !options.length;
  return (
    <div class="row puzzle-choices" ref={row}>
      {stage === "failed" && button("Try again", trainer.tryAgain, "primary grow")}
      {stage === "solved" && [onward, button("Start over", trainer.restart)]}
      {stage === "open" && [
        options.includes("pass") && button("Stop here", () => trainer.play("pass"), "grow"),
        <button key="hint" type="button" disabled={waiting || pointed} onClick={trainer.hint}>
          {clue ? "Show the move" : "Hint"}
        </button>,
        button("Solution", trainer.giveUp, "", waiting),
      ]}
    </div>
  );
}

/** Steps back and forth through what has been played. */
function Scenes({ trainer: { at, last, scene, goTo } }: { trainer: Trainer }) {
  if (!last) return null;
  const arrow = (name: string, to: number, path: string) => (
    <button type="button" aria-label={name} aria-disabled={to < 0 || to > last} onClick={() => goTo(to)}>
      <svg viewBox="-8 -8 16 16" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
  return (
    <div class="puzzle-scenes">
      {arrow("One move back", at - 1, "M4-6v12L-6 0z")}
      {arrow("One move on", at + 1, "M-4-6v12L6 0z")}
      <p class="faint" aria-live="polite">
        {scene.text || "The opening position."}
      </p>
    </div>
  );
}
