import type { ComponentChildren } from "preact";
import { seatApi } from "../api/routes";
import { Debriefing } from "../campaign/Debriefing";
import { Coach } from "../guide/Coach";
import { spoken } from "../rampage/names";
import { Seats } from "../room/Seats";
import { StandIn } from "../room/StandIn";
import { whoHas } from "../room/whoHas";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { Chances } from "./Chances";
import { Clock } from "./Clock";
import { Result } from "./Result";
import { useDoubleClickGuard } from "./useDoubleClickGuard";
import type { Table } from "./useTable";

interface Props {
  table: Table;
  /** What the page has just done for the player. */
  note?: string;
  children: ComponentChildren;
}

/** The panel that says what is going on. Its children are shown when the decision is for this screen. */
export function Prompt({ table, note, children }: Props) {
  const { state, turn, playing, room } = table;
  const seat = turn?.decision.seat ?? state.decision?.seat;
  const guard = useDoubleClickGuard(turn?.decision.number);
  return (
    <section class={`card stack prompt seat-${seat}`} aria-label="Your decision" {...guard}>
      <p role="status" class={note && !state.result ? "done-for-you" : "unseen"}>
        {note}
      </p>
      <Clock table={table} />
      <Problem>{table.problem}</Problem>
      {table.seats.map(
        (own) =>
          room?.seats[own]?.stand_in && !state.result && <TakeBack key={own} table={table} seat={own} />,
      )}
      <Coach table={table} />
      {table.controls ? (
        table.controls
      ) : room?.waiting && !state.result ? (
        <>
          <h2>{room.host ? "Send your invitations" : "Waiting for the other guests"}</h2>
          <p class="faint">The game starts when everyone has taken their seat.</p>
          <Seats table={table} room={room} vacantOnly />
        </>
      ) : state.result && state.view.game === "rampage" && state.view.mission ? (
        <Debriefing table={table} view={state.view} mission={state.view.mission} result={state.result} />
      ) : state.result ? (
        <Result table={table} result={state.result} />
      ) : turn ? (
        children
      ) : (
        <div class="row spread">
          <p class="grow">{spoken(playing?.event.text) || waitingFor(table)}</p>
          {state.decision && !state.decision.automatic && (
            <StandIn table={table} index={state.decision.seat} />
          )}
          {playing && (
            <button type="button" class="small" onClick={table.skip}>
              Skip
            </button>
          )}
        </div>
      )}
      {table.reviewable && state.view.game === "monstropot" && (
        <Chances
          id={table.id}
          record={table.record}
          names={state.view.names}
          at={table.controls ? state.number : undefined}
        />
      )}
    </section>
  );
}

function TakeBack({ table, seat }: { table: Table; seat: number }) {
  const job = useJob();
  return (
    <p class="problem row spread">
      {job.error || `The computer is playing for ${table.state.view.names[seat]}.`}
      <button
        type="button"
        class="primary"
        onClick={() => job.run(() => seatApi(table.id, seat).standIn(null))}
      >
        Take my seat back
      </button>
    </p>
  );
}

function waitingFor(table: Table): string {
  const { decision, view } = table.state;
  if (!decision || table.seats.includes(decision.seat)) return "One moment…";
  const name = view.names[decision.seat];
  return decision.automatic
    ? `${name} is thinking…`
    : `Waiting for ${name} (${whoHas(table, decision.seat)}).`;
}
