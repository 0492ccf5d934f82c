import "./workshop.css";
import { useState } from "preact/hooks";
import { type Kept, myMonsters } from "../api/routes";
import type { Assessment, Design } from "../api/types";
import { looksOfDesign } from "../art/looks";
import { Portrait } from "../art/Monster";
import { useUnderRules } from "../rules/inForce";
import { RulesPicker } from "../rules/RulesPicker";
import { Check, TextField } from "../ui/Inputs";
import { Waiting } from "../ui/Notice";
import { useLoaded } from "../ui/requests";
import { go, useTitle } from "../ui/route";
import { useShelf } from "../ui/useShelf";
import { copyOf } from "../versions/ConflictDialog";
import { hasDraft } from "../versions/drafts";
import { assessAll, loadBench, newForce, newMonster } from "./bench";
import { ExportMenu } from "./ExportMenu";
import { ImportDialog } from "./ImportDialog";

const FEW = 6; // monsters that need no search

const wordsOf = ({ name, kingdom, enhancements }: Design) =>
  [name, kingdom, ...enhancements.map((each) => each.enhancement.replaceAll("-", " "))]
    .join(" ")
    .toLowerCase();

export function WorkshopPage() {
  useTitle("Workshop");
  const { data: bench, error } = useUnderRules(loadBench);
  const { items = [], change, reload, remove, notices } = useShelf(myMonsters);
  const [left, setLeft] = useState<string[]>([]);
  const [search, setSearch] = useState("");
  const [importing, setImporting] = useState(false);
  const { data: assessed } = useLoaded(
    async () => {
      const all = bench
        ? await assessAll(
            items.map(({ body }) => body),
            bench.rules,
          )
        : [];
      return new Map(items.map(({ id }, index) => [id, all[index]]));
    },
    `${JSON.stringify(bench?.rules)} ${items.map(({ id, version }) => id + version)}`,
  );
  if (!bench) return <Waiting what="the workshop" error={error} />;

  const { roster, units } = bench.library;
  const begin = (design: Design) =>
    change(async () => go("workshop", (await myMonsters.add(design))[0]?.id ?? ""));
  const sought = items.length > FEW ? search.toLowerCase().split(/[\s,-]+/) : [];
  const shown = items.filter(({ body }) => sought.every((word) => wordsOf(body).includes(word)));
  const chosen = shown.filter(({ id }) => !left.includes(id));
  return (
    <main class="page">
      <h1>Workshop</h1>
      <div class="row">
        <button type="button" class="primary" onClick={() => begin(newMonster(bench))}>
          New monster
        </button>
        <button type="button" onClick={() => begin(newForce(units.at(-1) ?? ""))}>
          New military force
        </button>
        <button type="button" onClick={() => setImporting(true)}>
          Import
        </button>
        <span class="grow" />
        <a href="#/odds">Odds</a>
      </div>
      <RulesPicker />
      {notices}
      {!items.length && (
        <p class="faint">You have no monsters yet. Build one, or import those you already play with.</p>
      )}
      {items.length > FEW && (
        <div class="row bottom">
          <TextField label="Find by name, kingdom or enhancement" value={search} onChange={setSearch} />
          <button type="button" onClick={() => setLeft(chosen.length ? items.map(({ id }) => id) : [])}>
            {chosen.length ? "Tick none" : "Tick all"}
          </button>
        </div>
      )}
      {items.length > 0 && !shown.length && <p class="faint">None of your monsters fits those words.</p>}
      <ul class="plain tiles">
        {shown.map((item) => (
          <li key={item.id} class="card stack">
            <Tile item={item} assessment={assessed?.get(item.id)} />
            <div class="row">
              <Check
                checked={!left.includes(item.id)}
                onChange={(on) => setLeft(on ? left.filter((id) => id !== item.id) : [...left, item.id])}
              >
                <span class="unseen">Select {item.body.name}</span>
              </Check>
              <a class="button small" href={`#/new/rampage/${item.id}`}>
                Fight
              </a>
              <button
                type="button"
                class="small"
                onClick={() => change(() => myMonsters.add(copyOf(item.body)))}
              >
                Duplicate
              </button>
              <button type="button" class="small" onClick={() => remove(item)}>
                Delete
              </button>
            </div>
          </li>
        ))}
      </ul>
      {chosen.length > 0 && (
        <div class="row">
          <b>{chosen.length} ticked:</b>
          <a class="button" href={`#/print/${chosen.map(({ id }) => id)}`}>
            Print the roster
          </a>
          <ExportMenu name="roster" designs={chosen.map(({ body }) => body)} rules={bench.rules} />
        </div>
      )}
      <h2>Or start from a ready-made one</h2>
      <ul class="plain gallery">
        {roster.map(({ design, steps }) => (
          <li key={design.name}>
            <button
              type="button"
              aria-label={`Copy ${design.name}`}
              title={steps.length ? `Refitted for these rules: ${steps.join(", ")}.` : design.description}
              onClick={() => begin(design)}
            >
              <Portrait looks={looksOfDesign(design)} />
              {design.name}
              {steps.length > 0 && <span class="tag">refitted</span>}
            </button>
          </li>
        ))}
      </ul>
      {importing && (
        <ImportDialog
          bench={bench}
          onClose={() => setImporting(false)}
          onKeep={(designs) => myMonsters.add(...designs).then(reload)}
        />
      )}
    </main>
  );
}

function Tile({ item, assessment }: { item: Kept<Design>; assessment?: Assessment }) {
  return (
    <div class="row">
      <Portrait looks={looksOfDesign(item.body)} />
      <div class="grow wraps">
        <a href={`#/workshop/${item.id}`}>
          <b>{item.body.name || "Unnamed monster"}</b>
        </a>
        <p class="faint">
          {assessment &&
            `${assessment.points} points · ${assessment.problems.length ? "not legal yet" : "legal"}`}
          {hasDraft(item.id) && " · has changes that are not saved"}
        </p>
      </div>
    </div>
  );
}
