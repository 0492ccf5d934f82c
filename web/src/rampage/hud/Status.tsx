import type { RampageView } from "../../api/types";
import { RuleLink } from "../../rules/RuleLink";
import type { Table } from "../../table/useTable";

const PHASES = { movement: "move", ranged: "shoot", close: "fight", healing: "heal" };
const FAR_OFF = 50; // rounds: a limit that is only there so that every game ends

/** The round, the phase, and the rules and weather that hold for everyone. */
export function Status({ table, view }: { table: Table; view: RampageView }) {
  const everywhere = [...view.in_force, ...view.effects.filter((effect) => !effect.figure && !effect.at)];
  const fallen = view.buildings.filter((building) => !building.sections).length;
  const limit = view.rounds - view.round > FAR_OFF ? "" : ` of ${view.rounds}`;
  return (
    <section class="panel status" aria-label="The round">
      <b class="round">{view.round ? `Round ${view.round}${limit}` : "Deployment"}</b>
      <ol class="plain phases" aria-label="Phases">
        {Object.entries(PHASES).map(([phase, name]) => (
          <li key={phase} aria-current={phase === view.phase && !table.state.result}>
            {name}
          </li>
        ))}
      </ol>
      <ul class="plain in-force" aria-label="In force">
        {everywhere.map(({ rule, name }) => (
          <li key={rule + name}>
            <RuleLink rule={rule}>{name}</RuleLink>
          </li>
        ))}
        {fallen > 0 && (
          <li class="fallen">
            {fallen} of {view.buildings.length} buildings down
          </li>
        )}
      </ul>
    </section>
  );
}
