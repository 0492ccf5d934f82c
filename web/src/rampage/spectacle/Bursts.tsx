import type { ComponentChildren } from "preact";
import type { Point } from "../../api/types";
import { easeOut, pulse, span } from "../scene/motion";
import { INK, lit, oval, scatter, times } from "../scene/paint";

/** At a point of the picture. It shows while `t` is between 0 and 1. */
interface Burst {
  at: Point;
  t: number;
  size?: number;
  colour?: string;
}

function During({
  at,
  t,
  size = 1,
  fade = 0.6,
  children,
}: Burst & { fade?: number; children: ComponentChildren }) {
  if (t <= 0 || t >= 1) return null;
  return (
    <g transform={`translate(${at}) scale(${size})`} opacity={1 - span(t, fade, 1)}>
      {children}
    </g>
  );
}

const STAR = `M${times(22, (n) => {
  const [angle, far] = [(n * Math.PI) / 11, n % 2 ? 0.48 : 0.85 + ((n * 7) % 5) * 0.09];
  return `${(Math.cos(angle) * far).toFixed(2)} ${(Math.sin(angle) * far).toFixed(2)}`;
}).join("L")}z`;

export function Impact({ colour = "#ff7a2e", ...burst }: Burst) {
  const grown = easeOut(span(burst.t, 0, 0.3));
  const rays = times(9, (n) => {
    const [x, y] = [Math.cos(n * 0.7 + 0.3), Math.sin(n * 0.7 + 0.3)];
    const [from, to] = [0.9 + burst.t * 1.2, 1.2 + easeOut(burst.t) * 1];
    return `M${x * from} ${y * from}L${x * to} ${y * to}`;
  });
  return (
    <During {...burst}>
      <circle r={2 * grown} fill="url(#flash)" opacity={1 - burst.t} />
      <path d={rays.join("")} stroke="#fff6c8" stroke-width="0.1" />
      <g transform={`scale(${grown}) rotate(${burst.t * 14})`}>
        <path d={STAR} fill={colour} stroke={INK} stroke-width="0.05" />
        <path d={STAR} fill="#ffe65c" transform="scale(.72) rotate(12)" />
        <path d={STAR} fill="#fff" transform="scale(.42)" />
      </g>
    </During>
  );
}

/** A ring of clouds that rolls outward along the ground. */
export function Dust({ colour = "#e3d5c0", ...burst }: Burst) {
  const out = easeOut(burst.t);
  const puffs = (grow: number, up: number) =>
    times(11, (n) => {
      const [angle, bulk] = [n * 0.571, 0.28 + ((n * 5) % 4) * 0.06];
      return oval(
        Math.cos(angle) * (0.4 + out * 0.8) - up,
        Math.sin(angle) * (0.22 + out * 0.4) - out * 0.25 - up,
        bulk * (0.25 + out * 0.85) * grow,
      );
    }).join("");
  return (
    <During {...burst} fade={0.45}>
      <path d={puffs(1, 0)} fill={lit(colour, 0.8)} />
      <path d={puffs(0.78, 0.07)} fill={lit(colour, 1.05)} />
    </During>
  );
}

export function Fireball(burst: Burst) {
  const { t } = burst;
  const out = easeOut(span(t, 0, 0.6));
  const balls = (grow: number, rise: number) =>
    times(8, (n) =>
      oval(
        Math.cos(n * 0.9) * out * 0.55 * grow,
        Math.sin(n * 0.9) * out * 0.45 * grow - 0.3 - t * rise,
        (0.4 + (n % 3) * 0.08) * out * grow,
      ),
    ).join("");
  return (
    <During {...burst} fade={0.65}>
      <circle r={2.2 * out} fill="url(#firelight)" />
      <ellipse
        rx={1.7 * easeOut(t)}
        ry={0.95 * easeOut(t)}
        fill="none"
        stroke="#fff3c8"
        stroke-width={0.14 * (1 - t)}
      />
      <path d={balls(1.1, 0.8)} fill="#3b2c34" />
      <path d={balls(1 - span(t, 0.5, 1) * 0.6, 0.55)} fill="#f4501e" />
      <path d={balls(0.72 - span(t, 0.4, 0.9) * 0.6, 0.45)} fill="#ffb02e" />
      <path d={balls(0.45 - span(t, 0.2, 0.8) * 0.45, 0.35)} fill="#fff8d8" />
    </During>
  );
}

/** Pieces that fly up and fall. */
export function Debris({ colour = "#b59a88", ...burst }: Burst) {
  const [{ t }, next] = [burst, scatter("debris")];
  const pieces = times(14, () => {
    const [x, y] = [(next() - 0.5) * 4.6 * t, -(2 + next() * 3.5) * t + 5.5 * t * t];
    const [big, turn] = [0.1 + next() * 0.17, next() * 6 + t * 9];
    return `M${times(4, (n) => `${x + Math.cos(turn + n * 1.45) * big} ${y + Math.sin(turn + n * 1.45) * big}`).join("L")}z`;
  });
  return (
    <During {...burst} fade={0.8}>
      <path d={pieces.join("")} fill={colour} stroke={INK} stroke-width="0.04" />
    </During>
  );
}

/** Three claw marks. */
export function Slash({ way, ...burst }: Burst & { way: number }) {
  return (
    <During {...burst}>
      <path
        d="M-1.2-1.300Q.9-.9 1.1 1.3.5-.4-1.2-1.300zM-1.4-.7Q.3-.4.5 1.4 0 0-1.4-.7zM-.7-1.700Q1.4-1.3 1.6.8 1.1-.9-.7-1.700z"
        transform={`scale(${way} 1) rotate(${-50 + 60 * easeOut(span(burst.t, 0, 0.4))})`}
        fill="#fff"
        stroke={INK}
        stroke-width="0.04"
      />
    </During>
  );
}

/** Glints that rise, or with a negative size, sink. */
export function Sparkles({ colour = "#fff", ...burst }: Burst) {
  const next = scatter("sparkles");
  const glints = times(10, () => {
    const [x, y, start] = [(next() - 0.5) * 3.2, 1.6 - next() * 2.4 - burst.t * 1.8, next() * 0.4];
    const r = 0.38 * pulse(burst.t, start, start + 0.6);
    return `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}z`;
  });
  return (
    <During {...burst} fade={0.95}>
      <path d={glints.join("")} fill={colour} stroke="#fff" stroke-width="0.04" />
    </During>
  );
}

/** Rings that spread, flattened by `squash` if they are on the ground. */
export function Rings({ colour = "#fff", squash = 1, ...burst }: Burst & { squash?: number }) {
  return (
    <During {...burst} fade={0.9}>
      {times(3, (n) => {
        const out = span(burst.t, n * 0.15, 0.7 + n * 0.15);
        return (
          <ellipse
            key={n}
            rx={out}
            ry={out * squash}
            fill="none"
            stroke={colour}
            stroke-width={(0.32 * (1 - out)) / (burst.size ?? 1)}
          />
        );
      })}
    </During>
  );
}

/** A guard that flares as a blow glances off it. */
export function Shield({ colour = "#8ae8ff", ...burst }: Burst) {
  return (
    <During {...burst}>
      <path
        d="M0-1 .8-.7Q.85.6 0 1.1-.85.6-.8-.7z"
        transform={`scale(${0.7 + 0.3 * easeOut(span(burst.t, 0, 0.3))})`}
        fill={colour}
        fill-opacity=".6"
        stroke="#fff"
        stroke-width="0.1"
      />
    </During>
  );
}
