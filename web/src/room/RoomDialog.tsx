import { gameApi } from "../api/routes";
import type { Room } from "../api/types";
import { report } from "../replay/report";
import type { Table } from "../table/useTable";
import { Dialog } from "../ui/Dialog";
import { Check } from "../ui/Inputs";
import { CopyButton, Share } from "../ui/Share";
import { useStored } from "../ui/stored";
import { linkTo } from "./links";
import { canNotify } from "./notify";
import { Seats } from "./Seats";

export function RoomDialog({ table, room, onClose }: { table: Table; room: Room; onClose(): void }) {
  const [notifying, setNotifying] = useStored("notify", false);
  const notify = async (wanted: boolean) =>
    setNotifying(wanted && (await Notification.requestPermission()) === "granted");
  return (
    <Dialog title="This table" onClose={onClose}>
      <Seats table={table} room={room} />
      <h3>For spectators ({room.spectators} watching)</h3>
      <Share link={linkTo("game", table.id)} label="Link for spectators" />
      <Check checked={notifying && canNotify()} disabled={!canNotify()} onChange={notify}>
        Notify me when it is my turn{!canNotify() && " (this browser allows that only over HTTPS)"}
      </Check>
      <div class="row">
        <a class="button" href={`#/replay/${table.id}`}>
          Replay
        </a>
        <a class="button" href={gameApi(table.id).record} download={`${table.state.view.game}-record.json`}>
          Download the record
        </a>
        <CopyButton label="Copy a battle report" text={report(table.state, table.events)} />
      </div>
    </Dialog>
  );
}
