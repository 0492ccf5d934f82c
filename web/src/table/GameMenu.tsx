import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/Select";
import type { Table } from "./useTable";

export const SLOWNESS = { slow: 1.7, normal: 1, fast: 0.4, instant: 0 };
export type Speed = keyof typeof SLOWNESS;
const SPEEDS = (Object.keys(SLOWNESS) as Speed[]).map((speed) => [speed, `Speed: ${speed}`] as const);

interface Props {
  table: Table;
  speed: Speed;
  onSpeed(speed: Speed): void;
}

export function GameMenu({ table, speed, onSpeed }: Props) {
  const [conceding, setConceding] = useState(false);
  const { turn, state } = table;
  return (
    <div class="row menu">
      <Select bare label="Speed" value={speed} options={SPEEDS} onChange={onSpeed} />
      {table.seats.length > 0 && !state.result && (
        <button type="button" class="small" disabled={!turn} onClick={() => setConceding(true)}>
          Concede
        </button>
      )}
      {conceding && turn && (
        <Dialog title="Concede?" onClose={() => setConceding(false)}>
          <p>{state.view.names[turn.decision.seat]} gives up this game. That cannot be taken back.</p>
          <form method="dialog">
            <button type="submit" class="primary" onClick={() => turn.play("concede")}>
              Yes, concede
            </button>
          </form>
        </Dialog>
      )}
    </div>
  );
}
