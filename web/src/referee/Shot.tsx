import type { Schemas } from "../api/types";

const signed = (value: number) => (value < 0 ? `−${-value}` : `+${value}`);

/** A target number, with its reasons. */
export function Shot({ shot: { target, needs, reasons, effect } }: { shot: Schemas["Shot"] }) {
  const why = reasons.map(({ value, text }, index) => `${text} ${index ? signed(value) : value}`);
  return (
    <p class="shot">
      <b class="needs">{needs === null ? "Hit" : `${needs}+`}</b>
      <span>
        <b>{target}</b>
        {effect && `: ${effect[0]?.toLowerCase()}${effect.slice(1)}`}
        <span class="faint">{why.join(", ")}</span>
      </span>
    </p>
  );
}
