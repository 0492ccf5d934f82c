import type { Figure, Schemas } from "../../api/types";
import type { Looks } from "../../art/looks";
import { Monster } from "../../art/Monster";
import { Piece, round, Words } from "./Piece";

type Kit = Schemas["Kit"];

const boundaries = ({ front_arc, rear_arc }: Kit) =>
  [front_arc / 2, 180 - rear_arc / 2].flatMap((degrees) => [degrees, -degrees]);
const spokes = (angles: number[], from: number, to: number) =>
  angles.map((degrees) => `M${round(from, degrees)}L${round(to, degrees)}`).join("");

export function Base({ figure: { label, radius, side }, kit }: { figure: Figure; kit: Kit }) {
  return (
    <Piece centred name={`The base of ${label}`} width={2 * radius} height={2 * radius}>
      <circle class={`cut base seat-${side}`} r={radius} />
      <path class="mark" d={spokes(boundaries(kit), radius * 0.3, radius)} />
      <path transform={`scale(${radius})`} d="M0-.96l.16.24h-.32z" />
      <Words y={radius * 0.8} size={radius * 0.15}>
        rear
      </Words>
      <Words size={radius * 0.2} room={radius * 1.6}>
        {label}
      </Words>
    </Piece>
  );
}

export function Standee({ figure: { label, radius, side }, looks }: { figure: Figure; looks: Looks }) {
  const [width, height, foot] = [1.6 * radius, 1.9 * radius, 0.4 * radius];
  const half = height + foot;
  const face = (
    <>
      <g class="art" transform={`translate(0 ${height * 0.47}) scale(${width / 140})`}>
        <Monster looks={looks} />
      </g>
      <rect
        class={`band seat-${side}`}
        x={-width / 2}
        y={height * 0.88}
        width={width}
        height={height * 0.12}
      />
      <Words y={height * 0.94} size={height * 0.08} room={width * 0.95}>
        {label}
      </Words>
      <rect class="tab" x={-width / 2} y={height} width={width} height={foot} />
      <path class="fold" d={`M${-width / 2} ${height}h${width}`} />
    </>
  );
  // It lies on its side, to be no taller than its base.
  return (
    <Piece centred name={`The figure of ${label}`} width={2 * half} height={width}>
      <g transform="rotate(90)">{face}</g>
      <g transform="rotate(-90)">{face}</g>
      <path class="fold" d={`M0 ${-width / 2}v${width}`} />
      <rect class="cut" x={-half} y={-width / 2} width={2 * half} height={width} />
    </Piece>
  );
}

export function Token({ name, width, length }: { name: string; width: number; length: number }) {
  const lines = width < 1.5 ? name.split(" ").slice(0, 3) : [name];
  const size = Math.min(0.3, width * 0.17);
  return (
    <Piece centred name={name} width={length || width} height={width}>
      {length ? (
        <rect class="cut" x={-length / 2} y={-width / 2} width={length} height={width} />
      ) : (
        <circle class="cut" r={width / 2} />
      )}
      {lines.map((line, index) => (
        <Words key={line} y={(index - (lines.length - 1) / 2) * size * 1.1} size={size} room={width * 0.8}>
          {line}
        </Words>
      ))}
    </Piece>
  );
}

/** It goes under a base. Its rim is a clock, for random directions. */
export function FacingGuide({ kit }: { kit: Kit }) {
  const radius = 2.25;
  const hours = Array.from({ length: 12 }, (_, hour) => hour + 1);
  return (
    <Piece centred name="Facing guide" width={2 * radius} height={2 * radius}>
      <circle class="cut" r={radius} />
      <path class="mark" d={spokes(boundaries(kit), 0, radius)} />
      {[0.5, 1, 1.5].map((ring) => (
        <circle key={ring} class="faint-mark" r={ring} />
      ))}
      {["Front", "Side", "Rear", "Side"].map((name, quarter) => {
        const [x, y] = round(1.72, quarter * 90);
        return (
          <Words key={quarter} x={x} y={y} size={0.16}>
            {name}
          </Words>
        );
      })}
      {hours.map((hour) => {
        const [x, y] = round(radius - 0.16, hour * 30);
        return (
          <Words key={hour} x={x} y={y} size={0.14}>
            {hour}
          </Words>
        );
      })}
    </Piece>
  );
}
