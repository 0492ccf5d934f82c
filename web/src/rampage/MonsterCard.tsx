import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Figure, RampageView, Schemas } from "../api/types";
import { looksOfFigure } from "../art/looks";
import { Portrait } from "../art/Monster";
import { whoHas } from "../room/whoHas";
import { RuleLink, useSetting } from "../rules/RuleLink";
import type { Table } from "../table/useTable";
import { groupName, groupOf, shortName } from "./names";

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
  const standing = groupOf(view, figure).filter((each) => each.wounds);
  // Units differ, so the statistics are those of the one that is acting.
  const shown = standing.find((each) => each.id === table.state.decision?.figure) ?? standing[0];
  const teamed = view.figures.some((each) => each.side !== each.monster);
  const acting = view.turn === figure.monster;
  const powerLimit = useSetting("power_limit") ?? 0;
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // Only the list of cards scrolls: on a phone, scrollIntoView would take the board off the screen.
    if (!acting || !card.current?.parentElement) return;
    const { offsetTop, offsetHeight, parentElement: list } = card.current;
    list.scrollTop = Math.min(
      offsetTop,
      Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight),
    );
  }, [acting]);
  return (
    <section
      ref={card}
      class={`card stack player seat-${figure.side}`}
      aria-current={acting}
      aria-label={groupName(figure)}
    >
      <div class="row">
        <Portrait looks={looksOfFigure(view, shown ?? figure)} />
        <div class="grow">
          <h3>{groupName(figure)}</h3>
          <p class="faint">
            {view.names[figure.seat]} ({whoHas(table, figure.seat)}) · score&nbsp;<b>{figure.score}</b>
            {teamed && ` · team ${figure.side + 1}`}
            {figure.good && " · good"}
            {figure.experience !== null && ` · ${figure.experience} experience earned`}
          </p>
        </div>
      </div>
      {!shown ? (
        <b>Destroyed</b>
      ) : (
        <>
          {standing.map((each) => (
            <Fragment key={each.id}>
              <Track
                kind="wounds"
                name={standing.length > 1 ? shortName(each).replace(/^\d/, "No. $&") : "Wounds"}
                value={each.wounds}
                most={each.max_wounds}
              />
              <States view={view} figure={each} />
            </Fragment>
          ))}
          <Track kind="power" name="Power" value={figure.power} most={Math.max(powerLimit, figure.power)} />
          <dl class="statistics">
            {STATISTICS.map(([key, short, name]) => (
              <div key={key} title={name}>
                <dt>{short}</dt>
                <dd>{shown[key]}</dd>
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

function Track({ kind, name, value, most }: { kind: string; name: string; value: number; most: number }) {
  return (
    <div class={`track ${kind}`}>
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
