import "./rampage.css";
import type { ComponentChildren } from "preact";
import { seatApi } from "../api/routes";
import type { RampageView } from "../api/types";
import { Talk } from "../room/Talk";
import { RuleLink } from "../rules/RuleLink";
import { Prompt } from "../table/Prompt";
import type { Table } from "../table/useTable";
import { Actions } from "./Actions";
import { MonsterCard } from "./MonsterCard";
import { Orders } from "./Orders";
import { PlayTable } from "./PlayTable";
import { usePlan } from "./usePlan";

const PHASES = { movement: "movement", ranged: "ranged", close: "close combat", healing: "healing" };

interface Props {
  table: Table;
  view: RampageView;
  menu: ComponentChildren;
}

export function RampageScreen({ table, view, menu }: Props) {
  const { turn, seats } = table;
  const plan = usePlan(turn, view);
  const monsters = view.figures.filter((figure) => figure.id === `m${figure.monster}`);
  const everywhere = [...view.in_force, ...view.effects.filter((effect) => !effect.figure && !effect.at)];
  return (
    <>
      <div class="stage">
        <div class="row spread stage-bar">
          <b>{view.round ? `Round ${view.round} of ${view.rounds}` : "Deployment"}</b>
          <ol class="plain row grow phases" aria-label="Phases">
            {Object.entries(PHASES).map(([phase, name]) => (
              <li key={phase} class="tag" aria-current={phase === view.phase && !table.state.result}>
                {name}
              </li>
            ))}
          </ol>
          {menu}
        </div>
        <PlayTable table={table} view={view} plan={plan} />
      </div>
      <Prompt table={table}>{turn && plan && <Actions turn={turn} plan={plan} view={view} />}</Prompt>
      <div class="players stack">
        {monsters.map((figure) => (
          <MonsterCard key={figure.id} {...{ table, view, figure }} />
        ))}
        {seats.map((seat) => (
          <Orders
            key={seat}
            api={seatApi(table.id, seat)}
            title={seats.length > 1 ? `${view.names[seat]}'s reactions` : "Your reactions"}
            owned={monsters.flatMap((figure) => (figure.seat === seat ? figure.enhancements : [])).join()}
          />
        ))}
        <p class="row faint">
          In force:
          {everywhere.map(({ rule, name }) => (
            <RuleLink key={rule + name} rule={rule}>
              {name}
            </RuleLink>
          ))}
        </p>
      </div>
      <Talk table={table} />
    </>
  );
}
