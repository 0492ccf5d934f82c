import { useId } from "preact/hooks";
import { ARMS, BUILDS, type Build, CRESTS, HEADS, type Head, LEGS, type Limb, UNITS } from "./anatomy";
import type { Looks } from "./looks";

const INK = "#1d1720";
const BONE = "#fff3cf";
const GULLET = "#5c0f1c";

/** By age, the scale of the whole, of the head and of the spines. */
const AGES = [
  { stature: 0.72, head: 1.55, ridge: 0.6 },
  { stature: 0.86, head: 1.22, ridge: 0.85 },
  { stature: 1, head: 1, ridge: 1 },
  { stature: 1.04, head: 1, ridge: 1.55 },
] as const;
const GROWN = 2;

/** How a monster holds itself. Each number is 0 at rest. */
export interface Bearing {
  /** From -1 to 1: which leg is forward. */
  stride?: number;
  /** Up to 1: how wide its jaws are. */
  roar?: number;
  /** Degrees that its near arm is raised. */
  swing?: number;
  /** From -1 to 1: the beat of its wings. */
  flap?: number;
  /** Up to 1: the share of its wounds that it has lost. */
  hurt?: number;
  /** Its eyes are screwed up, or it is out cold. */
  eyes?: "wincing" | "out";
  /** It has its back to the viewer. */
  away?: boolean;
}

const at = ([x, y]: readonly number[], turn = 0) => `translate(${x} ${y}) rotate(${turn})`;

/** Drawn in a square from -50 to 50, facing right, with its feet at 48. */
export function Monster({ looks, ...bearing }: { looks: Looks } & Bearing) {
  const id = useId();
  const unit = UNITS[looks.unit];
  if (unit)
    return (
      <g stroke={INK} stroke-width="3" stroke-linejoin="round">
        <path d={unit[0]} fill={looks.unit === "jet" ? "#aab6c2" : "#8a9a58"} />
        <path d={unit[1]} fill={looks.unit === "emplacement" ? "#b9b2a4" : "#3d4148"} />
        {looks.unit === "tank" && (
          <path
            d="M-30 37h61"
            stroke="#9aa0a8"
            stroke-width="11"
            stroke-dasharray="0 15"
            stroke-linecap="round"
          />
        )}
      </g>
    );
  const { stride = 0, swing = 0, flap = 0, hurt = 0, roar = 0, away } = bearing;
  const build: Build = BUILDS[looks.build];
  const tone = (change: string) => `hsl(from ${looks.colour} ${change})`;
  const [skin, dark] = [`url(#${id})`, tone("calc(h - 12) s calc(l * 0.62)")];
  const [pale, accent] = [tone("calc(h + 22) 62 80"), tone("calc(h + 150) 78 64")];
  const gauzy = looks.build === "bug";
  const droop = looks.arms === "long" ? 38 : 0;
  const metal = looks.build === "robot";
  const arm = looks.arms === "none" ? null : ARMS[looks.arms === "claws" ? build.arms : looks.arms];
  const leg = build.legs && !looks.hover && LEGS[build.legs];
  const hard = metal || looks.arms === "drill" ? "#c9d0d8" : BONE;
  const legs = (near: boolean) =>
    build.hips.map(
      ([x, y, way = 1], index) =>
        leg &&
        index >= build.hips.length / 2 === near && (
          <Part
            key={index}
            limb={leg}
            place={`${at([x, y], stride * (near ? -24 : 24))} scale(${way} 1)`}
            fill={near ? skin : dark}
            hard={hard}
          />
        ),
    );
  const wing = (place: string, fill: string) => (
    <g transform={place}>
      {looks.wings > 1 && <path d={gauzy ? GAUZE : WING} transform="rotate(-48) scale(.8)" fill={fill} />}
      <path d={gauzy ? GAUZE : WING} fill={fill} fill-opacity={gauzy ? 0.85 : 1} />
      <path d={gauzy ? VEINS : FINGERS} fill="none" stroke-width="1" />
    </g>
  );
  const spine = looks.spines ? "M-6 3-4-6-6-10-1-9 1-18 4-8 7-9 6 3z" : "M-5 2 0-7 5 2z";
  const { stature, head, ridge } = AGES[looks.age ?? GROWN] ?? AGES[GROWN];
  const titan = looks.age === AGES.length - 1;
  return (
    <g
      stroke={INK}
      stroke-width="1.7"
      stroke-linejoin="round"
      stroke-linecap="round"
      transform={stature === 1 ? undefined : `translate(0 ${48 * (1 - stature)}) scale(${stature})`}
    >
      <radialGradient id={id} cx=".68" cy=".26" r=".86">
        <stop stop-color={tone("calc(h + 8) s calc(l + 11)")} />
        <stop offset=".66" stop-color={looks.colour} />
        <stop offset=".66" stop-color={tone("calc(h - 8) s calc(l * 0.76)")} />
      </radialGradient>
      {looks.wings > 0 && wing(`${at([4, -14], -20 - flap * 22)} scale(-.8 .9)`, tone("calc(h + 150) 55 44"))}
      {looks.wings > 0 && wing(at([-8, -10], flap * 26), accent)}
      {looks.fin && (
        <path
          d="M-6-26Q-22-46-46-40-34-32-38-20q8 2 4 14 8 2 8 18L-8 4zM-12-18l-30-20M-14-10l-23-10M-16-2l-18-4"
          fill={accent}
        />
      )}
      {(looks.spines || titan || (!metal && looks.build !== "blob" && looks.build !== "idol")) &&
        build.ridge.map(([x, y, turn]) => (
          <path
            key={turn + y}
            d={spine}
            transform={`${at([x, y], turn)} scale(${ridge})`}
            fill={titan ? "#8ff3ff" : looks.spines ? BONE : dark}
          />
        ))}
      {looks.cannon && (
        <g transform={at([build.shoulders[1][0] * 0.5 - 15, -12], -16)}>
          <path d="M-8 8V-12h3v-20H5v20h3V8z" fill="#8b939c" />
          <path d="M-7-31v-7H7v7zM-8-12H8v4H-8z" fill={accent} />
        </g>
      )}
      {arm && (
        <Part
          limb={arm}
          place={at(build.shoulders[0], -12 - swing * 0.8 - stride * 14)}
          fill={dark}
          hard={hard}
        />
      )}
      {looks.hover && <path d="M-15 24-11 46l5-9 6 15 6-15 5 9 4-22z" fill="#7fe3ff" stroke="#fff" />}
      {legs(false)}
      <path d={build.torso} fill={skin} />
      {!away || looks.build === "shell" ? (
        <>
          <path
            d={build.belly}
            fill={looks.build === "shell" ? dark : metal || looks.build === "idol" ? accent : pale}
            stroke-width="1.1"
          />
          <path d={build.lines} fill="none" stroke-width="1" stroke-opacity=".6" />
        </>
      ) : (
        <path
          d="M-3-18q4 5 8 0M-6-10q4 5 8 0 4 5 8 0M-4-2q4 5 8 0 4 5 8 0M2 6q4 5 8 0"
          fill="none"
          stroke={dark}
          stroke-width="1.6"
        />
      )}
      {looks.spots && (
        <path d="M-10-14h.1M-13-2h.1M-7 6h.1M-15 10h.1M-4-22h.1" stroke={dark} stroke-width="4.5" />
      )}
      {legs(true)}
      <g transform={`${at(build.neck, hurt * 12 - roar * 14)} scale(${looks.head ? head : 1})`}>
        <path
          d={CRESTS[looks.age === 0 ? "none" : titan && looks.crest === "none" ? "horns" : looks.crest]}
          transform={`${looks.head ? "" : "translate(-2 -9)"} scale(${looks.crest === "petals" ? 1.15 : 1})`}
          fill={
            looks.crest === "horns" || looks.crest === "none"
              ? BONE
              : looks.crest === "cloud"
                ? "#69728f"
                : accent
          }
          fill-rule="evenodd"
        />
        <Face {...{ looks, bearing, skin, pale, accent }} />
        {looks.age === 0 && (
          <path
            d={EGGSHELL}
            transform={at(looks.head ? [1, -11] : [0, -16], -16)}
            fill={BONE}
            stroke-width="1.2"
          />
        )}
      </g>
      {arm && (
        <Part
          limb={arm}
          place={at(build.shoulders[1], droop + hurt * 14 - swing * 0.5 + stride * 14)}
          fill={skin}
          hard={hard}
        />
      )}
      <path
        d={SCARS.slice(0, Math.ceil(hurt * SCARS.length - 0.3)).join("")}
        fill={metal ? "#ffb62e" : "#d01c2c"}
        stroke-width=".7"
      />
    </g>
  );
}

const EGGSHELL = "M-11 2C-11-15 11-15 11 2L7.500-2 4 2 0-2-4 2-7.500-2z";
const WING = "M2 4C-2-14-10-30-20-38l-3-7-2 7C-38-36-50-26-56-10q10-5 14 5 8-5 13 6 9-5 14 7z";
const FINGERS = "M-22-37Q-38-24-42-5M-22-37Q-30-18-29 1M-22-37Q-18-14-15 8";
const GAUZE = "M0 0C-10-30-36-48-46-40S-30-6 0 0C-20-12-52-14-52-2S-16 10 0 0z";
const VEINS = "M0 0-40-36M-18-17l-2-14M-18-17l-16-2M0 0l-46-2";
const SCARS = [
  "M4 2q8 5 12 14Q8 11 4 2zM8-2q8 5 11 13Q12 6 8-2zM1 7q7 5 10 13Q4 15 1 7z",
  "M-4-24q-6 4-8 12 7-4 8-12zM0-21q-6 4-8 12 7-4 8-12z",
  "M-12 16l4 3 5-2-2 5 4 4-6-1-3 5-1-6-4-3z",
  "M8-18q6 2 10 8-7-2-10-8zM16-19q-5 4-7 10 6-3 7-10z",
];

function Part({ limb, place, fill, hard }: { limb: Limb; place: string; fill: string; hard: string }) {
  return (
    <g transform={place}>
      <path d={limb.d} fill={fill} />
      {limb.tips && <path d={limb.tips} fill={hard} stroke-width="1.1" />}
      {limb.lines && <path d={limb.lines} fill="none" stroke-width="1" stroke-opacity=".6" />}
    </g>
  );
}

interface FaceProps {
  looks: Looks;
  bearing: Bearing;
  skin: string;
  pale: string;
  accent: string;
}

function Face({ looks, bearing: { roar = 0, eyes }, skin, pale, accent }: FaceProps) {
  if (!looks.head)
    return (
      <>
        <g transform={`translate(2 6) scale(1 ${0.8 + roar * 0.6})`}>
          <path d="M-15 1Q0-4 17-1 16 17 1 17T-15 1z" fill={GULLET} />
          <path
            d="m-13 1 3 6 3-7 4 7 3-8 4 8 3-8 4 7 4-7Q0-4-13 1zM-8 14l3-5 3 7 3-6 3 6 4-7 2 5Q1 19-8 14z"
            fill="#fff"
            stroke-width=".8"
          />
        </g>
        <Eyes count={Math.max(2, looks.eyes)} place="translate(3 -6) scale(1.35)" state={eyes} />
      </>
    );
  const head: Head = HEADS[looks.head];
  const beaked = looks.head === "beak";
  const facing = looks.head === "ape" || looks.head === "mask";
  return (
    <>
      <g transform={`rotate(${10 + roar * 28})`}>
        <path d={`M-4 5 12-${6 + roar * 4} 15 6z`} fill={GULLET} stroke="none" />
        <path d={head.teeth[1]} fill="#fff" stroke-width=".8" />
        <path d={head.jaw} fill={beaked ? "#e0a030" : looks.head === "ape" ? pale : skin} />
      </g>
      <path d={head.skull} fill={skin} />
      {head.trim && (
        <path
          d={head.trim}
          fill={beaked ? "#ffc93c" : looks.head === "ape" || looks.head === "insect" ? pale : accent}
          stroke-width="1.2"
        />
      )}
      <path d={head.teeth[0]} fill="#fff" stroke-width=".8" />
      {head.lines && <path d={head.lines} fill="none" stroke-width="1.2" />}
      {looks.head === "visor" ? (
        <path d="M0-9l18 3v4H2z" fill={eyes ? INK : "#ff4b3a"} stroke-width="1.1" />
      ) : (
        <Eyes
          count={facing || looks.eyes !== 2 ? looks.eyes : 1}
          place={`${at(head.eye)} scale(${facing ? 0.8 : looks.head === "snout" || beaked ? 1 : 1.35})`}
          state={eyes}
        />
      )}
    </>
  );
}

function Eyes({ count, place, state }: { count: number; place: string; state: Bearing["eyes"] }) {
  return (
    <g transform={place} stroke-width="1">
      {Array.from({ length: count }, (_, index) => {
        const x = (index - (count - 1) / 2) * (count > 2 ? 6 : 10);
        const size = count > 2 ? 0.72 : 1;
        return (
          <g
            key={x}
            transform={`translate(${x} ${count > 2 ? -(index % 2) * 3 : 0}) scale(${x > 0 ? -size : size} ${size})`}
          >
            {state ? (
              <path
                d={state === "out" ? "m-3-3 6 6m0-6-6 6" : "m-4-3 7 3-7 2"}
                fill="none"
                stroke-width="1.8"
              />
            ) : (
              <>
                <path d="M-4-3 4.5.5Q3 4-1 3.500T-4-3z" fill="#ffe65c" />
                <path d="M.6-.6v2.600M-5-3.6 5 .2" stroke-width="1.7" />
              </>
            )}
          </g>
        );
      })}
    </g>
  );
}

export function Portrait({ looks }: { looks: Looks }) {
  return (
    <svg class="portrait" viewBox="-62 -64 116 116" aria-hidden="true">
      <Monster looks={looks} />
    </svg>
  );
}
