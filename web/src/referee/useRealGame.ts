import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Refusal } from "../api/client";
import { follow } from "../api/live";
import { keepTrying } from "../api/retrying";
import { type RealState, type Reply, realApi } from "./api";

export interface RealGame {
  state: RealState;
  api: ReturnType<typeof realApi>;
  /** A tap is on its way to the server. */
  busy: boolean;
  problem: string;
  reply(reply: Reply): void;
  undo(): void;
}

const MOVED_ON = 409;

export function useRealGame(id: string): { game?: RealGame; error?: string } {
  const api = useMemo(() => realApi(id), [id]);
  const [state, setState] = useState<RealState>();
  const [error, setError] = useState<string>();
  const [problem, setProblem] = useState("");
  const [busy, setBusy] = useState(false);
  const stopSending = useRef<(() => void) | null>(null);
  const show = (next: RealState) => setState((last) => (last && last.number > next.number ? last : next));

  useEffect(() => {
    const stops = [
      keepTrying(api.join, { done: show, failed: ({ message }, final) => final && setError(message) }),
      // The socket is the authority, even if a restored backup has taken the game back.
      follow<RealState>(id, { update: setState, room() {}, refused: setError }, "real-games"),
    ];
    return () => {
      for (const stop of [...stops, stopSending.current]) stop?.();
    };
  }, [id]);
  // A tap that still waits for its reply has been played by now, or never will be.
  useLayoutEffect(() => {
    stopSending.current?.();
    finish();
    setProblem("");
  }, [state?.number]);

  function finish() {
    stopSending.current = null;
    setBusy(false);
  }

  /** It names the step that it follows, so it is played once however often it is sent. */
  function send(job: () => Promise<RealState>) {
    if (stopSending.current) return;
    setBusy(true);
    const orAsItStands = (cause: unknown) =>
      cause instanceof Refusal && cause.status === MOVED_ON ? api.read() : Promise.reject(cause);
    stopSending.current = keepTrying(() => job().catch(orAsItStands), {
      done(next) {
        show(next);
        finish();
      },
      failed({ message }, final) {
        setProblem(message);
        if (final) finish();
      },
    });
  }

  if (error || !state) return { error };
  const reply = (given: Reply) => send(() => api.reply(state.number, given));
  return { game: { state, api, busy, problem, reply, undo: () => send(() => api.undo(state.number)) } };
}
