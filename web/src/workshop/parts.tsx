import type { Assessment, Design } from "../api/types";
import { Problem } from "../ui/Notice";
import type { Bench } from "./bench";

/** What each part of the builder is given. */
export interface Part {
  bench: Bench;
  design: Design;
  assessment?: Assessment;
  change(changes: Partial<Design>): void;
}

/** The problems that one field or enhancement causes, to show beside it. */
export function Flaws({ assessment, about }: { assessment?: Assessment; about: string }) {
  return assessment?.problems
    .filter((flaw) => flaw.about === about)
    .map(({ text }) => <Problem key={text}>{text}</Problem>);
}

export function costOf(assessment: Assessment | undefined, about: string): number {
  return assessment?.bill.reduce((sum, line) => sum + (line.about === about ? line.points : 0), 0) ?? 0;
}

export const NUMBERS = [
  ["distance", "Distance"],
  ["strength", "Strength"],
  ["dexterity", "Dexterity"],
  ["toughness", "Toughness"],
  ["wounds", "Wounds"],
  ["natural_attacks", "Natural Attacks"],
] as const;

export interface Bought {
  purchase: Design["enhancements"][number];
  count: number;
}

/** Purchases of the same thing, gathered. */
export function gathered({ enhancements }: Design): Bought[] {
  const groups = new Map<string, Bought>();
  for (const purchase of enhancements) {
    const key = `${purchase.enhancement} ${purchase.choice ?? ""}`;
    const earlier = groups.get(key);
    groups.set(key, {
      purchase: earlier?.purchase.label ? earlier.purchase : purchase,
      count: (earlier?.count ?? 0) + 1,
    });
  }
  return [...groups.values()];
}

/** As in "Jolt: Stun Gun", or "Piercing (natural attack) ×2". */
export function purchaseName(
  { books }: Bench,
  { purchase: { enhancement, choice, label }, count }: Bought,
): string {
  const nameOf = (slug: string) =>
    books.rampage.enhancements.find((entry) => entry.slug === slug)?.name ?? slug.replaceAll("-", " ");
  return [
    label && `${label}:`,
    nameOf(enhancement),
    choice && `(${nameOf(choice)})`,
    count > 1 && `×${count}`,
  ]
    .filter(Boolean)
    .join(" ");
}
