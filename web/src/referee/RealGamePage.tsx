import { useEffect, useState } from "preact/hooks";
import { linkTo, unreachable } from "../room/links";
import { RulesProvider } from "../rules/RuleLink";
import { Dialog } from "../ui/Dialog";
import { Problem, Waiting } from "../ui/Notice";
import { useLoaded } from "../ui/requests";
import { useTitle } from "../ui/route";
import { Share } from "../ui/Share";
import { capital } from "../ui/words";
import { Asking } from "./Asking";
import { type RealState, realApi } from "./api";
import { Cards, countsOf } from "./Cards";
import { Corrections } from "./Corrections";
import { Ending } from "./Ending";
import { Latest, Orders, WholeLog } from "./Log";
import { More } from "./More";
import { type RealGame, useRealGame } from "./useRealGame";

/** The next question may be under the finger by the second half of a double tap. */
const SETTLE = 220;

export function RealGamePage({ id }: { id: string }) {
  const { game, error } = useRealGame(id);
  const books = useLoaded(realApi(id).rules).data;
  useTitle(game?.state.title ?? "At a real table");
  if (!game) return <Waiting what="the game" error={error} />;
  return (
    <RulesProvider data={books}>
      <Table game={game} />
    </RulesProvider>
  );
}

function Table({ game }: { game: RealGame }) {
  const { state } = game;
  const { view, ask } = state;
  const [dialog, setDialog] = useState<"" | "invite" | "more" | "log">("");
  const [correcting, setCorrecting] = useState<string | null>(null);
  const [settled, setSettled] = useState(state.number);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(state.number), SETTLE);
    return () => clearTimeout(timer);
  }, [state.number]);
  useEffect(keepAwake, []);
  const close = () => setDialog("");
  return (
    <main class="real" data-step={state.number}>
      <header>
        <h1>
          Round {Math.max(1, view.round)}
          {view.game === "rampage" && view.rounds <= 30 && `/${view.rounds}`} <small>{phaseOf(state)}</small>
        </h1>
        {countsOf(view).map((label) => (
          <span key={label} aria-hidden="true">
            {label}
          </span>
        ))}
      </header>
      <Cards state={state} onOpen={setCorrecting} />
      <Latest state={state} />
      <section class="asking" aria-label="What to do" aria-busy={game.busy || settled !== state.number}>
        <Orders state={state} />
        {ask ? <Asking key={state.number} game={game} ask={ask} /> : <Ending game={game} />}
        <Problem>{game.problem}</Problem>
      </section>
      <footer class="either">
        <button type="button" disabled={!state.can_undo} onClick={game.undo}>
          Undo
        </button>
        <button type="button" disabled={!ask} onClick={() => setCorrecting("")}>
          Correct
        </button>
        <button type="button" onClick={() => setDialog("log")}>
          Log
        </button>
        <button type="button" onClick={() => setDialog("invite")}>
          Invite
        </button>
        <button type="button" onClick={() => setDialog("more")}>
          More
        </button>
      </footer>
      {dialog === "invite" && (
        <Dialog title="Join on your phone" onClose={close}>
          <Share link={linkTo("real", state.id)} label="This table's link" />
          <p class="faint">Every phone shows the same game, and any of them may answer.</p>
          {unreachable() && (
            <Problem>
              This link works on this computer only. For phones on your network, start the server with{" "}
              <code>./play serve --host 0.0.0.0</code>.
            </Problem>
          )}
        </Dialog>
      )}
      {dialog === "more" && <More game={game} onClose={close} />}
      {dialog === "log" && <WholeLog game={game} onClose={close} />}
      {correcting !== null && (
        <Corrections game={game} first={correcting} onClose={() => setCorrecting(null)} />
      )}
    </main>
  );
}

function phaseOf({ view, ask }: RealState): string {
  if (view.game !== "rampage" || view.turn === null || !ask) return "";
  const striking = view.figures.find(({ id }) => ask.key === `close ${id}`);
  return capital(view.phase) + (striking ? `: ${striking.attacks_left} left` : "");
}

/** The phone lies beside the table between taps. A browser lets go of the lock when the page is hidden. */
function keepAwake() {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const hold = () => {
    lock = navigator.wakeLock?.request().catch(() => null);
  };
  hold();
  document.addEventListener("visibilitychange", hold);
  return () => {
    document.removeEventListener("visibilitychange", hold);
    lock?.then((held) => held?.release());
  };
}
