import type { Figure, RampageView, Schemas } from "../api/types";
import { Portrait } from "../art/Monster";
import { whoHas } from "../room/whoHas";
import { RuleLink } from "../rules/RuleLink";
import type { Table } from "../table/useTable";
import { counted } from "../ui/words";
import { looksOfFigure } from "./Figures";

const STATISTICS = [
  ["distance", "Dist", "Distance"],
  ["strength", "Str", "Strength"],
  ["dexterity", "Dex", "Dexterity"],
  ["toughness", "Tough", "Toughness"],
  ["natural_attacks", "Attacks", "Natural attacks"],
] as const;

interface Props {
  table: Table;
  view: RampageView;
  figure: Figure;
}

export function MonsterCard({ table, view, figure }: Props) {
  const all = view.figures.filter((each) => each.monster === figure.monster);
  const others = all.filter((each) => each !== figure && each.wounds);
  const teamed = view.figures.some((each) => each.side !== each.monster);
  return (
    <section
      class={`card stack player seat-${figure.side}`}
      aria-current={view.turn === figure.monster}
      aria-label={figure.label}
    >
      <div class="row">
        <Portrait looks={looksOfFigure(view, figure)} />
        <div class="grow">
          <h3>{figure.label}</h3>
          <p class="faint">
            {view.names[figure.seat]} ({whoHas(table, figure.seat)}) · score <b>{figure.score}</b>
            {teamed && ` · team ${figure.side + 1}`}
            {figure.good && " · good"}
            {figure.experience !== null && ` · ${figure.experience} experience earned`}
          </p>
        </div>
      </div>
      {all.every((each) => !each.wounds) ? (
        <b>Destroyed</b>
      ) : (
        <>
          <Track name="Wounds" value={figure.wounds} most={figure.max_wounds} />
          <Track name="Power" value={figure.power} most={Math.max(10, figure.power)} />
          <States view={view} figure={figure} />
          {others.map((other) => (
            <div key={other.id} class="row faint">
              {other.label} ({other.id}): {counted(other.wounds, "wound")}
              <States view={view} figure={other} />
            </div>
          ))}
          <dl class="statistics">
            {STATISTICS.map(([key, short, name]) => (
              <div key={key} title={name}>
                <dt>{short}</dt>
                <dd>{figure[key]}</dd>
              </div>
            ))}
          </dl>
          <ul class="plain row owned">
            {figure.owned.map((owned) => (
              <li key={owned.rule + owned.choice}>
                <RuleLink rule={owned.rule}>{described(owned)}</RuleLink>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

function described({ name, label, choice, count, uses_left }: Schemas["OwnedView"]): string {
  const notes = [
    label && name,
    choice,
    uses_left !== null ? `${uses_left} left` : count > 1 && `×${count}`,
  ].filter(Boolean);
  return (label || name) + (notes.length ? ` (${notes.join(", ")})` : "");
}

function Track({ name, value, most }: { name: string; value: number; most: number }) {
  return (
    <div class={`track ${name.toLowerCase()}`}>
      <span>{name}</span>
      <span class="boxes">
        {Array.from({ length: most }, (_, index) => (
          <i key={index} class={index < value ? "full" : ""} />
        ))}
      </span>
      <b>{value}</b>
    </div>
  );
}

function States({ view, figure }: { view: RampageView; figure: Figure }) {
  const states = [
    ...(figure.prone ? [{ rule: "stand", name: "Prone" }] : []),
    ...(figure.flying ? [{ rule: "flight", name: "Flying" }] : []),
    ...view.effects.filter((effect) => effect.figure === figure.id),
  ];
  return states.length ? (
    <p class="row">
      {states.map(({ rule, name }) => (
        <b key={rule + name} class="tag state">
          <RuleLink rule={rule}>{name}</RuleLink>
        </b>
      ))}
    </p>
  ) : null;
}
