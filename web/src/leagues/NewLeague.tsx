import { useState } from "preact/hooks";
import { type Charter, leaguesApi } from "../api/leagues";
import { useUnderRules } from "../rules/inForce";
import { loadStock } from "../setup/stock";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { go, useTitle } from "../ui/route";
import { DAY, MINUTE } from "../ui/times";
import { type Battles, BattleTerms, NO_BATTLES, toCharter } from "./BattleTerms";
import { Cards } from "./Cards";
import { NameField, ScheduleFields } from "./Schedule";

const GAMES = {
  rampage: { name: "Rampage", text: "Each player brings a monster. About 15 minutes a game." },
  monstropot: { name: "Monstropot", text: "Paint pots on a chessboard. About 5 minutes a game." },
};
const USUAL = {
  name: "",
  game: "rampage",
  format: "swiss",
  round_seconds: 7 * DAY,
  late_entries: true,
  automatic: false,
  clock: { seconds: 2 * MINUTE, on_expiry: "forfeit" },
} as const;

export function NewLeague() {
  useTitle("New league");
  const [form, setForm] = useState<Charter>(USUAL);
  const [battles, setBattles] = useState<Battles>(NO_BATTLES);
  const change = (changes: Partial<Charter>) => setForm((last) => ({ ...last, ...changes }));
  const { data: stock, error } = useUnderRules(loadStock);
  const job = useJob();
  const rampage = form.game === "rampage";

  function create(event: Event) {
    event.preventDefault();
    const charter = { ...form, ...(rampage && stock && toCharter(battles, stock)) };
    job.run(async () => go("league", (await leaguesApi.create(charter)).id));
  }

  return (
    <main class="page narrow">
      <h1>New league</h1>
      <form class="stack sections" onSubmit={create}>
        <NameField schedule={form} onChange={change} />
        <Cards title="Game" options={GAMES} value={form.game} onChange={(game) => change({ game })} />
        <ScheduleFields schedule={form} onChange={change} />
        {rampage && stock && <BattleTerms stock={stock} battles={battles} onChange={setBattles} />}
        <Problem>{job.error || (rampage && error)}</Problem>
        <button type="submit" class="primary big" disabled={job.busy || (rampage && !stock)}>
          Create the league
        </button>
        <p class="faint">
          Next you get the link to send to players. You can still change the format once you see who has
          joined.
        </p>
      </form>
    </main>
  );
}
