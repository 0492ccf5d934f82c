import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { api, gameApi } from "../api/routes";
import type { Schemas } from "../api/types";
import { linkTo } from "../room/links";
import { RulesProvider } from "../rules/RuleLink";
import { Screen } from "../table/Screen";
import { FileButton } from "../ui/files";
import { Problem, Waiting } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { useTitle } from "../ui/route";
import { CopyButton } from "../ui/Share";
import { viewsOf } from "./frames";
import { report } from "./report";

const PACE = 900;

/** A game on this server, or with no id, a record from a file. */
export function ReplayPage({ id, moment }: { id: string; moment: number }) {
  useTitle("Replay");
  const rules = useLoaded(id ? gameApi(id).rules : api.rules);
  const stored = useLoaded(async () => (id ? gameApi(id).replay() : null));
  const [opened, setOpened] = useState<Schemas["Replay"]>();
  const job = useJob();
  const replay = stored.data ?? opened;
  if (replay) {
    return (
      <RulesProvider data={rules.data}>
        <Player {...{ id, moment, replay }} />
      </RulesProvider>
    );
  }
  if (id) return <Waiting what="the replay" error={stored.error} />;
  return (
    <main class="page narrow">
      <h1>Open a record</h1>
      <p>A record is the file that a game's Share button downloads, or that a program saves.</p>
      <FileButton
        label="Choose a record"
        onFile={(file) => job.run(() => api.openRecord(file).then(setOpened))}
      />
      <Problem>{job.error}</Problem>
    </main>
  );
}

interface PlayerProps {
  id: string;
  moment: number;
  replay: Schemas["Replay"];
  /** The way back, for a game that is not on this server's list. */
  back?: ComponentChildren;
}

export function Player({ id, moment, replay, back }: PlayerProps) {
  const views = useMemo(() => viewsOf(replay.frames), [replay]);
  const last = views.length - 1;
  const [at, setAt] = useState(0);
  const [running, setRunning] = useState(false);
  const goTo = (index: number) => setAt(Math.max(0, Math.min(last, Math.round(index))));
  useEffect(() => goTo(moment), [moment]);
  useEffect(() => {
    if (!running || at === last) return setRunning(false);
    const timer = setTimeout(() => goTo(at + 1), PACE);
    return () => clearTimeout(timer);
  }, [running, at]);

  const [frame, view, final] = [replay.frames[at], views[at], views[last]];
  if (!frame || !view || !final) return <Waiting what="the replay" error="This record holds no position." />;
  const state = { number: at, view, decision: null, result: at === last ? replay.result : null, players: [] };
  const controls = (
    <>
      <h3 aria-live="polite">
        Move {at} of {last}
        {frame.seat !== null && `: ${view.names[frame.seat]} plays ${frame.move}`}
      </h3>
      {state.result && <p>{state.result.reason}</p>}
      <input
        type="range"
        aria-label="Moment"
        min={0}
        max={last}
        value={at}
        onInput={(event) => goTo(+event.currentTarget.value)}
      />
      <div class="row">
        <button type="button" disabled={at === 0} onClick={() => goTo(at - 1)}>
          Back
        </button>
        <button
          type="button"
          class="primary grow"
          disabled={at === last}
          onClick={() => setRunning(!running)}
        >
          {running ? "Pause" : "Play on"}
        </button>
        <button type="button" disabled={at === last} onClick={() => goTo(at + 1)}>
          Step
        </button>
      </div>
      <div class="row">
        {id && <CopyButton label="Copy a link to this moment" text={linkTo("replay", id, at)} />}
        <CopyButton
          label="Copy a battle report"
          text={report({ ...state, view: final, result: replay.result }, replay.events)}
        />
      </div>
    </>
  );
  const table = {
    id,
    state,
    events: replay.events.slice(0, frame.events),
    playing: null,
    seats: [],
    turn: null,
    controls,
    reviewable: Boolean(id && replay.result),
  };
  const menu = id && (
    <a class="button small" href={`#/game/${id}`}>
      To the game
    </a>
  );
  return <Screen table={table} menu={menu || back} />;
}
