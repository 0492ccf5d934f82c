import type { Schemas } from "../../api/types";
import { length } from "../../ui/units";
import { Piece, ROOM, Words } from "./Piece";

const PART = 6;
const TAB = 0.5;

/** A ruler of that length and width, in parts that fit on a page. */
export function Strip({ name, inches, width }: { name: string; inches: number; width: number }) {
  const starts = Array.from({ length: Math.ceil(inches / PART) }, (_, part) => part * PART);
  return starts.map((start) => {
    const long = Math.min(PART, inches - start);
    const tab = start + long < inches ? TAB : 0;
    const marks = Array.from({ length: Math.floor(long) }, (_, inch) => inch + 1);
    return (
      <Piece key={start} name={`${name}, from ${length(start)}`} width={PART + TAB} height={width}>
        <rect class="tab" x={long} width={tab} height={width} />
        <rect class="cut" width={long + tab} height={width} />
        <path
          class="mark"
          d={marks.map((inch) => `M${inch} 0v${inch === long ? width : width * 0.3}`).join("")}
        />
        {marks.map((inch) => (
          <Words key={inch} x={inch - 0.24} y={0.12} size={0.11}>
            {length(start + inch)}
          </Words>
        ))}
        <Words x={long / 2} y={width * 0.68} size={0.15} room={long}>
          {`${name}, ${length(inches)}`}
        </Words>
      </Piece>
    );
  });
}

/** As much of the circle as fits on a page: all of it, a quarter to turn round the base, or one radius. */
export function Area({ name, reach, width }: Schemas["KitTemplate"]) {
  const [inner, outer] = [width / 2, width / 2 + reach];
  const title = `${name}, ${length(reach)}`;
  if (2 * outer <= ROOM)
    return (
      <Piece centred name={title} width={2 * outer} height={2 * outer}>
        <circle class="cut" r={outer} />
        <circle class="mark" r={inner} />
        <Words y={-inner - reach * 0.3} size={0.2} room={outer * 1.3}>
          {title}
        </Words>
      </Piece>
    );
  if (outer > ROOM) return <Strip name={`${name}: swing round the base`} inches={reach} width={0.75} />;
  const outline = `M${inner} 0H${outer}A${outer} ${outer} 0 0 1 0 ${outer}V${inner}A${inner} ${inner} 0 0 0 ${inner} 0z`;
  return (
    <Piece name={title} width={outer} height={outer}>
      <path class="cut" d={outline} />
      <Words x={outer * 0.45} y={outer * 0.4} size={0.25} room={outer * 0.7}>
        {title}
      </Words>
      <Words x={outer * 0.45} y={outer * 0.48} size={0.15}>
        Turn it round the base
      </Words>
    </Piece>
  );
}
