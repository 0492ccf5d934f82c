import type { Schemas } from "../api/types";
import { counted, percent, signed } from "../ui/words";

/** A target number with its reasons. */
export function sum([base, ...rest]: Schemas["Modifier"][]): string {
  const parts = rest.map(
    ({ reason, value }) =>
      `${reason.replace(/^(\w)(?=\S* [a-zD])/, (c) => c.toLowerCase())} ${signed(value)}`,
  );
  return [`${base?.reason} ${base?.value}`, ...parts].join(", ");
}

export function Odds({ name, attack }: { name: string; attack: Schemas["AttackPreview"] | null }) {
  return (
    <span class="odds">
      <span class="row spread">
        <b>{name}</b>
        {attack && <b>{attack.target_number === null ? "Sure hit" : `${percent(attack.chance)} to hit`}</b>}
      </span>
      {attack && (
        <small>
          {attack.target_number !== null && `Needs ${attack.target_number}: ${sum(attack.modifiers)}. `}
          {attack.wounds > 0 && `${counted(attack.wounds, "wound")} a hit.`}
        </small>
      )}
    </span>
  );
}
