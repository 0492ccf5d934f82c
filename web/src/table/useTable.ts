import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { messageOf, Refusal, type SeatApi, seatApi } from "../api/client";
import { follow } from "../api/live";
import type { Decision, GameState } from "../api/types";
import { myGame } from "../lobby/myGames";
import { monstropotDirector } from "../monstropot/director";
import { rampageDirector } from "../rampage/director";
import { Playback, type Shown } from "./playback";

/** A decision that is for someone at this screen to make now. */
export interface Turn {
  decision: Decision;
  /** As the deciding seat may know it. */
  view: GameState["view"];
  api: SeatApi;
  play(move: string): void;
}

export interface Table extends Shown {
  id: string;
  /** The seats that are played at this screen. */
  seats: number[];
  apiOf(seat: number): SeatApi;
  turn: Turn | null;
  problem: string;
  offline: boolean;
  skip(): void;
}

const directorOf = ({ view }: GameState) => (view.game === "rampage" ? rampageDirector : monstropotDirector);

export function useTable(id: string, slowness: number): { table: Table | null; refused: string } {
  const tokens = useMemo(() => myGame(id)?.tokens ?? [], [id]);
  const seats = tokens.flatMap((token, seat) => (token ? [seat] : []));
  const apiOf = (seat: number) => seatApi(id, tokens[seat] ?? null);
  const [shown, setShown] = useState<Shown | null>(null);
  const [connection, setConnection] = useState({ count: 0, offline: false, refused: "" });
  const [detail, setDetail] = useState<GameState | null>(null);
  const [problem, setProblem] = useState("");
  const answered = useRef(-1);
  const playback = useMemo(() => new Playback(directorOf, setShown), []);
  playback.slowness = slowness;

  useEffect(() => {
    // Where several people share the screen, it follows as a spectator and so holds nobody's secrets.
    const stop = follow(id, seats.length === 1 ? (tokens.find(Boolean) ?? null) : null, {
      update(update, whole) {
        if (!whole) return playback.add(update);
        playback.reset(update);
        answered.current = -1;
        setProblem("");
        setConnection((last) => ({ count: last.count + 1, offline: false, refused: "" }));
      },
      offline: () => setConnection((last) => ({ ...last, offline: true })),
      refused: (refused) => setConnection((last) => ({ ...last, refused })),
    });
    return () => {
      stop();
      playback.stop();
    };
  }, [id]);

  const asked = shown?.state.decision;
  const mine = asked && !asked.automatic && seats.includes(asked.seat) ? asked : null;
  useEffect(() => {
    if (mine)
      apiOf(mine.seat)
        .state()
        .then(setDetail, (error) => setProblem(messageOf(error)));
  }, [mine?.number, connection.count]);

  function play(decision: Decision, move: string) {
    if (answered.current === decision.number) return;
    answered.current = decision.number;
    setProblem("");
    apiOf(decision.seat)
      .move(decision.number, move)
      .catch((error) => {
        answered.current = -1;
        // A stale number means that another tab has answered; its move is on the way.
        if (!(error instanceof Refusal && error.status === 409)) setProblem(messageOf(error));
      });
  }

  const decision = mine && detail?.decision?.number === mine.number ? detail.decision : null;
  const turn: Turn | null = decision &&
    detail && {
      decision,
      view: detail.view,
      api: apiOf(decision.seat),
      play: (move) => play(decision, move),
    };
  const { offline, refused } = connection;
  const table = shown && { ...shown, id, seats, apiOf, turn, problem, offline, skip: () => playback.skip() };
  return { table, refused };
}
