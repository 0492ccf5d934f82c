const COUNTABLE = 20; // more boxes than this are drawn as a bar
const ICONS = { wounds: "M6 11.5 1 6A3 3 0 0 1 6 2.5 3 3 0 0 1 11 6z", power: "M8 0 1.5 7H5l-1 5 6.5-7H7z" };

interface Props {
  kind: "wounds" | "power";
  name: string;
  /** What is left and the most, for each figure that it stands for. */
  parts: [number, number][];
}

export function Track({ kind, name, parts }: Props) {
  const total = (side: 0 | 1) => parts.reduce((sum, part) => sum + part[side], 0);
  return (
    <div class={`track ${kind}`} title={name}>
      <span class="what">{name}</span>
      <svg viewBox="0 0 12 12" aria-hidden="true">
        <path d={ICONS[kind]} />
      </svg>
      <span class={total(1) > COUNTABLE ? "boxes solid" : "boxes"}>
        {parts.map(([value, most], part) => (
          <span key={part} style={{ flex: most }}>
            {Array.from({ length: most }, (_, index) => (
              <i key={index} class={index < value ? "full" : ""} />
            ))}
          </span>
        ))}
      </span>
      <b>{total(0)}</b>
    </div>
  );
}
