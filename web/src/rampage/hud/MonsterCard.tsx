import { useState } from "preact/hooks";
import type { Figure, RampageView } from "../../api/types";
import { looksOfFigure } from "../../art/looks";
import { Portrait } from "../../art/Monster";
import { useSetting } from "../../rules/RuleLink";
import type { Table } from "../../table/useTable";
import { groupName, groupOf } from "../names";
import { Sheet, statesOf } from "./Sheet";
import { Track } from "./Track";

const PLACES = ["1st", "2nd", "3rd"];

interface Props {
  table: Table;
  view: RampageView;
  figure: Figure;
  /** It goes on the far side of the round. */
  late: boolean;
}

/** What must always be in sight of a monster. Pressing it opens the rest. */
export function MonsterCard({ table, view, figure, late }: Props) {
  const [open, setOpen] = useState(false);
  const group = groupOf(view, figure).filter((each) => each.role !== "copy");
  const standing = group.filter((each) => each.wounds);
  const powerLimit = useSetting("power_limit") ?? 0;
  const place = view.order.indexOf(figure.monster);
  const states = [...new Set(standing.flatMap((each) => statesOf(view, each).map((state) => state.name)))];
  const name = groupName(figure);
  return (
    <section
      class={`panel monster seat-${figure.side} ${late ? "late" : ""} ${standing.length ? "" : "out"}`}
      aria-current={view.turn === figure.monster}
      aria-label={name}
    >
      <Portrait looks={looksOfFigure(view, standing[0] ?? figure)} />
      <button type="button" class="name" title={`${name}: open its sheet`} onClick={() => setOpen(true)}>
        <span>{name}</span>
      </button>
      <b class="score">
        <small>score </small>
        {figure.score}
      </b>
      <Track
        kind="wounds"
        name="Wounds"
        parts={(standing.length ? standing : [figure]).map((each) => [each.wounds, each.max_wounds])}
      />
      <Track kind="power" name="Power" parts={[[figure.power, Math.max(powerLimit, figure.power)]]} />
      <p class="states">
        {place >= 0 && standing.length > 0 && (
          <span class="tag place" title="Its place in this round's order">
            {PLACES[place] ?? `${place + 1}th`}
            <span class="unseen"> to play</span>
          </span>
        )}
        {(standing.length ? states : ["Destroyed"]).map((state) => (
          <span key={state} class="tag state" title={state}>
            {state}
          </span>
        ))}
      </p>
      {open && <Sheet {...{ table, view, figure }} onClose={() => setOpen(false)} />}
    </section>
  );
}
