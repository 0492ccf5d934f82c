import { Fragment } from "preact";
import type { Figure, RampageView, Schemas } from "../../api/types";
import { looksOfFigure } from "../../art/looks";
import { Portrait } from "../../art/Monster";
import { whoHas } from "../../room/whoHas";
import { RuleLink, useRule } from "../../rules/RuleLink";
import type { Table } from "../../table/useTable";
import { Dialog } from "../../ui/Dialog";
import { groupName, groupOf, shortName, spoken } from "../names";
import { Track } from "./Track";

const STATISTICS = [
  ["distance", "Distance"],
  ["strength", "Strength"],
  ["dexterity", "Dexterity"],
  ["toughness", "Toughness"],
  ["natural_attacks", "Attacks"],
] as const;

interface Props {
  table: Table;
  view: RampageView;
  figure: Figure;
  onClose(): void;
}

export function statesOf(view: RampageView, figure: Figure): { rule: string; name: string }[] {
  return [
    ...(figure.prone ? [{ rule: "stand", name: "Prone" }] : []),
    ...(figure.flying ? [{ rule: "flight", name: "Flying" }] : []),
    ...view.effects.filter((effect) => effect.figure === figure.id),
  ];
}

/** A monster as it stands, with the rule of everything that it has or suffers. */
export function Sheet({ table, view, figure, onClose }: Props) {
  const standing = groupOf(view, figure).filter((each) => each.wounds);
  // Units differ, so the statistics are those of the one that is acting.
  const shown = standing.find((each) => each.id === table.state.decision?.figure) ?? standing[0] ?? figure;
  const teamed = view.figures.some((each) => each.side !== each.monster);
  return (
    <Dialog title={groupName(figure)} onClose={onClose}>
      <div class="row">
        <Portrait looks={looksOfFigure(view, shown)} />
        <p class="grow wraps">
          {view.names[figure.seat]} ({whoHas(table, figure.seat)}) · score&nbsp;<b>{figure.score}</b>
          {teamed && ` · team ${figure.side + 1}`}
          {figure.good && " · protects the city"}
          {figure.experience !== null && ` · ${figure.experience} experience earned`}
        </p>
      </div>
      <dl class="statistics">
        {STATISTICS.map(([key, name]) => (
          <div key={key}>
            <dt>{name}</dt>
            <dd>{shown[key]}</dd>
          </div>
        ))}
      </dl>
      {standing.map((each) => (
        <Fragment key={each.id}>
          <Track
            kind="wounds"
            name={standing.length > 1 ? shortName(each).replace(/^\d/, "No. $&") : "Wounds"}
            parts={[[each.wounds, each.max_wounds]]}
          />
          {statesOf(view, each).map(({ rule, name }) => (
            <Line key={rule + name} rule={rule} name={name} state />
          ))}
        </Fragment>
      ))}
      {figure.owned.map((owned) => (
        <Line key={owned.rule + owned.choice} rule={owned.rule} name={described(owned)} />
      ))}
    </Dialog>
  );
}

function Line({ rule, name, state }: { rule: string; name: string; state?: boolean }) {
  return (
    <p class={state ? "problem" : "wraps"}>
      <b>
        <RuleLink rule={rule}>{name}</RuleLink>
      </b>{" "}
      <span class="faint">{spoken(useRule(rule)?.text)}</span>
    </p>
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
