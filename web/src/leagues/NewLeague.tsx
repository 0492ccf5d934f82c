import { useState } from "preact/hooks";
import { type Charter, leaguesApi } from "../api/leagues";
import { ClockFields } from "../lobby/ClockFields";
import { useUnderRules } from "../rules/inForce";
import { loadStock } from "../setup/stock";
import { Check, NumberField, TextField } from "../ui/Inputs";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { go, useTitle } from "../ui/route";
import { Select } from "../ui/Select";
import { DAY, duration, HOUR, MINUTE } from "../ui/times";
import { type Battles, BattleTerms, NO_BATTLES, toCharter } from "./BattleTerms";
import { FORMATS } from "./words";

const GAMES = {
  rampage: { name: "Rampage", text: "Each player brings a monster. About 15 minutes a game." },
  monstropot: { name: "Monstropot", text: "Paint pots on a chessboard. About 5 minutes a game." },
};
const ROUND_TIMES = [30 * MINUTE, HOUR, 2 * HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY, 30 * DAY];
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
    const rounds = form.format === "swiss" ? form.rounds : null;
    const charter = { ...form, rounds, ...(rampage && stock && toCharter(battles, stock)) };
    job.run(async () => go("league", (await leaguesApi.create(charter)).id));
  }

  return (
    <main class="page narrow">
      <h1>New league</h1>
      <form class="stack sections" onSubmit={create}>
        <TextField
          label="Name of the league"
          placeholder="Thursday Night Monsters"
          value={form.name}
          onChange={(name) => change({ name })}
        />
        <Cards title="Game" options={GAMES} value={form.game} onChange={(game) => change({ game })} />
        <Cards
          title="Format"
          options={FORMATS}
          value={form.format}
          onChange={(format) => change({ format })}
        />
        <section class="stack">
          <h2>Pace</h2>
          <div class="card stack">
            <div class="row">
              <Select
                label="Time for each round"
                value={`${form.round_seconds}`}
                options={ROUND_TIMES.map((each) => [`${each}`, duration(each)])}
                onChange={(seconds) => change({ round_seconds: +seconds })}
              />
              {form.format === "swiss" && (
                <NumberField
                  label="Rounds"
                  placeholder="to suit"
                  value={form.rounds ?? undefined}
                  onChange={(rounds) => change({ rounds })}
                />
              )}
              <ClockFields clock={form.clock ?? null} onChange={(clock) => change({ clock })} />
            </div>
            <Check checked={Boolean(form.automatic)} onChange={(automatic) => change({ automatic })}>
              Start each round as soon as the last is over
            </Check>
            <Check checked={Boolean(form.late_entries)} onChange={(on) => change({ late_entries: on })}>
              Let players join after the start
            </Check>
          </div>
        </section>
        {rampage && stock && <BattleTerms stock={stock} battles={battles} onChange={setBattles} />}
        <Problem>{job.error || (rampage && error)}</Problem>
        <button type="submit" class="primary big" disabled={job.busy || (rampage && !stock)}>
          Create the league
        </button>
        <p class="faint">
          These terms are fixed once it is created. Next you get the link to send to players.
        </p>
      </form>
    </main>
  );
}

interface CardsProps<T extends string> {
  title: string;
  options: Record<T, { name: string; text: string }>;
  value: T;
  onChange(value: T): void;
}

function Cards<T extends string>({ title, options, value, onChange }: CardsProps<T>) {
  return (
    <fieldset class="league-cards">
      <legend>
        <h2>{title}</h2>
      </legend>
      {(Object.keys(options) as T[]).map((key) => (
        <label key={key} class="card">
          <input type="radio" name={title} checked={key === value} onChange={() => onChange(key)} />
          <b>{options[key].name}</b>
          <span class="faint">{options[key].text}</span>
        </label>
      ))}
    </fieldset>
  );
}
