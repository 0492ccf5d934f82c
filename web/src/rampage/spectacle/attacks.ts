import type { Figure } from "../../api/types";
import { type Beat, lastUse, type Use } from "./beat";

export type Family =
  "beam" | "spray" | "missiles" | "lob" | "bolt" | "cable" | "wind" | "sound" | "gas" | "blow";

/** How an attack looks. This is art, not a rule: one that is not listed, such as a house rule's, is a beam. */
export interface Look {
  family: Family;
  colour: string;
}

const LOOKS: Record<string, [Family, string]> = {
  "energy-blast": ["beam", "#39d5ff"],
  "acceleration-blast": ["beam", "#ffb62e"],
  "density-beam": ["beam", "#9a6bff"],
  "paralysis-blast": ["beam", "#b6f05a"],
  "teleportation-beam": ["beam", "#ff6be0"],
  "transference-energy-blast": ["beam", "#ff5a6e"],
  shrink: ["beam", "#7dffc8"],
  "liquid-blast": ["spray", "#4fb4ff"],
  "chemical-blast": ["spray", "#9bea3a"],
  "dirt-blast": ["spray", "#b98552"],
  "blinding-spit": ["spray", "#e9e45a"],
  "spitting-muscles": ["spray", "#c8e87a"],
  "rocket-blast": ["spray", "#ff8a2e"],
  "cluster-blast": ["missiles", "#ff7a3c"],
  "stinger-launcher": ["missiles", "#ffe65c"],
  "parasite-launcher": ["missiles", "#c86bff"],
  "open-fire": ["missiles", "#ffd98a"],
  "bomb-blast": ["lob", "#3a3440"],
  "chaos-bombs": ["lob", "#8e4fd0"],
  "throw-rubble": ["lob", "#b59a88"],
  "stun-gun": ["bolt", "#ffe65c"],
  "call-lightning": ["bolt", "#bfe4ff"],
  "capture-cables": ["cable", "#c9d0d8"],
  "hurricane-blast": ["wind", "#e6f6ff"],
  "hurricane-cone": ["wind", "#e6f6ff"],
  "hurricane-winds": ["wind", "#e6f6ff"],
  vacuum: ["wind", "#c9b8ff"],
  keening: ["sound", "#ff8ad8"],
  cacophony: ["sound", "#ffc93c"],
  "noise-bubble": ["sound", "#8ae8ff"],
  "hypnotic-lure": ["sound", "#c86bff"],
  "atomic-nullification": ["sound", "#7dffc8"],
  "poison-gas-powder": ["gas", "#a5d93a"],
  musk: ["gas", "#c9a24a"],
  darkness: ["gas", "#241a38"],
};

const BLOWS =
  /^(grab|throw|fling|engulf|pinning|disarm|drag|carry|back-flip|rolling-ram|flyby-attack|vortex-blow|retaliation|natural-attack|draining-parasites|pick-up)$/;

const DAMAGE: Record<string, string> = {
  "fire-damage": "#ff6a1e",
  "cold-damage": "#a8e8ff",
  "acid-damage": "#b6f01e",
  "electric-damage": "#ffe65c",
  "radiation-damage": "#5cff7a",
};

export function lookOf(use: Use, user: Figure | undefined): Look {
  const [family, colour] = LOOKS[use.rule] ?? [BLOWS.test(use.rule) ? "blow" : "beam", "#ffc93c"];
  const typed = user?.owned.find(({ rule, choice }) => rule in DAMAGE && choice && use.text.includes(choice));
  return { family, colour: DAMAGE[typed?.rule ?? ""] ?? colour };
}

export const hasLook = (use: Use) => use.rule in LOOKS;

/** The attack that a roll to hit belongs to. */
export function attackIn(beat: Beat): Look {
  const { event, view } = beat;
  if (event.type !== "to-hit") return { family: "blow", colour: "#fff" };
  const mine = (use: Use) =>
    use.figure === event.figure && (use.targets.length > 0 || use.marks.length > 0 || hasLook(use));
  const use = event.natural ? undefined : lastUse(beat, mine);
  return use
    ? lookOf(
        use,
        view.figures.find(({ id }) => id === event.figure),
      )
    : { family: "blow", colour: "#fff" };
}

/** When, in its event, an attack lands. */
export const IMPACT = 0.45;
