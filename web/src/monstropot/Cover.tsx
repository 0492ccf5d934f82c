import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MonstropotView } from "../api/types";
import type { Table } from "../table/useTable";

interface Asked {
  number: number;
  seat: number;
  /** The seat's own bottles, surprises and all, once its player has lifted the cover. */
  own?: string[];
}

/** At a shared screen, a seat's surprises show only after the cover has named whose they are. */
export function useCover({ turn, room, seats }: Table, view: MonstropotView) {
  const [last, setAsked] = useState<Asked | null>(null);
  const { number = -1, seat = -1, kind = "" } = turn?.decision ?? {};
  // They show for one decision only, unless the others have since moved to devices of their own.
  const alone = seats.length === 1 && seats[0] === last?.seat && last?.own;
  const asked = last?.number === number || alone ? last : null;
  const needed = Boolean(room?.seats[seat]?.covered && !room.seats[seat].blind);
  const own = asked?.own;
  return {
    needed,
    shown: Boolean(own),
    down: needed && !own && (kind === "mark" || asked !== null),
    bottles: view.bottles.map((each, owner) =>
      owner === asked?.seat
        ? each.map((square) => (own?.includes(`${square}!`) ? `${square}!` : square))
        : each,
    ),
    toggle: () => setAsked(asked ? null : { number, seat }),
    lift: () => turn?.view.game === "monstropot" && setAsked({ number, seat, own: turn.view.bottles[seat] }),
  };
}

interface Props {
  name: string;
  onLift(): void;
  onCancel: (() => void) | null;
}

export function Cover({ name, onLift, onCancel }: Props) {
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => void (onCancel && first.current?.focus()), []);
  return (
    <div class="cover stack">
      <h2>Pass the device to {name}</h2>
      <p>Everyone else, look away: the surprises are secret.</p>
      <button type="button" class="primary big" ref={first} onClick={onLift}>
        I am {name}
      </button>
      {onCancel && (
        <button type="button" onClick={onCancel}>
          Back to the board
        </button>
      )}
    </div>
  );
}
