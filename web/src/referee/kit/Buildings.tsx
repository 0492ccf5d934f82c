import type { RampageView, Schemas } from "../../api/types";
import { length } from "../../ui/units";
import { Piece, ROOM, Words } from "./Piece";

const TAB = 0.25;
const [LOWEST, HIGHEST] = [0.5, 1.25];
const HALF_ACROSS = 3.5; // with room between the two
const HALF_A_PAGE = 4.8;

/** One that is too large for a page comes as several blocks, to stand side by side. */
export function Building({ number, name, size, sections }: Schemas["KitBuilding"]) {
  const [columns = 1, rows = 1] = size.map((side) => Math.ceil(side / (ROOM - 2 * LOWEST)));
  const [width = 0, depth = 0] = [size[0] / columns, size[1] / rows].sort((a, b) => b - a);
  // The walls are as high as lets two fit across a page, or else down it.
  const paired = width + 2 * LOWEST <= HALF_ACROSS;
  const spare = paired ? HALF_ACROSS - width : Math.min(ROOM - width, HALF_A_PAGE - depth);
  const wall = Math.max(LOWEST, Math.min(HIGHEST, spare / 2));
  const side = (across: number, from: number, tabs: boolean) => (
    <g transform={`translate(${-across / 2} ${from / 2})`}>
      {tabs && (
        <path
          class="cut tab"
          d={`M0 0l${-TAB} ${TAB}V${wall - TAB}L0 ${wall}M${across} 0l${TAB} ${TAB}V${wall - TAB}L${across} ${wall}`}
        />
      )}
      <path class="cut" d={tabs ? `M0 ${wall}H${across}` : `M0 0V${wall}H${across}V0`} />
      <path class="fold" d={`M0 0H${across}${tabs ? `V${wall}M0 0V${wall}` : ""}`} />
      {Array.from({ length: Math.floor(wall / 0.3) }, (_, floor) => (
        <path key={floor} class="windows" d={`M0.15 ${0.2 + floor * 0.28}H${across - 0.1}`} />
      ))}
    </g>
  );
  return Array.from({ length: columns * rows }, (_, part) => (
    <Piece key={part} centred name={`Building ${number}`} width={width + 2 * wall} height={depth + 2 * wall}>
      {[0, 90, 180, 270].map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          {turn % 180 ? side(depth, width, false) : side(width, depth, true)}
        </g>
      ))}
      <Words y={-depth * 0.1} size={Math.min(0.9, depth * 0.45)}>
        {number}
      </Words>
      <Words y={depth * 0.28} size={0.14} room={width * 0.9}>
        {`${name && `${name}, `}${sections} sections`}
      </Words>
    </Piece>
  ));
}

/** Where everything goes. It alone is not to scale. */
export function Plan({ view: { size, buildings, terrain } }: { view: RampageView }) {
  const across = 5.5;
  const scale = across / size;
  const at = ([x = 0, y = 0]: number[]) => [x * scale, (size - y) * scale] as const;
  const lines = Array.from({ length: Math.ceil(size / 6) - 1 }, (_, line) => (line + 1) * 6 * scale);
  return (
    <Piece name="The plan of the table" width={across} height={across + 0.3}>
      <path
        class="faint-mark"
        d={lines.map((line) => `M${line} 0V${across}M0 ${across - line}H${across}`).join("")}
      />
      <rect class="mark" width={across} height={across} />
      {terrain.map(({ name, points, radius }, index) => {
        const spots = points.map(at);
        const [x, y] = [0, 1].map(
          (axis) => spots.reduce((sum, spot) => sum + (spot[axis] ?? 0), 0) / spots.length,
        );
        return (
          <g key={index}>
            {radius ? (
              <circle class="mark tab" cx={x} cy={y} r={radius * scale} />
            ) : (
              <polygon class="mark tab" points={spots.join(" ")} />
            )}
            <Words x={x} y={y} size={0.11}>
              {name}
            </Words>
          </g>
        );
      })}
      {buildings.map(({ id, at: centre, size: [width, depth] }, index) => {
        const [x, y] = at(centre);
        return (
          <g key={id}>
            <rect
              class="mark roof"
              x={x - (width * scale) / 2}
              y={y - (depth * scale) / 2}
              width={width * scale}
              height={depth * scale}
            />
            <Words x={x} y={y} size={0.16}>
              {index + 1}
            </Words>
          </g>
        );
      })}
      <Words x={across / 2} y={across + 0.17} size={0.13}>
        {`The table is ${length(size)} across, and each square ${length(6)}. The first side starts here.`}
      </Words>
    </Piece>
  );
}
