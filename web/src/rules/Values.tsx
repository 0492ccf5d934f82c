import { useState } from "preact/hooks";
import type { RuleEntry, Rules, Schemas } from "../api/types";
import { Check, NumberField, TextField } from "../ui/Inputs";
import { changes, labelOf, valueAt, withValue } from "../versions/changes";
import { SourceTag } from "./Entry";

export const NEW = "new_enhancements";
export const LABELS = ["name", "description", "extends"];

type Row = Schemas["RuleValue"] & { path: string[]; label: string };

/** Every value that is not stated in the book, by chapter. */
function changeable({ settings, changes: _, ...chapters }: Schemas["Rulebook"]): [string, Row[]][] {
  const general = new Set(settings.map(({ name, text }) => name + text));
  const rowsOf = (chapter: string, entry: RuleEntry) =>
    (entry.values ?? [])
      .filter(({ name, text, source }) => source !== "stated" && !general.has(name + text))
      .map((value) => ({
        ...value,
        // A printed price that a ruleset has changed can only be changed again in the same way.
        path:
          value.name === "points" && entry.printed_points !== undefined
            ? ["prices", entry.slug]
            : [chapter, entry.slug, value.name],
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

interface Props {
  /** Of the ruleset that the rules extend. */
  book: Schemas["Rulebook"];
  rules: Rules;
  skipped: Schemas["Skipped"][];
  onChange(rules: Rules): void;
}

export function Values({ book, rules, skipped, onChange }: Props) {
  const [search, setSearch] = useState("");
  const [changedOnly, setChangedOnly] = useState(false);
  const wanted = (row: Row) =>
    `${row.label} ${row.text}`.replaceAll("_", " ").toLowerCase().includes(search.toLowerCase()) &&
    (!changedOnly || valueAt(rules, row.path) !== undefined);
  const chapters = changeable(book);
  const shown = new Set([
    NEW,
    ...LABELS,
    ...chapters.flatMap(([, rows]) => rows.map(({ path }) => `${path}`)),
  ]);
  const others = changes({}, rules).filter(({ path }) => !shown.has(`${path}`));
  return (
    <>
      {others.length > 0 && (
        <section class="stack">
          <h2>Also in this set</h2>
          <p class="faint">
            These have no field here. To change one, export the file, edit it and import it.
          </p>
          {others.map(({ path, after }) => (
            <p key={`${path}`} class="row spread wraps">
              {labelOf(path)}: {JSON.stringify(after).slice(0, 200)}
              <button type="button" class="small" onClick={() => onChange(withValue(rules, path, undefined))}>
                Take it out
              </button>
            </p>
          ))}
        </section>
      )}
      <div class="row bottom">
        <TextField label="Find a value" value={search} onChange={setSearch} />
        <Check checked={changedOnly} onChange={setChangedOnly}>
          Only those I have changed
        </Check>
      </div>
      {chapters.map(
        ([chapter, rows]) =>
          rows.some(wanted) && (
            <section key={chapter} class="stack">
              <h2>{chapter}</h2>
              <div class="card entries">
                {rows.filter(wanted).map((row) => (
                  <Value
                    key={row.label}
                    row={row}
                    chosen={valueAt(rules, row.path)}
                    skipped={skipped.some(({ path }) => `${path}` === `${row.path}`)}
                    set={(value) => onChange(withValue(rules, row.path, value))}
                  />
                ))}
              </div>
            </section>
          ),
      )}
    </>
  );
}

function Value(props: { row: Row; chosen: unknown; skipped: boolean; set(value: unknown): void }) {
  const { row, chosen, skipped, set } = props;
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
        {skipped && <span class="tag state">skipped</span>} <span class="faint">{row.text}</span>
      </p>
    </div>
  );
}
