import type { ComponentChildren } from "preact";

/** The most inches across or down that fit on both A4 and Letter. */
export const ROOM = 7.1;
const EDGE = 0.02; // for the outer half of a line

interface Props {
  name: string;
  width: number;
  height: number;
  /** Its origin is in the middle, and not at the top left. */
  centred?: boolean;
  children: ComponentChildren;
}

/** A drawing in which one unit is one inch on paper. */
export function Piece({ name, width, height, centred, children }: Props) {
  const [across, down] = [width + 2 * EDGE, height + 2 * EDGE];
  const corner = centred ? `${-across / 2} ${-down / 2}` : `${-EDGE} ${-EDGE}`;
  return (
    <svg
      role="img"
      aria-label={name}
      width={`${across}in`}
      height={`${down}in`}
      viewBox={`${corner} ${across} ${down}`}
    >
      {children}
    </svg>
  );
}

interface WordsProps {
  x?: number;
  y?: number;
  size: number;
  /** It is made smaller to fit in this. */
  room?: number;
  children: string | number;
}

export function Words({ x = 0, y = 0, size, room = ROOM, children }: WordsProps) {
  const fitted = Math.min(size, room / (0.62 * `${children}`.length));
  // Browsers lay out very small text badly, so it is written large and scaled down.
  return <text transform={`translate(${x} ${y}) scale(${fitted / 20})`}>{children}</text>;
}

/** Clockwise from the top. */
export const round = (radius: number, degrees: number): [number, number] => [
  radius * Math.sin((degrees * Math.PI) / 180),
  -radius * Math.cos((degrees * Math.PI) / 180),
];
