import { useState } from "preact/hooks";
import { seatApi } from "../api/routes";
import type { Room } from "../api/types";
import type { Table } from "../table/useTable";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { Share } from "../ui/Share";
import { invitation, keepInvitation, linkTo, unreachable } from "./links";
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
  const [token, setToken] = useState(() => invitation(table.id, index));
  const job = useJob();
  const api = seatApi(table.id, index);
  const seat = room.seats[index];
  if (!seat) return null;
  const managed = room.host && seat.player === "human" && !table.state.result;

  async function reissue() {
    const fresh = (await api.reissue()).token;
    keepInvitation(table.id, index, fresh);
    setToken(fresh);
  }

  return (
    <div class="stack">
      <div class="row">
        <span class="grow wraps">
          <b>{seat.name}</b> ({whoHas(table, index)})
        </span>
        <span class="row">
          {managed && !seat.present && (
            <button
              type="button"
              class="small"
              onClick={() => job.run(() => api.standIn(seat.stand_in ? null : "normal"))}
            >
              {seat.stand_in ? "Stop the computer" : "Let the computer play"}
            </button>
          )}
          {managed && (!seat.mine || table.seats.length > 1) && (
            <button
              type="button"
              class="small"
              title="Any earlier link to this seat stops working."
              onClick={() => job.run(reissue)}
            >
              New link
            </button>
          )}
        </span>
      </div>
      {managed && seat.vacant && token && (
        <Share link={linkTo("join", table.id, token)} label={`Invitation for ${seat.name}`} />
      )}
      <Problem>{job.error}</Problem>
    </div>
  );
}
