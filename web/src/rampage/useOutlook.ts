import { useEffect, useRef, useState } from "preact/hooks";
import type { Offer, Point, Schemas } from "../api/types";
import type { Turn } from "../table/useTable";
import { useAnswer } from "../ui/requests";
import { type Draft, spelt } from "./draft";

export type Strike = Schemas["Strike"];

/** The server's word on a draft, with the way of moving that it came to. */
export type Seen = Schemas["Outlook"] & {
  offer?: Offer;
};

interface Asking {
  /** Null stands for staying put. */
  draft: Draft | null;
  /** A faster way of moving, to try if the draft's falls short. */
  faster?: Offer;
  target?: string | null;
}

async function look({ api, decision }: Turn, { draft, faster, target = null }: Asking): Promise<Seen> {
  const ask = async (tried: Draft | null): Promise<Seen> => ({
    ...(await api.outlook({ number: decision.number, move: tried ? spelt(tried) : "pass", target })),
    offer: tried?.offer,
  });
  let seen = await ask(draft);
  if (draft && faster && seen.preview?.arrives === false) {
    const farther = await ask({ ...draft, offer: faster });
    if (farther.preview) seen = farther;
  }
  // What cannot be hit from the chosen spot may be within reach of another.
  return target && draft && !seen.strikes.length ? ask(null) : seen;
}

/** `fresh` answers `asking`. Until it comes, `latest` is the last answer, so that nothing flickers. */
export function useOutlook(turn: Turn | null, asking: Asking | null): { fresh?: Seen; latest?: Seen } {
  const number = turn?.decision.number;
  const key = [number, asking?.draft && spelt(asking.draft), asking?.faster?.rule, asking?.target].join();
  const { data, error } = useAnswer(turn && asking && (() => look(turn, asking)), key);
  const refused = error
    ? { preview: null, stakes: null, retaliation: null, strikes: [], threats: [], refusal: error }
    : undefined;
  const fresh = data ?? refused;
  const last = useRef<{ number?: number; seen?: Seen }>({});
  if (fresh || !asking || last.current.number !== number) last.current = { number, seen: fresh };
  return { fresh, latest: last.current.seen };
}

const HOVER_PAUSE = 110; // milliseconds between the questions that a moving pointer asks

/** Follows the pointer to the nearest quarter inch, a few times a second. */
export function useHover(): [Point | null, (at: Point | null) => void] {
  const [spot, setSpot] = useState<Point | null>(null);
  const waiting = useRef<{ at: Point | null; timer?: ReturnType<typeof setTimeout> }>({ at: null }).current;
  useEffect(() => () => clearTimeout(waiting.timer), []);
  function hover(at: Point | null) {
    waiting.at = at && [Math.round(at[0] * 4) / 4, Math.round(at[1] * 4) / 4];
    waiting.timer ??= setTimeout(() => {
      waiting.timer = undefined;
      setSpot((last) => (`${last}` === `${waiting.at}` ? last : waiting.at));
    }, HOVER_PAUSE);
  }
  return [spot, hover];
}
