import { useRef, useState } from "preact/hooks";
import { messageOf, Refusal } from "../api/client";

const RETRY = 3000;

/** A value that is saved whenever it changes: one request at a time, in order, until the last gets through. */
export function useAutosave<T>(initial: T, save: (value: T) => Promise<unknown>) {
  const [value, setValue] = useState(initial);
  const [status, setStatus] = useState("Saved");
  const work = useRef<{ waiting: [T] | null; running: boolean }>({ waiting: null, running: false }).current;

  async function flush() {
    work.running = true;
    addEventListener("beforeunload", warn);
    let outcome = "Saved";
    while (work.waiting) {
      const [next] = work.waiting;
      work.waiting = null;
      outcome = "Saved";
      await save(next).catch(async (error) => {
        outcome = `Not saved: ${messageOf(error)}`;
        setStatus(outcome);
        if (error instanceof Refusal && error.status >= 400 && error.status < 500) return;
        work.waiting ??= [next];
        await new Promise((resolve) => setTimeout(resolve, RETRY));
      });
    }
    removeEventListener("beforeunload", warn);
    work.running = false;
    setStatus(outcome);
  }

  function warn(event: Event) {
    if (work.waiting) event.preventDefault();
  }

  function change(next: T) {
    setValue(next);
    work.waiting = [next];
    if (work.running) return;
    setStatus("Saving…");
    flush();
  }

  return [value, change, status] as const;
}
