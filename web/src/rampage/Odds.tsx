import type { Preview, Schemas } from "../api/types";
import { counted, percent, signed } from "../ui/words";

type Attack = Schemas["AttackPreview"];

/** A target number with its reasons. */
export function sum([base, ...rest]: Schemas["Modifier"][]): string {
  const parts = rest.map(
    ({ reason, value }) =>
      `${reason.replace(/^(\w)(?=\S* [a-zD])/, (c) => c.toLowerCase())} ${signed(value)}`,
  );
  return [`${base?.reason} ${base?.value}`, ...parts].join(", ");
}

export function harmOf({ wounds, shots }: Attack): string {
  const volley = shots === null ? " a shot" : shots > 1 ? ` × ${shots} shots` : "";
  return wounds > 0 ? counted(wounds, "wound") + volley : "no wounds";
}

export function priceOf({ energy, wounds }: Pick<Preview, "energy" | "wounds">): string {
  return [energy && `${energy}\u00a0power`, wounds && `${wounds} of its own wounds`]
    .filter(Boolean)
    .join(", ");
}

/** One attack's chance and wounds, and how the chance comes about. */
export function Odds({ name, attack }: { name: string; attack: Attack }) {
  return (
    <p class="odds">
      <b class="chance">{percent(attack.chance)}</b>
      <b>
        {name}: {harmOf(attack)}
      </b>
      <small>
        {attack.target_number === null
          ? "A sure hit."
          : `Needs ${attack.target_number}: ${sum(attack.modifiers)}.`}
        {attack.expected > 0 && ` It loses ${+attack.expected.toFixed(1)} on average.`}
      </small>
    </p>
  );
}
