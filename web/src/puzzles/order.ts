import type { Card } from "./api";

export const isSolved = (card: Card) => card.result === "solved" || card.result === "clean";

/** The next unsolved puzzle after `current`, going round to the first. */
export function nextUnsolved(cards: Card[], current?: string): Card | undefined {
  const index = cards.findIndex((card) => card.id === current);
  return [...cards.slice(index + 1), ...cards.slice(0, Math.max(0, index))].find((card) => !isSolved(card));
}
