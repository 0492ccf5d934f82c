import { useState } from "preact/hooks";
import { seatApi } from "../api/routes";
import type { Room } from "../api/types";
import type { Table } from "../table/useTable";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { Share } from "../ui/Share";
import { keepInvitation, linkTo, unreachable, useInvitation } from "./links";
import { StandIn } from "./StandIn";
import { whoHas } from "./whoHas";

interface Props {
  table: Table;
  room: Room;
}

/** Each person's seat, with what the host can do about it. */
export function Seats({ table, room, vacantOnly }: Props & { vacantOnly?: boolean }) {
  return (
    <>
      {room.host && unreachable() && (
        <p class="problem">
          These links work on this computer only. For friends on your network, start the server with{" "}
          <code>./play serve --host 0.0.0.0</code>.
        </p>
      )}
      {room.seats.map(
        (seat, index) => (seat.vacant || !vacantOnly) && <Seat key={index} {...{ table, room, index }} />,
      )}
    </>
  );
}

function Seat({ table, room, index }: Props & { index: number }) {
  const [asking, setAsking] = useState(false);
  const job = useJob();
  const api = seatApi(table.id, index);
  const seat = room.seats[index];
  const token = useInvitation(table.id, index, seat?.reissues ?? 0);
  if (!seat) return null;
  const managed = room.host && seat.player === "human" && !table.state.result && !seat.out;

  async function reissue() {
    const { token, reissues } = await api.reissue();
    keepInvitation(table.id, index, token, reissues);
    setAsking(false);
  }

  return (
    <div class="stack">
      <div class="row">
        <span class="grow wraps">
          <b>{seat.name}</b> ({whoHas(table, index)})
        </span>
        <span class="row">
          <StandIn table={table} index={index} />
          {managed && !asking && (!seat.mine || table.seats.length > 1) && (
            <button
              type="button"
              class="small"
              title="Any earlier link to this seat stops working."
              onClick={() => (seat.vacant ? job.run(reissue) : setAsking(true))}
            >
              New link
            </button>
          )}
        </span>
      </div>
      {managed && asking && (
        <div class="problem stack" role="alert">
          <p>
            {seat.present && !seat.mine && <b>{seat.name} is here now. </b>}A new link takes the seat from{" "}
            {seat.mine ? "this screen" : seat.name}, and gives it to whoever opens the link.
            {seat.secretive &&
              " On any other browser, they play on without being shown the seat's surprises."}
          </p>
          <div class="row">
            <button type="button" class="small primary" onClick={() => job.run(reissue)}>
              Yes, make a new link
            </button>
            <button type="button" class="small" onClick={() => setAsking(false)}>
              Leave the seat as it is
            </button>
          </div>
        </div>
      )}
      {managed &&
        seat.vacant &&
        (token ? (
          <Share link={linkTo("join", table.id, token)} label={`Invitation for ${seat.name}`} />
        ) : (
          <p class="faint">
            This browser does not have the seat's link. If none has been sent, make a new one.
          </p>
        ))}
      <Problem>{job.error}</Problem>
    </div>
  );
}
