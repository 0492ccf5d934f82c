import { seatApi } from "../api/routes";
import type { Table } from "../table/useTable";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";

/** Has the computer play for someone who is away, or stop. It shows only to those whom the server allows that. */
export function StandIn({ table, index }: { table: Table; index: number }) {
  const job = useJob();
  const seat = table.room?.seats[index];
  if (!seat?.replaceable) return null;
  return (
    <>
      <button
        type="button"
        class="small"
        onClick={() => job.run(() => seatApi(table.id, index).standIn(seat.stand_in ? null : "normal"))}
      >
        {seat.stand_in ? "Stop the computer" : "Let the computer play"}
      </button>
      <Problem>{job.error}</Problem>
    </>
  );
}
