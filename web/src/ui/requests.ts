import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../api/client";

export interface Loaded<T> {
  data?: T;
  error?: string;
}

/** Loads again when `key` changes, keeping the last data until the next comes. A late answer is dropped. */
export function useLoaded<T>(load: () => Promise<T>, key: string | number = ""): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setLoaded({ data }),
      (error) => wanted && setLoaded({ error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded;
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
