import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../api/client";
import { keepTrying } from "../api/retrying";

export interface Loaded<T> {
  data?: T;
  error?: string;
}

/**
 * Loads again when `key` changes, keeping the last data until the next comes. A late answer is dropped.
 * `load` must be safe to repeat: it is tried again until it works or is refused.
 */
export function useLoaded<T>(load: () => Promise<T>, key: string | number = ""): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(
    () =>
      keepTrying(load, {
        done: (data) => setLoaded({ data }),
        failed: (error, final) =>
          setLoaded((last) => ({ data: final ? undefined : last.data, error: messageOf(error) })),
      }),
    [key],
  );
  return loaded;
}

/** The same, but only ever the answer for this `key`. With no `load`, nothing is asked. */
export function useAnswer<T>(load: (() => Promise<T>) | null, key: string | number): Loaded<T> {
  const [answer, setAnswer] = useState<Loaded<T> & { key?: string | number }>({});
  useEffect(() => {
    if (!load) return;
    return keepTrying(load, {
      done: (data) => setAnswer({ key, data }),
      failed: (error) => setAnswer({ key, error: messageOf(error) }),
    });
  }, [key, !load]);
  return load && answer.key === key ? answer : {};
}

/** Runs one job at a time for a button, and keeps its error to show. */
export function useJob() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");
  async function run(job: () => Promise<unknown>) {
    if (busy) return;
    setBusy(true);
    setError("");
    await job().catch((cause) => setError(messageOf(cause)));
    setBusy(false);
  }
  return { busy, error, run };
}
