import { focusManager, QueryClient, QueryObserver } from "@tanstack/query-core";
import { Refusal } from "./client";
import { noteContact } from "./contact";

const TRIES = 12; // at a server that answers, but is busy or failing: about three minutes

const unanswered = (error: unknown) => error instanceof Refusal && error.status === 0;
const passing = (error: unknown) => error instanceof Refusal && (error.status === 429 || error.status >= 500);

focusManager.setFocused(true); // a hidden tab must heal too, to say when it is your turn
const client = new QueryClient({
  defaultOptions: {
    queries: {
      gcTime: 0,
      structuralSharing: false,
      networkMode: "always", // a server on this computer needs no network
      retry: (failures, error) => unanswered(error) || (passing(error) && failures < TRIES),
      retryDelay: (failures, error) => Math.min(250 * 2 ** failures, unanswered(error) ? 3000 : 30_000),
    },
  },
});
let asked = 0;

interface Outcome<T> {
  done(data: T): void;
  /** Unless it is `final`, there will be another try. Silence is not told here: the page's banner says so. */
  failed(error: Error, final: boolean): void;
}

/** Does something that is safe to do twice, until it works or is refused. Returns a function that stops it. */
export function keepTrying<T>(job: () => Promise<T>, outcome: Outcome<T>): () => void {
  const observer = new QueryObserver(client, {
    queryKey: [asked++],
    queryFn: async () => ({ value: await job() }),
  });
  const stop = observer.subscribe(({ data, error, failureReason, failureCount }) => {
    noteContact(observer, !unanswered(failureReason));
    if (data) outcome.done(data.value);
    else if (error) outcome.failed(error, true);
    else if (failureReason && failureCount > 1 && !unanswered(failureReason))
      outcome.failed(failureReason, false);
    if (data || error) observer.destroy();
  });
  return () => {
    stop();
    noteContact(observer, true);
  };
}
