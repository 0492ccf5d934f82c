import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { gameApi } from "../api/routes";
import type { Schemas } from "../api/types";
import { linkTo } from "../room/links";
import { SLOWNESS, type Speed, SpeedChoice } from "../table/GameMenu";
import { Screen } from "../table/Screen";
import { Waiting } from "../ui/Notice";
import { CopyButton } from "../ui/Share";
import { useStored } from "../ui/stored";
import { inWords } from "./frames";
import { report } from "./report";
import { usePlayer } from "./usePlayer";

interface Props {
  /** Blank for a game that is not on this server. */
  id: string;
  moment: number;
  replay: Schemas["Replay"];
  /** The file that it was read from. */
  record?: File;
  /** Whether to play on from it at once. */
  rolling?: boolean;
  /** When this changes, the player goes to `moment` again. */
  jump?: unknown;
  onMoment?(moment: number): void;
  /** The way back, for a game that is not on this server's list. */
  back?: ComponentChildren;
}

export function Player({ id, moment, replay, record, rolling, jump, onMoment, back }: Props) {
  const [speed, setSpeed] = useStored<Speed>("speed", "normal");
  const { shown, final, at, last, running, setRunning, goTo, step } = usePlayer(replay, SLOWNESS[speed] ?? 1);
  useEffect(() => {
    goTo(moment);
    if (rolling) setRunning(true);
  }, [moment, jump, replay]);
  useEffect(() => void (shown && onMoment?.(at)), [at]);
  if (!shown || !final)
    return <Waiting what="the replay" error={final ? "" : "This record holds no position."} />;

  const { state } = shown;
  const move = inWords(replay, at, state.view);
  const controls = (
    <>
      <p aria-live="polite">
        <b>
          Move {at} of {last}
          {move && ":"}
        </b>{" "}
        {move} {state.result && <b>{state.result.reason}</b>}
      </p>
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
          {running && at < last ? "Pause" : "Play on"}
        </button>
        <button type="button" disabled={at === last} onClick={step}>
          Step
        </button>
      </div>
      <div class="row keepsakes">
        {id && <CopyButton label="Copy a link to this moment" text={linkTo("replay", id, at)} />}
        <CopyButton
          label="Copy a battle report"
          text={report({ ...state, view: final, result: replay.result }, replay.events)}
        />
        {id && (
          <a class="button" href={gameApi(id).record} download={`${final.game}-record.json`}>
            Download the record
          </a>
        )}
      </div>
    </>
  );
  const reviewable = Boolean((id || record) && replay.result);
  const menu = (
    <div class="row menu">
      <SpeedChoice speed={speed} onSpeed={setSpeed} />
      {id ? (
        <a class="button small" href={`#/game/${id}`}>
          To the game
        </a>
      ) : (
        back
      )}
    </div>
  );
  return <Screen table={{ ...shown, id, seats: [], turn: null, controls, reviewable, record }} menu={menu} />;
}
