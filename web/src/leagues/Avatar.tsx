import type { Player } from "../api/leagues";
import { looksOfDesign } from "../art/looks";
import { Portrait } from "../art/Monster";

/** A player's monster, or their initial while there is none to see. */
export function Avatar({ player }: { player?: Player }) {
  return (
    <span class={`avatar seat-${(player?.id ?? 0) % 8}`} aria-hidden="true">
      {player?.monster ? (
        <Portrait looks={looksOfDesign(player.monster)} />
      ) : (
        <span class="initial" data-initial={[...(player?.name ?? "")][0]} />
      )}
    </span>
  );
}
