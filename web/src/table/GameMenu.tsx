import { useEffect, useState } from "preact/hooks";
import { seatApi } from "../api/routes";
import { RoomDialog } from "../room/RoomDialog";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { Select } from "../ui/Select";
import { useStored } from "../ui/stored";
import { sound } from "./sounds";
import { undo } from "./undo";
import type { Table } from "./useTable";

export const SLOWNESS = { slow: 1.7, normal: 1, fast: 0.4, instant: 0 };
export type Speed = keyof typeof SLOWNESS;
const SPEEDS = (Object.keys(SLOWNESS) as Speed[]).map((speed) => [speed, `Speed: ${speed}`] as const);

interface Props {
  table: Table;
  speed: Speed;
  onSpeed(speed: Speed): void;
}

export function SpeedChoice({ speed, onSpeed }: Omit<Props, "table">) {
  return <Select bare label="Speed" value={speed} options={SPEEDS} onChange={onSpeed} />;
}

export function GameMenu({ table, speed, onSpeed }: Props) {
  const [open, setOpen] = useState<"room" | "concede" | null>(null);
  const job = useJob();
  const [audible, setAudible] = useStored("sound", false);
  useEffect(() => void (audible && table.playing && sound(table.playing.event)), [table.playing]);
  function toggleSound() {
    if (!audible) sound({ type: "eat" });
    setAudible(!audible);
  }
  const { id, state, room, latest = 0 } = table;
  const seats = table.seats.filter((seat) => !room?.seats[seat]?.out);
  const playing = seats.length > 0 && !state.result;
  const close = () => setOpen(null);
  return (
    <div class="row menu">
      <SpeedChoice speed={speed} onSpeed={onSpeed} />
      <button
        type="button"
        class="small"
        aria-label="Sound"
        title="Sound"
        aria-pressed={audible}
        onClick={toggleSound}
      >
        ♫
      </button>
      {playing && (
        <>
          <button
            type="button"
            class="small"
            title="Undo stops at a roll, a revealed secret, or another person's decision."
            disabled={room?.undo == null || job.busy}
            onClick={() => job.run(() => undo(id, latest))}
          >
            Undo
          </button>
          <button type="button" class="small" onClick={() => setOpen("concede")}>
            Concede
          </button>
        </>
      )}
      <button type="button" class="small" onClick={() => setOpen("room")}>
        Share
      </button>
      <Problem>{job.error}</Problem>
      {open === "room" && room && <RoomDialog table={table} room={room} onClose={close} />}
      {open === "concede" && (
        <Dialog title="Concede?" onClose={close}>
          <p>That cannot be taken back.</p>
          <form method="dialog" class="row">
            {seats.map((seat) => (
              <button
                key={seat}
                type="submit"
                class="primary"
                onClick={() => job.run(seatApi(id, seat).concede)}
              >
                Yes, {state.view.names[seat]} gives up
              </button>
            ))}
          </form>
        </Dialog>
      )}
    </div>
  );
}
