import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../api/client";
import { keepTrying } from "../api/retrying";
import { SLOWNESS, type Speed } from "../table/GameMenu";
import { sound } from "../table/sounds";
import { recall } from "../ui/stored";
import type { Attempt, Clue, Judge } from "./api";

// Milliseconds that a scene stays for.
const REPLY = 450;
const SEQUEL = 750;
const VERDICT = 1500;

interface Go {
  moves: string[];
  attempt: Attempt;
  /** The server made the last of the player's moves. */
  given?: boolean;
}

interface Shown extends Go {
  at: number;
  running: boolean;
  /** The last scene has been on the screen. */
  told: boolean;
  /** Where "Try again" goes back to. */
  before?: Go;
  clue?: Clue;
  pointed?: boolean;
}

function showing(go: Go, at: number, before?: Go): Shown {
  const told = at === go.attempt.scenes.length - 1;
  return { ...go, at, running: !told, told, before };
}

export type Trainer = ReturnType<typeof useTrainer>;

/** One go at a puzzle: asks the judge, and plays its answers out a scene at a time. */
export function useTrainer(judge: Judge, opening: Attempt, onNoted?: () => void) {
  const start = showing({ moves: [], attempt: opening }, 0);
  const [shown, setShown] = useState(start);
  const [error, setError] = useState("");
  const asking = useRef<(() => void) | null>(null);
  const { attempt, moves, at, running } = shown;
  const last = attempt.scenes.length - 1;
  const scene = attempt.scenes[at] ?? attempt.scenes[0];
  const here = { moves, attempt };

  function ask<T>(job: () => Promise<T>, then: (answer: T) => Shown, noted: (answer: T) => boolean) {
    if (asking.current) return;
    asking.current = keepTrying(job, {
      done(answer) {
        asking.current = null;
        setError("");
        setShown(then(answer));
        if (noted(answer)) onNoted?.();
      },
      failed(cause, final) {
        if (final) asking.current = null;
        setError(messageOf(cause));
      },
    });
  }
  useEffect(() => () => asking.current?.(), []);

  function goTo(index: number, keepRunning = false) {
    const next = Math.max(0, Math.min(last, index));
    setShown((now) => ({
      ...now,
      at: next,
      running: keepRunning && next < last,
      told: now.told || next === last,
    }));
  }

  useEffect(() => {
    if (!running) return;
    const sequel = attempt.status !== "open" && Boolean(attempt.verdict || shown.given);
    const pause = !sequel ? REPLY : at === attempt.tried && !shown.given ? VERDICT : SEQUEL;
    const slowness = SLOWNESS[recall<Speed>("speed", "normal")] ?? 1;
    const timer = setTimeout(() => goTo(slowness ? at + 1 : last, true), pause * slowness);
    return () => clearTimeout(timer);
  }, [running, at, attempt]);

  useEffect(() => {
    const stride = scene.strides.at(-1);
    if (stride && recall("sound", false)) sound({ type: stride.ate ? "eat" : "step" });
  }, [at]);

  const always = () => true;
  return {
    ...shown,
    scene,
    last,
    error,
    options: at === last ? attempt.options : [],
    goTo,
    play(move: string) {
      const made = [...moves, move];
      ask(
        () => judge.attempt(made),
        (answer) => showing({ moves: made, attempt: answer }, answer.tried, here),
        (answer) => answer.status !== "open",
      );
    },
    hint() {
      if (shown.clue) return setShown({ ...shown, pointed: true });
      ask(
        () => judge.hint(moves),
        (clue) => ({ ...showing(here, last), clue }),
        always,
      );
    },
    giveUp() {
      ask(
        () => judge.solution(moves),
        (answer) => showing({ moves, attempt: answer, given: true }, last + 1),
        always,
      );
    },
    tryAgain: () => shown.before && setShown(showing(shown.before, shown.before.attempt.scenes.length - 1)),
    restart: () => setShown(start),
  };
}
