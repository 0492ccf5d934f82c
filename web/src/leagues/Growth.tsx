import { useState } from "preact/hooks";
import type { Player } from "../api/leagues";
import { myMonsters } from "../api/routes";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Notice";
import { counted } from "../ui/words";
import { MonsterField } from "./MonsterField";
import { adoptRules, type Desk, useChange } from "./useLeague";

export function Growth({ desk, me }: { desk: Desk; me: Player }) {
  const [growing, setGrowing] = useState(false);
  const [grown, setGrown] = useState("");
  const { busy, error, run, change } = useChange(desk, () => setGrowing(false));
  const { monster, experience } = me;
  if (!monster || !experience) return null;
  const limit = (desk.league.terms.point_limit ?? 0) + experience;
  const spare = limit - (me.monster_points ?? 0);
  const edit = async () => {
    const tab = open() ?? window; // at once, or the browser takes it for a pop-up
    await adoptRules(desk.league);
    const [copy] = await myMonsters.add({ ...monster, experience });
    tab.location.href = new URL(`#/workshop/${copy?.id ?? ""}`, location.href).href;
  };
  return (
    <div class="row reported wraps">
      <p class="grow">
        {monster.name} has earned {experience} experience, and has {counted(Math.max(0, spare), "point")} to
        spend.
      </p>
      <button type="button" disabled={spare <= 0} onClick={() => setGrowing(true)}>
        Grow it
      </button>
      {growing && (
        <Dialog title={`Grow ${monster.name}`} onClose={() => setGrowing(false)}>
          <p>
            It may now cost {limit} points, and must keep all that it has. Add to a copy in the workshop, then
            come back and choose it here.
          </p>
          <button type="button" disabled={busy} onClick={() => run(edit)}>
            Open a copy in a new tab
          </button>
          <MonsterField desk={desk} label="The grown monster" named={monster.name} onChange={setGrown} />
          <Problem>{error}</Problem>
          <button
            type="button"
            class="primary"
            disabled={busy || !grown}
            onClick={() => change(() => desk.api.grow(me.id, grown))}
          >
            Lock it in
          </button>
        </Dialog>
      )}
    </div>
  );
}
