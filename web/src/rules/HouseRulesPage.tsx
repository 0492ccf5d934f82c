import { useState } from "preact/hooks";
import { api, myRules, rulesApi } from "../api/routes";
import type { Rules, Schemas } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { downloadDocument, FileButton, readDocument } from "../ui/files";
import { TextField } from "../ui/Inputs";
import { Problem, Waiting } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { useTitle } from "../ui/route";
import { Select } from "../ui/Select";
import { counted } from "../ui/words";
import { changes, withValue } from "../versions/changes";
import { EarlierVersions } from "../versions/EarlierVersions";
import { putInForce, rulesChanged, rulesInForce, useUnderRules } from "./inForce";
import { NewEnhancements } from "./NewEnhancements";
import { RulesPicker } from "./RulesPicker";
import { FIRST_NAME, useRulesDraft } from "./useRulesDraft";
import { LABELS, NEW, Values } from "./Values";

async function load() {
  const [library, inForce, sets] = await Promise.all([api.library(), rulesInForce(), myRules.list()]);
  const builtIn = { id: inForce.choice, body: inForce.rules, version: 0, saved: 0 };
  return { library, inForce, kept: sets.find(({ id }) => id === inForce.choice) ?? builtIn };
}

type Loaded = Awaited<ReturnType<typeof load>>;

export function HouseRulesPage() {
  useTitle("House rules");
  const { data, error } = useUnderRules(load);
  const [deleted, setDeleted] = useState<Schemas["InForce"] | null>(null);
  const job = useJob();
  if (!data) return <Waiting what="your house rules" error={error} />;
  const { inForce } = data;
  const remove = async () => {
    await myRules.remove(inForce.choice);
    setDeleted(inForce);
    rulesChanged();
  };
  const restore = async (id: string) => {
    await myRules.restore(id);
    await putInForce(id);
    setDeleted(null);
  };
  const begin = async () => {
    const name = `House rules ${inForce.options.filter(({ own }) => own).length + 1}`;
    const [added] = await myRules.add(withValue({ name }, ["extends"], inForce.rules.extends));
    await putInForce(added?.id ?? "");
  };
  return (
    <main class="page">
      <h1>House rules</h1>
      <p>
        If you own Rampage's base book, base a set on Classic and type the book's values over ours. The rules
        in force apply to your workshop and to the battles that you start from now on; a game keeps the rules
        that it began with. Lengths here are in inches.
      </p>
      <div class="row bottom">
        <div class="grow wraps">
          <RulesPicker editing />
        </div>
        <button type="button" onClick={() => job.run(begin)}>
          New set
        </button>
        {inForce.own && (
          <button type="button" onClick={() => job.run(remove)}>
            Delete this set
          </button>
        )}
      </div>
      <Problem>{job.error}</Problem>
      {deleted && (
        <p class="card row spread wraps">
          {deleted.title} has been deleted.
          <button type="button" onClick={() => job.run(() => restore(deleted.choice))}>
            Undo the delete
          </button>
        </p>
      )}
      <Editor key={inForce.choice} {...data} />
    </main>
  );
}

function Editor({ library, inForce, kept }: Loaded) {
  const { draft, change, discard, apply, applying, dialogs } = useRulesDraft(kept, inForce.own);
  const rules = draft.body;
  const checked = useLoaded(() => rulesApi.working(rules), JSON.stringify(rules));
  const base = `${(checked.data ?? inForce).rules.extends ?? ""}`;
  const books = useLoaded(() => api.rules(base), base);
  const [imported, setImported] = useState<Rules | null>(null);
  const job = useJob();
  const waiting = changes(draft.base, rules).length;
  const atRest = inForce.own ? "Saved" : `${inForce.title} is built in. Changing it makes a set of your own.`;
  const skipped = checked.data?.skipped ?? [];
  const tables = (Array.isArray(rules[NEW]) ? rules[NEW] : []) as Rules[];
  const set = (key: string, value: unknown) => change(withValue(rules, [key], value));
  const setTables = (next: Rules[]) => set(NEW, next.length ? next : undefined);
  const drop = (path: (string | number)[]) =>
    typeof path[1] === "number"
      ? setTables(tables.toSpliced(path[1], 1))
      : change(withValue(rules, path as string[], undefined));
  async function open(file: File) {
    const read = {
      name: file.name.replace(/\.\w+$/, "").slice(0, 60),
      ...(await readDocument<Rules>("rules", file)),
    };
    (waiting ? setImported : change)(read);
  }
  return (
    <div class="stack sections" inert={applying}>
      <div class="stack totals">
        <div class="row">
          <span class={waiting ? "grow" : "grow faint"} role="status">
            {applying ? "Applying…" : waiting ? `${counted(waiting, "change")}, not applied yet` : atRest}
          </span>
          <button
            type="button"
            class="primary"
            disabled={!waiting || job.busy}
            onClick={() => job.run(() => apply())}
          >
            Apply
          </button>
          {inForce.own && (
            <button type="button" disabled={job.busy} onClick={() => job.run(() => apply(true))}>
              Save as a new set
            </button>
          )}
          <button type="button" disabled={!waiting} onClick={discard}>
            Discard
          </button>
        </div>
        <Problem>{job.error || checked.error || books.error}</Problem>
        {skipped.slice(0, 2).map(({ path, text }) => (
          <p key={text} class="problem row spread" role="alert">
            <span class="grow">Skipped, while the rest apply: {text}</span>
            {path.length > 0 && (
              <button type="button" class="small" onClick={() => drop(path)}>
                Take it out
              </button>
            )}
          </p>
        ))}
        {skipped.length > 2 && <p class="faint">{skipped.length - 2} more are skipped.</p>}
      </div>
      <div class="row bottom">
        <TextField
          label="Title of this set"
          value={`${rules.name ?? ""}`}
          placeholder={FIRST_NAME}
          onChange={(name) => set("name", name || undefined)}
        />
        <Select
          label="Based on"
          value={books.data?.ruleset.name ?? ""}
          options={inForce.options.filter(({ own }) => !own).map(({ choice, title }) => [choice, title])}
          onChange={(name) => set("extends", name)}
        />
      </div>
      <div class="row">
        <button
          type="button"
          onClick={() => job.run(() => downloadDocument(`${rules.name ?? "house-rules"}`, rules))}
        >
          Export the file
        </button>
        <FileButton label="Import a file" onFile={(file) => job.run(() => open(file))} />
        <button type="button" onClick={() => change(labelsOf(rules))}>
          Clear every value
        </button>
        {inForce.own && <EarlierVersions shelf={myRules} id={kept.id} present={rules} onChoose={change} />}
      </div>
      <NewEnhancements fields={library.new_enhancement} tables={tables} onChange={setTables} />
      {books.data && <Values book={books.data.rampage} {...{ rules, skipped }} onChange={change} />}
      {imported && (
        <Dialog title="Drop your changes?" onClose={() => setImported(null)}>
          <p>The file takes the place of the changes that you have not applied yet.</p>
          <form method="dialog">
            <button type="submit" class="primary" onClick={() => change(imported)}>
              Yes, use the file
            </button>
          </form>
        </Dialog>
      )}
      {dialogs}
    </div>
  );
}

const labelsOf = (rules: Rules) =>
  Object.fromEntries(Object.entries(rules).filter(([key]) => LABELS.includes(key)));
