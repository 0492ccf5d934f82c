import type { RampageView, Schemas } from "../api/types";
import { onScreen, outlines } from "./geometry";

export type Ground = Pick<RampageView, "size" | "buildings" | "terrain">;

// Each kind of terrain has a pattern as well as a colour, drawn on a tile 2 inches square.
const TEXTURES: Record<string, [string, string, string]> = {
  rubble: ["#9a8f80", "#5f564b", "M.2.3h.5l-.1.4H.3zM1.2 1l.5.2-.2.5-.4-.2zM.4 1.4l.3.1-.2.3z"],
  "burning-rubble": [
    "#8a5a3c",
    "#ff9d2e",
    "M.5 1Q0 .6.5 0q.1.4.300.5Q.9.9.5 1zM1.5 1.9Q1 1.5 1.5 1q.5.6 0 .9z",
  ],
  forest: ["#6fa45a", "#2f6b34", "M.5.1.9.9H.1zM1.5 1.1l.4.8h-.8z"],
  jungle: [
    "#3d7d45",
    "#17491f",
    "M.5.9Q0 .5.1.1.5.3.5.6.5.2.9.1 1 .5.5.9zM1.5 1.9q-.5-.4-.4-.8.4.2.4.5 0-.4.4-.5.1.4-.4.8z",
  ],
  swamp: ["#6b7a4a", "#39431f", "M.4.9V.3h.1v.6zM.6.9.8.4l.1.050-.2.450zM1 1.5h.8v.1H1z"],
  water: [
    "#5aa2d6",
    "#d6eeff",
    "M0 .6q.25-.3.5 0t.5 0v.12q-.25.3-.5 0t-.5 0zM1 1.5q.25-.3.5 0t.5 0v.12q-.25.3-.5 0t-.5 0z",
  ],
  ice: ["#d9f1f7", "#8fc6d9", "M.2.9.9.2l.07.070-.7.7zM1.2 1.7l.4-.4.070.07-.4.4z"],
  lava: ["#d8431c", "#ffd23c", "M.1.5Q.6 0 1 .6.6.4.1.5zM1 1.5q.5-.5.9.1-.4-.2-.9-.1z"],
  cliffs: ["#7a6553", "#40332a", "M0 .9.5.1 1 .9.5.5zM1 1.9l.5-.8.5.8-.5-.4z"],
  cloud: ["#f4f7fb", "#cfd9e6", "M.2.8q.3-.6.7 0Q.5.5.2.8zM1.1 1.7q.3-.6.7 0-.4-.3-.7 0z"],
  "storm-cloud": ["#626a7c", "#ffe35c", "M1 .3.6 1.1h.35L.8 1.7l.6-.9h-.35l.25-.5z"],
};

export function Scenery({ size, buildings, terrain }: Ground) {
  const lines = Array.from({ length: Math.ceil(size / 6) - 1 }, (_, index) => (index + 1) * 6);
  const sky = !buildings.length && terrain.some(({ kind }) => kind.endsWith("cloud"));
  return (
    <g>
      <defs>
        {Object.entries(TEXTURES).map(([kind, [ground, ink, marks]]) => (
          <pattern key={kind} id={`terrain-${kind}`} width="2" height="2" patternUnits="userSpaceOnUse">
            <rect width="2" height="2" fill={ground} />
            <path d={marks} fill={ink} />
          </pattern>
        ))}
      </defs>
      <rect class={sky ? "ground sky" : "ground"} y={-size} width={size} height={size} />
      <path class="grid" d={lines.map((at) => `M${at} 0V${-size}M0 ${-at}H${size}`).join("")} />
      <Streets buildings={buildings} size={size} />
      {terrain.map((piece, index) => (
        <Piece key={index} piece={piece} index={index} />
      ))}
      {buildings.map(
        (building) => building.sections > 0 && <Building key={building.id} building={building} />,
      )}
    </g>
  );
}

/** Only for the look: a street is open ground. */
function Streets({ buildings, size }: Omit<Ground, "terrain">) {
  const within = (inches: number) => Math.max(0, Math.min(size, inches));
  const ring = (out: number) =>
    buildings
      .map(({ at: [x, y], size: [w, h] }) => {
        const [west, east] = [within(x - w / 2 - out), within(x + w / 2 + out)];
        return `M${west} ${-within(y - h / 2 - out)}H${east}V${-within(y + h / 2 + out)}H${west}z`;
      })
      .join("");
  return (
    <g class="streets">
      <path class="tarmac" d={ring(1.9)} />
      <path class="lane" d={ring(1.15)} />
      <path class="pavement" d={ring(0.4)} />
    </g>
  );
}

function Piece({
  piece: { kind, name, points, radius },
  index,
}: {
  piece: Schemas["TerrainView"];
  index: number;
}) {
  const [x = 0, y = 0] = points[0] ?? [];
  return (
    <g class="piece" data-piece={index} fill={kind in TEXTURES ? `url(#terrain-${kind})` : "#8888"}>
      <title>{name}</title>
      {radius ? <circle cx={x} cy={-y} r={radius} /> : <path d={outlines([points])} />}
    </g>
  );
}

function Building({ building }: { building: Schemas["BuildingView"] }) {
  const { id, name, at, size, sections, max_sections } = building;
  const [w, h] = size;
  const ruin = 1 - sections / max_sections;
  const wall = Math.min(h / 2.4, 0.25 + sections / 8); // it sinks as it crumbles
  const storeys = Math.max(1, Math.floor(wall / 0.36));
  const floors = Array.from({ length: storeys }, (_, floor) => h / 2 - ((floor + 0.5) * wall) / storeys);
  const bite = Math.min(w, h) * (0.15 + ruin * 0.6);
  const cracks = [
    `M${w / 2 - bite} ${-h / 2}l${bite * 0.2} ${bite * 0.5} ${bite * 0.4} ${bite * 0.1} ${bite * 0.4} ${bite * 0.5}V${-h / 2}z`,
    ruin > 0.4
      ? `M${-w / 2} ${h / 2 - bite}l${bite * 0.5} ${bite * 0.3} ${bite * 0.3} ${bite * 0.7}H${-w / 2}z`
      : "",
  ];
  return (
    <g
      class={`building ${building.landmark ? "landmark" : `style-${+id.slice(1) % 3}`}`}
      data-id={id}
      transform={`translate(${onScreen(at)})`}
    >
      <title>{`${name}: ${sections} of ${max_sections} sections, Toughness ${building.toughness}`}</title>
      <rect class="wall" x={-w / 2} y={-h / 2} width={w} height={h} />
      <rect class="roof" x={-w / 2} y={-h / 2} width={w} height={h - wall} />
      <path class="windows" d={floors.map((y) => `M${-w / 2 + 0.2} ${y}h${w - 0.4}`).join("")} />
      {ruin > 0 && (
        <>
          <path
            class="crack"
            d={`M${w / 2 - bite * 0.7} ${-h / 2 + bite * 0.5}l${-w * 0.12} ${h * 0.2} ${w * 0.1} ${h * 0.1} ${-w * 0.15} ${h * ruin * 0.35}`}
          />
          <path class="ruin" d={cracks.join("")} />
          <g class="smoke" transform={`translate(${w / 2 - bite / 2} ${-h / 2})`}>
            {[0, 1, 2].map((puff) => (
              <circle key={puff} cx={puff * 0.25} cy={-puff * 0.4} r={(0.2 + puff * 0.1) * (0.7 + ruin)} />
            ))}
          </g>
        </>
      )}
      <text class="sections" y={0.35 - wall / 2}>
        {sections}
      </text>
      <text class="id" x={-w / 2 + 0.12} y={-h / 2 + 0.58}>
        {building.landmark ? `${id} landmark` : id}
      </text>
    </g>
  );
}
