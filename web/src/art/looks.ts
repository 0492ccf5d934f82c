import type { Design, Figure, RampageView } from "../api/types";
import type { BUILDS, CRESTS, HEADS } from "./anatomy";

export const BODIES = ["beast", "blob", "slug", "shell", "robot", "bug", "idol"] as const;
export type Body = (typeof BODIES)[number];
type Crest = keyof typeof CRESTS;

const HEAD_OF: Record<Looks["build"], Looks["head"]> = {
  saurian: "snout",
  brute: "ape",
  bird: "beak",
  shell: "snout",
  robot: "visor",
  bug: "insect",
  idol: "mask",
  blob: null,
  slug: null,
};

export interface Looks {
  colour: string;
  /** The kind of military unit that it is, if it is one. */
  unit: string;
  build: keyof typeof BUILDS;
  /** With none, its face is on its body. */
  head: keyof typeof HEADS | null;
  crest: Crest;
  eyes: number;
  wings: number;
  spines: boolean;
  fin: boolean;
  arms: "none" | "claws" | "long" | "drill";
  cannon: boolean;
  hover: boolean;
  spots: boolean;
  /** Of the player's monster in a mission: from 0 for a hatchling to 3 for a titan. */
  age?: number;
}

/** The points at which it moves on from each age. */
export const GROWS_AT = [120, 160, 210];
export const ageAt = (points: number) => GROWS_AT.filter((least) => points >= least).length;

export interface Subject {
  name: string;
  kingdom: string;
  /** Slugs of its enhancements. */
  rules: string[];
  /** Its builder's own choices, if any. */
  colour?: string;
  shape?: string;
}

/** A monster's looks follow its enhancements, and its name settles the rest. This is art, not a rule. */
export function looksOf({ name, kingdom, rules, colour, shape = "" }: Subject): Looks {
  const seed = [...name].reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 1000003, 7);
  const has = (pattern: RegExp) => rules.some((rule) => pattern.test(rule));
  const first = <T>(otherwise: T, ...cases: [boolean, T][]) => cases.find(([fits]) => fits)?.[1] ?? otherwise;
  const body = first<Body>(
    "beast",
    ...BODIES.map((body): [boolean, Body] => [body === shape, body]),
    [has(/blob/), "blob"],
    [has(/slug/), "slug"],
    [has(/curling/), "shell"],
    [/mech/i.test(kingdom), "robot"],
    [has(/climbing|parasite|stinger|leaping|double-pair/), "bug"],
    [/deity/i.test(kingdom), "idol"],
  );
  const build =
    body === "beast"
      ? first<Looks["build"]>(
          "saurian",
          [has(/wings|glide/), "bird"],
          [has(/martial|strong|hand-held|long-limbs/), "brute"],
        )
      : body;
  return {
    colour: colour || `hsl(${(seed * 47) % 360} ${/mech/i.test(kingdom) ? 18 : 52}% 55%)`,
    unit: shape,
    build,
    head: /alien/i.test(kingdom) && body === "beast" && !/saur/i.test(name) ? "cranium" : HEAD_OF[build],
    crest: first<Crest>(
      seed % 3 ? "horns" : "none",
      [has(/poison-gas|musk|hypnotic/), "petals"],
      [has(/weather|hurricane/), "cloud"],
      [has(/radar|keening|cacophony|noise|electric|stun/), "antennae"],
      [has(/reserve|dome|absorb|nullif|portal/), "crystal"],
      [/deity/i.test(kingdom), "halo"],
      [has(/blob/), "none"],
    ),
    eyes: first(2, [has(/360/), 4], [has(/x-ray|multiplicity|blob/), 3], [has(/vision/), 1]),
    wings: first(0, [has(/double-pair/), 2], [has(/wings|glide/), 1]),
    spines: has(/spiny|razor|piercing|rage/),
    fin: has(/dorsal/),
    arms: first<Looks["arms"]>(
      "claws",
      [has(/armless/), "none"],
      [has(/burrowing/), "drill"],
      [has(/long-limbs|morph-limbs|cables/), "long"],
    ),
    cannon: has(/launcher|cluster|bomb|rocket|acceleration|gun|beam/),
    hover: has(/hover|levitate|propulsion/),
    spots: has(/camouflage|pustule|slim|chemical/),
  };
}

export function looksOfDesign({ enhancements, figure, units, ...design }: Design): Looks {
  return looksOf({
    ...design,
    rules: enhancements.map((each) => each.enhancement),
    shape: units[0]?.kind ?? figure,
  });
}

export function looksOfFigure(view: RampageView, figure: Figure): Looks {
  const { owned } = view.figures[figure.monster] ?? figure;
  const looks = looksOf({ ...figure, rules: owned.map(({ rule }) => rule) });
  if (!view.mission || figure.monster) return looks;
  // Lent wings do not turn it into a bird.
  const { lent, points } = view.mission;
  const own = looksOf({
    ...figure,
    rules: owned.flatMap(({ name, rule }) => (lent.includes(name) ? [] : rule)),
  });
  return { ...own, wings: looks.wings, age: ageAt(points) };
}
