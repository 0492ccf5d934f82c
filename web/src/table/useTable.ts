import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf, Refusal } from "../api/client";
import { follow } from "../api/live";
import { keepTrying } from "../api/retrying";
import { type SeatApi, seatApi } from "../api/routes";
import type { Decision, GameState, Room } from "../api/types";
import { monstropotDirector } from "../monstropot/director";
import { rampageDirector } from "../rampage/director";
import { spoken } from "../rampage/names";
import { OBVIOUS_ANSWERS } from "../rampage/useAutoplay";
import { notifyOfTurn } from "../room/notify";
import { useLoaded } from "../ui/requests";
import { recall } from "../ui/stored";
import { Playback, type Shown } from "./playback";
import { type Hinting, useHint } from "./useHint";

/** A decision that is for someone at this screen to make now. */
export interface Turn {
  decision: Decision;
  /** As the deciding seat may know it. */
  view: GameState["view"];
  api: SeatApi;
  hint: Hinting;
  /** A league game has no hints. */
  unaided?: boolean;
  play(move: string): void;
}

export interface Table extends Shown {
  id: string;
  /** The seats that are played at this screen. */
  seats: number[];
  turn: Turn | null;
  room?: Room;
  /** The server's own number, which `state` may lag behind. */
  latest?: number;
  problem?: string;
  skip?(): void;
  /** The game is over, and is on this server or in `record`. */
  reviewable: boolean;
  record?: File;
  /** A replay's controls, which take the place of the prompt. */
  controls?: ComponentChildren;
}

export const directorOf = ({ view }: GameState) =>
  view.game === "rampage" ? rampageDirector : monstropotDirector;

export function useTable(id: string, slowness: number): { table: Table | null; refused: string } {
  const [shown, setShown] = useState<Shown | null>(null);
  const [room, setRoom] = useState<Room>();
  const [line, setLine] = useState({ resets: 0, refused: "" });
  const [problem, setProblem] = useState("");
  const numbers = useRef({ answered: -1, latest: 0, giveUp() {} }).current;
  const playback = useMemo(() => new Playback(directorOf, setShown), []);
  playback.slowness = slowness;

  useEffect(() => {
    const stop = follow(id, {
      room: setRoom,
      update(update) {
        numbers.latest = update.number;
        if (!update.whole) {
          playback.add(update);
          if (document.hidden) playback.skip(); // nobody is watching, and a hidden tab's timers crawl
          return;
        }
        playback.reset(update);
        numbers.answered = -1;
        setProblem("");
        setLine((last) => ({ resets: last.resets + 1, refused: "" }));
      },
      refused: (refused) => setLine((last) => ({ ...last, refused })),
    });
    return () => {
      stop();
      playback.stop();
    };
  }, [id]);

  const seats = room?.seats.flatMap((seat, index) => (seat.mine ? [index] : [])) ?? [];
  const asked = shown?.state.decision;
  const mine = asked && !asked.automatic && !room?.waiting && seats.includes(asked.seat) ? asked : null;
  const { data: detail, error } = useLoaded(
    async () => mine && seatApi(id, mine.seat).state(),
    `${mine?.number} ${line.resets}`,
  );

  // A move has a number, so sending it again cannot play it twice.
  function play(decision: Decision, move: string) {
    if (numbers.answered === decision.number) return;
    numbers.answered = decision.number;
    setProblem("");
    numbers.giveUp();
    numbers.giveUp = keepTrying(() => seatApi(id, decision.seat).move(decision.number, move), {
      done: () => setProblem(""),
      failed(cause) {
        numbers.giveUp();
        numbers.answered = -1;
        // A stale number means that another tab, or an earlier try, has answered; that move is on the way.
        if (!(cause instanceof Refusal && cause.status === 409)) setProblem(messageOf(cause));
      },
    });
  }

  const decision = mine && detail?.decision?.number === mine.number ? detail.decision : null;
  useEffect(() => {
    const answeredByPage = decision?.guidance?.obvious && recall(OBVIOUS_ANSWERS, true);
    if (decision && !answeredByPage) notifyOfTurn(id, spoken(decision.prompt));
  }, [decision?.number]);
  const hint = useHint(decision?.number);
  const turn: Turn | null =
    decision && detail
      ? {
          decision,
          view: detail.view,
          api: seatApi(id, decision.seat),
          hint,
          unaided: Boolean(room?.league),
          play: (move) => play(decision, move),
        }
      : null;
  const { refused } = line;
  const reviewable = Boolean(shown?.state.result);
  const skip = () => playback.skip();
  return {
    refused,
    table: shown && {
      ...shown,
      id,
      seats,
      turn,
      room,
      latest: numbers.latest,
      problem: problem || (mine ? error : undefined),
      skip,
      reviewable,
    },
  };
}
