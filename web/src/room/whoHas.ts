import type { Table } from "../table/useTable";

/** Who has a seat, and whether they are here. */
export function whoHas({ room, seats }: Table, index: number): string {
  const seat = room?.seats[index];
  if (!seat) return "player";
  if (seat.out) return "out of the game";
  if (seat.player !== "human") return "computer";
  if (seat.stand_in) return "computer standing in";
  if (seat.mine) return seats.length > 1 ? "at this screen" : "you";
  return seat.vacant ? "invited" : seat.present ? "online" : "away";
}
