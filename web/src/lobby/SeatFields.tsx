import { Select } from "../ui/Select";
import { COLOURS } from "../ui/words";

export interface SeatPlan {
  name: string;
  player: string;
}

export const newSeat = (index: number): SeatPlan => ({ name: "", player: index ? "bot:normal" : "human" });

interface Props {
  index: number;
  seat: SeatPlan;
  bots: string[];
  onChange(seat: SeatPlan): void;
}

export function SeatFields({ index, seat, bots, onChange }: Props) {
  const players = bots.map((bot) => [`bot:${bot}`, `Computer (${bot})`] as const);
  return (
    <>
      <label class="field">
        <span>Name {index + 1}</span>
        <input
          value={seat.name}
          maxLength={40}
          size={12}
          placeholder={COLOURS[index]}
          onInput={(event) => onChange({ ...seat, name: event.currentTarget.value })}
        />
      </label>
      <Select
        label={`Player ${index + 1}`}
        value={seat.player}
        options={[["human", "Person at this screen"], ["guest", "Friend, by link"], ...players]}
        onChange={(player) => onChange({ ...seat, player })}
      />
    </>
  );
}
