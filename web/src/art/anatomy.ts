// A monster is drawn in a square from -50 to 50, facing right, with its feet at 48.

type At = [x: number, y: number];

/** Drawn about its joint. */
export interface Limb {
  d: string;
  /** Claws, or other hard parts. */
  tips?: string;
  /** Creases and seams. */
  lines?: string;
}

export const LEGS = {
  haunch: {
    d: "M-11-2C-10-13 8-14 11-2c2 8-3 13-5 17l1 4c5 0 8 3 8 7H-9c-2-5 2-8 1-13-3-4-4-9-3-15z",
    tips: "M1 26q2-6 6 0zM7 26q3-7 7 0zM13 26q1-7 7 0z",
    lines: "M-4 13q4 2 8 0M-4 17q4 1 7 0",
  },
  talon: {
    d: "M-9-3C-7-12 8-12 9-2 9 5 3 9 1 13l3 8 9 2v3H-9l5-5-2-9C-9 8-10 2-9-3z",
    tips: "M11 22q7 0 8 5l-8-1zM-7 22q-6 1-6 5l7-1z",
  },
  piston: {
    d: "M-7-4H7L6 8l3 2v9l7 3v4h-26l1-15 3-3z",
    tips: "M-4 9a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0",
    lines: "M-9 20H9",
  },
  pillar: { d: "M-8-4H8L7 18l6 3v5H-9z", tips: "M-9 13H8v5H-9z" },
  stilt: { d: "M-2 2 9-13l5 1 7 22-1 20-5-19-5-15L2 6z", tips: "m15 0 7-3-4 8z" },
} satisfies Record<string, Limb>;

export const ARMS = {
  claws: {
    d: "M-6-4C-1-9 6-5 7 1l2 5 8-3c5-1 7 3 5 7l-12 5C4 17 0 13-2 8-5 5-8 0-6-4z",
    tips: "M19 2q8-2 10 4l-7-1q8 2 7 8l-7-4q4 4 1 9l-5-7z",
  },
  fist: {
    d: "M-9-4C-8-14 8-14 10-3c1 7-1 11 1 15 7 4 9 12 8 17 6 3 5 13-3 13H7c-6-1-6-8-4-11-4-5-7-11-6-16C-8 10-10 3-9-4z",
    lines: "M9 35v6M14 35v6M3 30q8-4 15-1M-2 14q6 1 11-3",
  },
  long: {
    d: "M-5-4C4-9 8 6 17 7c8 0 7-14 17-15 7 0 10 7 6 11 0-6-6-7-8-2-3 8-5 17-16 17C3 17-9 5-5-4z",
    tips: "M10 13a1.5 1.5 0 1 0 .1 0M19 13a1.5 1.5 0 1 0 .1 0M26 7a1.3 1.3 0 1 0 .1 0",
  },
  drill: {
    d: "M-6-5C0-9 6-5 7 2h7v13H1C-4 10-9 0-6-5z",
    tips: "M14-1l24 10-24 9z",
    lines: "m19 1-2 16M25 4l-2 10M31 6l-1 6",
  },
  scythe: { d: "M-4-3 2-5 9 7l9-15 6 2-11 21H6z", tips: "M18-9q18 0 19 25Q31 2 21-2z" },
  clamp: {
    d: "M-9-8H7l2 11-3 2 1 3h15v11H-3l-3-14-4-2z",
    tips: "M22 6h7l5 6-7-1v5l7-1-5 6h-7z",
    lines: "M-9 3H8M10 8v11M14 8v11",
  },
} satisfies Record<string, Limb>;

/** Drawn about the neck. The jaw turns about the origin. */
export interface Head {
  skull: string;
  jaw: string;
  /** Upper and lower. */
  teeth: [string, string];
  /** A muzzle, a beak or a visor. */
  trim?: string;
  lines?: string;
  eye: At;
}

export const HEADS = {
  snout: {
    skull: "M-12 7C-17-5-9-14 2-14c6 0 9 3 12 5l10 2c4 1 5 6 3 10L3 4l-5 7z",
    jaw: "M-7 3l31 2c0 5-4 7-12 8C4 15-6 13-7 3z",
    teeth: ["M6 3l2 5 2-5 2.5 5 2-5 2.5 5 2-5 3.5 7 2.5-7z", "m9 5 2-4 2 4 3-4 2 4 3-5 2 5z"],
    lines: "M22-3h1.500M-7-2q0 5 4 6",
    eye: [5, -6],
  },
  beak: {
    skull: "M-11 8C-16-3-10-14 1-14c7 0 11 4 12 8L9 4l-9 7z",
    trim: "M10-8C22-10 30-2 29 10L23 3 4 4Q9 0 10-8z",
    jaw: "M-4 3l27 2Q12 13-2 11z",
    teeth: ["", ""],
    lines: "M16-4h2",
    eye: [2, -5],
  },
  ape: {
    skull: "M-13 8C-17-4-11-17-1-18c8 0 13 5 15 10l1 8L2 6l-4 7z",
    trim: "M-2-9q9-4 17 0l-1 4q7 2 7 9H0Q-5-2-2-9z",
    jaw: "M-6 3l27 2c2 7-3 12-12 12S-6 12-6 3z",
    teeth: ["M3 4l2 6 2-3h9l2 3 2-6z", "m4 6 1-7 4 5h7l5-8v10z"],
    lines: "M13 0h1M17 0h1M-9-3q-3 3 1 5",
    eye: [5, -5],
  },
  cranium: {
    skull: "M-8 7C-20 2-28-8-24-16c6-8 28-5 37 3 6 5 8 11 6 16L3 4l-4 7z",
    trim: "M-20-14q12-6 25 1-13-1-17 8-8-3-8-9z",
    jaw: "M-5 3l22 2q3 8 0 16l-4-9-3 12-3-11-5 8-1-9z",
    teeth: ["M5 3l2 6 2-6 2 7 2-7 3 7 2-7z", ""],
    eye: [8, -4],
  },
  insect: {
    skull: "M-10 4C-14-6-6-14 4-13c9 1 14 7 14 14L6 5l-9 5z",
    trim: "M13-3q14-1 15 11-6-6-15-4z",
    jaw: "M-3 4l13 2q7 5 15 3-6 9-19 5z",
    teeth: ["", "m12 8 2-4 2 5 3-4 1 5z"],
    eye: [5, -5],
  },
  visor: {
    skull: "M-11 8v-17l5-5h17l8 7v10H1v5z",
    trim: "M-13-5a5 5 0 1 0 .1 0M-9-14l-3-11 3-1 5 12z",
    jaw: "M-4 3l23 1-2 8H-4z",
    teeth: ["M3 3v4h4V3v4h4V3v4h4V3v4h3V3z", ""],
    eye: [8, -5],
  },
  mask: {
    skull: "M-11 9-13-14q14-6 30 0V3H-1v7z",
    trim: "M-15-11l-2-11 8 4 4-9 7 7 7-7 4 9 8-4-2 11q-17-5-34 0z",
    jaw: "M-5 3h21v9l-10 6-11-5z",
    teeth: ["M0 3l2 7 2-4h8l2 4 2-7z", ""],
    lines: "m8-4 3 4H7",
    eye: [4, -6],
  },
} satisfies Record<string, Head>;

export interface Build {
  torso: string;
  belly: string;
  /** Plates and folds. */
  lines: string;
  /** Where spines grow, and which way. */
  ridge: [x: number, y: number, degrees: number][];
  neck: At;
  /** The far one, then the near one. */
  shoulders: [At, At];
  arms: keyof typeof ARMS;
  legs?: keyof typeof LEGS;
  /** A leg that points backwards has a third number, -1. */
  hips: [x: number, y: number, way?: number][];
}

export const BUILDS = {
  saurian: {
    torso:
      "M-4-34c-10 6-11 20-15 32-3 12-7 26-17 28-7 1-12-4-14-13-5 17 4 30 22 29 10 0 18-3 28-4 16-1 23-14 22-30-1-12-7-20-7-34z",
    belly: "M14-24c1 14 7 20 8 32 1 14-4 25-14 28C5 24 8 14 7 2 6-8 4-16 6-24z",
    lines: "M6-15h9M7-7h11M7 1h14M7 9h15M7 17h14M7 25h12M-30 30q-2 5 1 11M-40 28q-4 3-4 8",
    ridge: [
      [-7, -29, -55],
      [-14, -16, -68],
      [-18, -2, -72],
      [-23, 12, -58],
      [-32, 25, -25],
    ],
    neck: [6, -32],
    shoulders: [
      [13, -10],
      [0, -8],
    ],
    arms: "claws",
    legs: "haunch",
    hips: [
      [10, 20],
      [-7, 22],
    ],
  },
  brute: {
    torso:
      "M-6-36c-7-2-10 1-15 2l2 3c-7 3-9 8-12 12l4 1c-4 12 8 22 8 38 0 12 11 14 21 14 12 0 16-8 16-18 8-10 10-24 4-38C18-32 6-37-6-36z",
    belly: "M-3-14q14-6 26 0c2 12-2 18-7 24 1 12-2 19-9 19S-3 20-1 8C-6 2-6-8-3-14z",
    lines: "M11-12V2M-2 3q7 4 13-1 5 4 9 0M2 12h13M2 19h13",
    ridge: [
      [-6, -35, -15],
      [-17, -31, -40],
      [-25, -20, -70],
      [-25, -5, -105],
    ],
    neck: [7, -28],
    shoulders: [
      [18, -17],
      [-15, -16],
    ],
    arms: "fist",
    legs: "haunch",
    hips: [
      [9, 21],
      [-8, 22],
    ],
  },
  bird: {
    torso:
      "M-1-34c-6 8-2 16-10 26-8 10-12 20-37 26l12 4-12 10 16-2-6 11c16-4 22-9 34-9 16 0 25-12 24-26-1-12-9-16-6-34z",
    belly: "M13-22c-1 12 7 17 7 28 0 12-6 21-15 24C0 18 2 4 6-6z",
    lines: "m7 0 4 4 4-5M5 9l5 5 6-6M5 18l4 4 5-5M-32 24l16-6M-28 31l14-7",
    ridge: [
      [-2, -27, -75],
      [-6, -14, -62],
      [-14, -2, -52],
      [-24, 9, -40],
    ],
    neck: [7, -34],
    shoulders: [
      [12, -4],
      [2, -2],
    ],
    arms: "claws",
    legs: "talon",
    hips: [
      [9, 21],
      [-5, 22],
    ],
  },
  blob: {
    torso:
      "M-36 46c-8-6 2-12 6-16 4-10-4-16 1-28 3-8 5-10 6-22C-21-36-8-44 4-43c16 1 24 14 23 30 0 10 6 14 5 26-1 10 2 16 8 21 6 6 2 13-8 12-6 5-14 4-20 2-8 4-18 4-26 0-8 3-16 3-22-2z",
    belly: "M-16 22c2-10 16-10 20-2 10-2 16 8 10 14-8 8-32 4-30-12zM-15-26q4-10 14-11-8 5-10 13z",
    lines: "M-24 0q-2 10 1 13t3-5M24 16q0 12 3 13M-26 38q4 4 10 3M18 40q6 2 10-1",
    ridge: [
      [-4, -42, -15],
      [-17, -33, -50],
      [-23, -16, -78],
      [-29, 4, -80],
    ],
    neck: [6, -20],
    shoulders: [
      [24, 0],
      [-12, 6],
    ],
    arms: "long",
    hips: [],
  },
  slug: {
    torso:
      "M-52 44c10-4 14-14 28-18C-10 22-8 12-11-2-15-22-10-40 6-40c16 0 22 14 19 30-2 14 0 24 3 36 2 10 8 14 8 19-10 6-20 2-28 4-12-2-20 1-30-1-10 1-22 1-30-4z",
    belly:
      "M24-4c-1 14 2 22 4 30 2 10 8 14 8 19-10 6-20 2-28 4-12-2-20 1-30-1C0 42 12 34 10 16 9 8 8 2 10-4z",
    lines: "M9 4h15M10 12h15M10 20l16 1M8 28l21 3M3 36l27 7M-6 42l10 6",
    ridge: [
      [-8, -30, -60],
      [-12, -12, -90],
      [-10, 8, -80],
      [-18, 23, -35],
      [-32, 30, -30],
    ],
    neck: [8, -22],
    shoulders: [
      [20, 6],
      [2, 8],
    ],
    arms: "claws",
    hips: [],
  },
  shell: {
    torso: "M2-30C-22-36-40-16-38 8c0 10 2 18 6 22l-14 9c14 3 24-1 32-3 22 6 36-4 37-24C24-2 18-12 16-24z",
    belly: "M2-31C-22-38-42-16-39 8c1 14 7 26 19 29C-2 30 6 4 2-31z",
    lines:
      "M-22-14-10-12-8 4l-12 10-11-8 1-14zM-10-12 2-20M-8 4l9 3M-20 14l3 20M-31 6l-8 3M-22-14l1-14M7-8h12M5 2h17M3 12h20M0 22h20",
    ridge: [
      [-8, -31, -8],
      [-22, -27, -35],
      [-34, -13, -62],
      [-39, 4, -90],
      [-35, 21, -115],
    ],
    neck: [12, -27],
    shoulders: [
      [17, -6],
      [6, -3],
    ],
    arms: "claws",
    legs: "haunch",
    hips: [
      [10, 21],
      [-9, 22],
    ],
  },
  robot: {
    torso: "M-4-30h14v5h12l3 6-5 21-8 4v7l5 3-2 10h-30l-2-10 6-3V6l-9-4-4-21 5-6h15z",
    belly: "M0-18h17l-2 14H2zM-10 6h21v7h-21z",
    lines: "M8-15a4 4 0 1 0 .1 0M-5 6v7M0 6v7M5 6v7M-18-4h10M-17 0h9M-16 19h32",
    ridge: [
      [-14, -25, -20],
      [-22, -20, -55],
      [-22, -8, -95],
    ],
    neck: [2, -34],
    shoulders: [
      [19, -17],
      [-14, -16],
    ],
    arms: "clamp",
    legs: "piston",
    hips: [
      [9, 21],
      [-8, 22],
    ],
  },
  bug: {
    torso: "M2-30C-6-22-8-10-6 2-18-8-44-4-52 22c14 12 36 12 48 2 10 4 20-4 18-16C18-2 18-16 15-26z",
    belly: "M-52 22c14 12 36 12 48 2l-2-7c-14 6-32 6-43-3zM15-22c3 10 2 22-1 30L6 6Q9-8 7-22z",
    lines: "M-14-2q-6 14 0 31M-24-2q-7 14-2 32M-35 2q-6 12-2 27M7-14h9M8-6h8M7 1h9",
    ridge: [
      [-2, -22, -70],
      [-6, -8, -80],
      [-18, -2, -5],
      [-30, 0, -25],
      [-42, 7, -48],
    ],
    neck: [8, -32],
    shoulders: [
      [13, -15],
      [3, -11],
    ],
    arms: "scythe",
    legs: "stilt",
    hips: [
      [10, 15],
      [-8, 15, -1],
      [3, 18],
      [-2, 18, -1],
    ],
  },
  idol: {
    torso: "M-8-28h20l12 5 1 10L15 6l7 26-13-3-7 8-7-8-15 3 6-26-10-19 2-10z",
    belly: "M-15-25q16 6 33 0Q16-9 2-5-12-9-15-25zM-14 4h29l2 7H8L2 30-4 11h-12z",
    lines: "M-8-22l3 10M2-21v14M11-22 8-12M-11 14l-3 14M13 14l3 13M2 7v.1",
    ridge: [
      [-12, -26, -15],
      [-21, -22, -50],
      [-22, -10, -100],
    ],
    neck: [1, -33],
    shoulders: [
      [19, -16],
      [-17, -16],
    ],
    arms: "fist",
    legs: "pillar",
    hips: [
      [10, 21],
      [-8, 22],
    ],
  },
} satisfies Record<string, Build>;

/** Drawn about the neck, behind the head. */
export const CRESTS = {
  horns: "M-9-8Q-22-12-22-27q6 11 19 13zM0-13Q-8-20-4-31-1-20 7-13z",
  petals: "M0 0Q-18 22-24 12q-3-6 6-12-16-2-13-10 3-6 15-1-8-14 1-17 8-1 11 12 3-15 12-11 6 4 0 15z",
  antennae: "M-3-11Q-6-22-16-25a3 3 0 1 1 2-2Q-3-23 0-12zM5-12Q7-22 14-26a3 3 0 1 1 2 2Q9-20 8-11z",
  halo: "M-24-7a25 25 0 1 0 50 0 25 25 0 1 0-50 0zm5 0a20 20 0 1 1 40 0 20 20 0 1 1-40 0z",
  crystal: "m-12-4-9-15 11 4-1-14 9 11 5-12 4 14 7-5-3 13z",
  cloud: "M-10 8q-14 2-12-8-10-6-2-14-1-10 11-8 7-9 15-1 11-1 9 10zM-18 4l-6 12h5l-3 9 11-13h-5l4-7z",
  none: "",
};

/** A military unit: its hull, and its darker parts. */
export const UNITS: Record<string, [string, string]> = {
  tank: [
    "M-42 26l6-12h70l9 12zM-22 14q0-20 18-20 14 0 18 6h36v7H17l1 7z",
    "M-44 26h88q4 22-14 22h-60q-18 0-14-22z",
  ],
  artillery: [
    "M-14 16 36-26l7 8L-4 26zM-46 48l32-24h10v8l-30 16zM2 0l8-4 8 28-8 4z",
    "M-4 16a16 16 0 1 0 .1 0z",
  ],
  jet: [
    "M52 14Q34 2 16 4l-44 4-12-20h-9l3 32 26 3-12 19h12l26-19q30-1 46-9zM8 4l-22-16h-9l9 18z",
    "M14 4q10-8 22 3z",
  ],
  emplacement: ["M-24 24q0-30 24-30 14 0 19 10l28-12 3 8-27 13 1 11z", "M-44 48l8-24h72l8 24z"],
};
