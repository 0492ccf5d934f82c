import type { League, Pairing, Score } from "../api/leagues";

export const FORMATS = {
  "round-robin": {
    name: "Round robin",
    text: "Everyone meets everyone once. The fairest, for up to about ten.",
  },
  swiss: { name: "Swiss", text: "A few rounds, each against someone on your score. Nobody goes out." },
  knockout: { name: "Knockout", text: "Win and go on, lose and go out, until one is left." },
} as const;

/** With ½ and ¼, as chess tables have them. */
export function fraction(value: number): string {
  const size = Math.abs(value);
  const part = ["", "¼", "½", "¾"][Math.round((size % 1) * 4)];
  return `${value < 0 ? "−" : ""}${Math.floor(size) || (part ? "" : 0)}${part}`;
}

export const nameOf = (league: League, id?: number | null) =>
  league.players.find((player) => player.id === id)?.name ?? "";

/** The deadline of one of the latest round's pairings. */
export const dueOf = ({ rounds }: League, pairing: Pairing) => pairing.due ?? rounds.at(-1)?.due ?? 0;

/** Who has turned up for an online game, which is what a forfeit rests on. */
export function attendance(league: League, { players, came }: Pairing): string {
  const people = players.filter((id) => !league.players.find((player) => player.id === id)?.bot);
  const absent = people.filter((id) => !came.includes(id));
  if (!absent.length) return came.length > 1 ? "Both have opened the online game." : "";
  if (!came.length) return "Nobody has opened the online game.";
  return `${nameOf(league, came[0])} has opened the online game, and ${nameOf(league, absent[0])} has not.`;
}

export function roundName({ format, planned_rounds, status, rounds }: League, number: number): string {
  const last =
    status === "open" ? planned_rounds : Math.ceil(Math.log2(2 * (rounds[0]?.pairings.length ?? 1)));
  return (
    (format === "knockout" && ["Final", "Semi-finals", "Quarter-finals"][last - number]) || `Round ${number}`
  );
}

export function told(league: League, { players }: Pairing, { winner, scores, experience }: Score): string {
  const ordered = winner === players[1] ? scores?.toReversed() : scores;
  const earned = experience?.map((points, side) => `${nameOf(league, players[side])} ${points}`).join(", ");
  const outcome = winner === null ? "it was a draw" : `${nameOf(league, winner)} won`;
  return `${outcome}${ordered ? ` ${ordered.join(" to ")}` : ""}${earned ? ` (experience: ${earned})` : ""}`;
}
