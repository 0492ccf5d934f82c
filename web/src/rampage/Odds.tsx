import type { Preview, RampageView, Schemas } from "../api/types";
import { counted, percent, signed } from "../ui/words";
import { nameOf } from "./names";

type Attack = Schemas["AttackPreview"];

/** A target number with its reasons. */
export function sum([base, ...rest]: Schemas["Modifier"][]): string {
  const parts = rest.map(
    ({ reason, value }) =>
      `${reason.replace(/^(\w)(?=\S* [a-zD])/, (c) => c.toLowerCase())} ${signed(value)}`,
  );
  return [`${base?.reason} ${base?.value}`, ...parts].join(", ");
}

const unitOf = ({ target }: Attack) => (target.startsWith("b") ? "section" : "wound");

export function harmOf(attack: Attack): string {
  const { inflicts, shots } = attack;
  const volley = shots === null ? " a shot" : shots > 1 ? ` × ${shots} shots` : "";
  return inflicts > 0 ? counted(inflicts, unitOf(attack)) + volley : "no wounds";
}

export function priceOf({ energy, wounds }: Pick<Preview, "energy" | "wounds">): string {
  return [energy && `${energy}\u00a0power`, wounds && `${wounds} of its own wounds`]
    .filter(Boolean)
    .join(", ");
}

/** One attack's chance and wounds, and how the chance comes about. */
export function Odds({ view, attack }: { view: RampageView; attack: Attack }) {
  const { haymaker, buries } = attack;
  const under = buries?.map((id) => nameOf(view, id)).join(" and ");
  return (
    <p class="odds">
      <b class="chance">{percent(attack.chance)}</b>
      <b>
        {nameOf(view, attack.target)}: {harmOf(attack)}
        {buries && `, enough to bring it down${under && ` on ${under}`}`}
      </b>
      <small>
        {attack.target_number === null
          ? "A sure hit."
          : `Needs ${attack.target_number}: ${sum(attack.modifiers)}.`}
        {haymaker &&
          ` A haymaker on ${haymaker.roll}${haymaker.roll < 10 ? "+" : ""} does ${haymaker.inflicts}.`}
        {attack.expected > 0 && ` It loses ${+attack.expected.toFixed(1)} on average.`}
      </small>
    </p>
  );
}
