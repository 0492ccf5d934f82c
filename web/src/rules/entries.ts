import type { RuleEntry, Schemas } from "../api/types";

export interface Chapter {
  title: string;
  entries: RuleEntry[];
}

export function chapters({ monstropot, rampage }: Schemas["Rulebooks"]): Chapter[] {
  const ofKind = (kind: string) => rampage.enhancements.filter((entry) => entry.kind === kind);
  return Object.entries({
    "Rampage: core rules": rampage.core,
    Actions: rampage.actions,
    Maneuvers: rampage.maneuvers,
    "Physical enhancements": ofKind("physical"),
    "Atomic enhancements": ofKind("atomic"),
    "Holds and other states": rampage.statuses,
    Terrain: rampage.terrain,
    Conditions: rampage.conditions,
    Scenarios: rampage.scenarios,
    "Optional rules": rampage.options,
    "Goals of missions": rampage.goals,
    Kingdoms: rampage.kingdoms,
    Monstropot: monstropot,
  }).map(([title, entries]) => ({ title, entries }));
}

export function matches(entry: RuleEntry, search: string): boolean {
  const values = (entry.values ?? []).map((value) => value.name);
  const text = [entry.name, entry.type, entry.text, ...(entry.rulings ?? []), ...values]
    .join(" ")
    .toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}
