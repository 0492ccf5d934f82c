import { useMemo } from "preact/hooks";
import { recall, remember } from "../ui/stored";

/** Changes that the server does not have yet. */
export interface Draft<T> {
  /** The version that they were made to, and its body. */
  version: number;
  base: T;
  body: T;
  /** A body that was sent, and may or may not have arrived. */
  sent?: T;
}

const KEY = "drafts";
const every = () => recall<{ id: string; writer: number; draft: Draft<unknown> }[]>(KEY, []);

export const hasDraft = (id: string) => every().some((each) => each.id === id);

/** The draft that an earlier page left, and a way to store the next. No tab writes over another's. */
export function useDraft<T>(id: string) {
  return useMemo(() => {
    const found = every().findLast((each) => each.id === id);
    const writer = Math.random();
    function store(draft: Draft<T> | null) {
      // The draft that was found is replaced too, unless its own tab has gone on with it.
      const others = every().filter(
        (each) => each.writer !== writer && JSON.stringify(each) !== JSON.stringify(found),
      );
      remember(KEY, draft ? [...others, { id, writer, draft }] : others);
    }
    return [found?.draft as Draft<T> | undefined, store] as const;
  }, [id]);
}
