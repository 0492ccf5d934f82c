import { api, playable } from "../api/routes";
import type { Setup } from "../api/types";
import { ClockFields } from "../lobby/ClockFields";
import { SeatFields } from "../lobby/SeatFields";
import { startGame } from "../lobby/start";
import { useUnderRules } from "../rules/inForce";
import { RulesProvider } from "../rules/RuleLink";
import { SetupRules } from "../rules/SetupRules";
import { downloadDocument, FileButton, readDocument } from "../ui/files";
import { Problem, Waiting } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { useTitle } from "../ui/route";
import { type Form, fromSetup, tableSize, toSetup } from "./form";
import { freshForm, useKeptForm } from "./keptForm";
import { MapChoice } from "./MapChoice";
import { Monsters } from "./Monsters";
import { loadStock, type Stock } from "./stock";
import { Scenario, Toggles } from "./Variants";

/** `preset` is the id of a monster or map of the visitor's own to start with. */
export function SetupPage({ preset }: { preset: string }) {
  useTitle("New Rampage battle");
  const { data, error } = useUnderRules(loadStock);
  if (!data) return <Waiting what="the set-up screen" error={error} />;
  return (
    <RulesProvider data={data.books}>
      <SetupForm data={data} preset={preset} />
    </RulesProvider>
  );
}

function SetupForm({ data, preset }: { data: Stock; preset: string }) {
  const { library, books, rules: house, choices, maps } = data;
  const [form, setForm] = useKeptForm(data, preset);
  const change = (changes: Partial<Form>) => setForm((last) => ({ ...last, ...changes }));
  const { setup, players } = toSetup(form, house);
  const verdict = useLoaded(() => api.checkSetup(setup), JSON.stringify(setup));
  const job = useJob();
  const shared = { form, change, book: books.rampage };
  return (
    <main class="page">
      <div class="row spread">
        <h1>New Rampage battle</h1>
        <button type="button" onClick={() => setForm(freshForm(data))}>
          Start afresh
        </button>
      </div>
      <div class="columns">
        <div class="stack sections">
          <Monsters
            {...shared}
            choices={choices}
            player={(index, seat, onChange) => (
              <SeatFields {...{ index, seat, onChange }} bots={library.bots} />
            )}
          />
          <Scenario {...shared} standard={library.standard} />
          <Toggles {...shared} category="conditions" title="Conditions" />
          <Toggles {...shared} category="options" title="Optional rules" />
        </div>
        <aside class="stack">
          <MapChoice
            {...shared}
            builtIn={library.maps}
            mine={maps}
            size={tableSize(setup.rules, library.standard)}
          />
          <SetupRules {...{ form, change, choices }} usualMap={data.usualMap} />
          <ClockFields clock={form.clock ?? null} onChange={(clock) => change({ clock })} />
          <Problem>{job.error || verdict.error || verdict.data?.refusal}</Problem>
          <button
            type="button"
            class="primary big"
            disabled={job.busy || Boolean(verdict.data?.refusal)}
            onClick={() => job.run(() => startGame(setup, players, undefined, form.clock))}
          >
            Start the battle
          </button>
          <div class="row">
            <button
              type="button"
              class="grow"
              onClick={() => job.run(async () => downloadDocument("set-up", await playable(setup)))}
            >
              Export the set-up
            </button>
            <FileButton
              label="Import a set-up"
              onFile={(file) =>
                job.run(async () => setForm(fromSetup(await readDocument<Setup>("setup", file))))
              }
            />
          </div>
        </aside>
      </div>
    </main>
  );
}
