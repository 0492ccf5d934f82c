import { useState } from "preact/hooks";
import { api, type Kept, myRules } from "../api/routes";
import type { RuleEntry, Rules, Schemas } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { downloadDocument, FileButton, readDocument } from "../ui/files";
import { Check, NumberField, TextField } from "../ui/Inputs";
import { Problem, Waiting } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { useTitle } from "../ui/route";
import { useAutosave } from "../ui/useAutosave";
import { SourceTag } from "./Entry";
import { NewEnhancements } from "./NewEnhancements";
import { overridden, override } from "./overrides";

type Row = Schemas["RuleValue"] & { path: string[]; label: string };

async function load() {
  const [library, books, [kept]] = await Promise.all([api.library(), api.rules(), myRules.list()]);
  return { library, book: books.rampage, kept: kept ?? ((await myRules.add({}))[0] as Kept<Rules>) };
}

/** Every value that is not stated in the book, by chapter. */
function changeable({ settings, ...chapters }: Schemas["Rulebook"]): [string, Row[]][] {
  const general = new Set(settings.map(({ name, text }) => name + text));
  const rowsOf = (chapter: string, entry: RuleEntry) =>
    (entry.values ?? [])
      .filter(({ name, text, source }) => source !== "stated" && !general.has(name + text))
      .map((value) => ({
        ...value,
        path: [chapter, entry.slug, value.name],
        label: `${entry.name}: ${value.name}`,
      }));
  return [
    ["settings", settings.map((value) => ({ ...value, path: [value.name], label: value.name }))],
    ...Object.entries(chapters).map(([chapter, entries]): [string, Row[]] => [
      chapter,
      entries.flatMap((entry) => rowsOf(chapter, entry)),
    ]),
  ];
}

export function HouseRulesPage() {
  useTitle("House rules");
  const { data, error } = useLoaded(load);
  return data ? <HouseRules {...data} /> : <Waiting what="your house rules" error={error} />;
}

function HouseRules({ library, book, kept }: Awaited<ReturnType<typeof load>>) {
  const [rules, setRules, status] = useAutosave(kept.body, (next) => myRules.save(kept.id, next));
  const [search, setSearch] = useState("");
  const [changedOnly, setChangedOnly] = useState(false);
  const [replacing, setReplacing] = useState<Rules | null>(null);
  const verdict = useLoaded(() => api.checkRules(rules), JSON.stringify(rules));
  const job = useJob();
  const replace = (next: Rules) => (Object.keys(rules).length ? setReplacing(next) : setRules(next));
  const wanted = (row: Row) =>
    `${row.label} ${row.text}`.replaceAll("_", " ").toLowerCase().includes(search.toLowerCase()) &&
    (!changedOnly || overridden(rules, row.path) !== undefined);
  const refusal = verdict.data?.refusal;
  return (
    <main class="page">
      <div class="stack totals">
        <div class="row spread">
          <h1>House rules</h1>
          <span class="faint" role="status">
            {status}
          </span>
        </div>
        <Problem>
          {job.error ||
            verdict.error ||
            (refusal && `${refusal} Until that is put right, the standard rules apply.`)}
        </Problem>
      </div>
      <p>
        If you own Rampage's base book, type its values over ours. They apply to your workshop and to the
        battles that you set up from now on; a game keeps the rules that it began with. Lengths here are in
        inches.
      </p>
      <div class="row">
        <button type="button" onClick={() => job.run(() => downloadDocument("house-rules", rules))}>
          Export the file
        </button>
        <FileButton
          label="Import a file"
          onFile={(file) => job.run(async () => replace(await readDocument("rules", file)))}
        />
        <button type="button" onClick={() => replace({})}>
          Back to the standard rules
        </button>
      </div>
      <NewEnhancements
        fields={library.new_enhancement}
        tables={(rules.new_enhancements ?? []) as Rules[]}
        onChange={(tables) =>
          setRules(override(rules, ["new_enhancements"], tables.length ? tables : undefined))
        }
      />
      <div class="row bottom">
        <TextField label="Find a value" value={search} onChange={setSearch} />
        <Check checked={changedOnly} onChange={setChangedOnly}>
          Only those I have changed
        </Check>
      </div>
      {changeable(book).map(
        ([chapter, rows]) =>
          rows.some(wanted) && (
            <section key={chapter} class="stack">
              <h2>{chapter}</h2>
              <div class="card entries">
                {rows.filter(wanted).map((row) => (
                  <Value
                    key={row.label}
                    row={row}
                    chosen={overridden(rules, row.path)}
                    set={(value) => setRules(override(rules, row.path, value))}
                  />
                ))}
              </div>
            </section>
          ),
      )}
      {replacing && (
        <Dialog title="Replace your house rules?" onClose={() => setReplacing(null)}>
          <p>Those that you have now will be gone, unless you export them first.</p>
          <form method="dialog">
            <button type="submit" class="primary" onClick={() => setRules(replacing)}>
              Yes, replace them
            </button>
          </form>
        </Dialog>
      )}
    </main>
  );
}

function Value({ row, chosen, set }: { row: Row; chosen: unknown; set(value: unknown): void }) {
  const label = row.label.replaceAll("_", " ");
  return (
    <div class="row value">
      {typeof row.value === "boolean" ? (
        <Check
          checked={Boolean(chosen ?? row.value)}
          onChange={(on) => set(on === row.value ? undefined : on)}
        >
          <span class="unseen">{label}</span>
        </Check>
      ) : (
        <NumberField
          bare
          label={label}
          whole={false}
          value={chosen as number}
          placeholder={row.value}
          onChange={set}
        />
      )}
      <p class="grow">
        {chosen === undefined ? label : <b>{label}</b>} <SourceTag source={row.source} />{" "}
        <span class="faint">{row.text}</span>
      </p>
    </div>
  );
}
