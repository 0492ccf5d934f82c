import { useState } from "preact/hooks";
import { labApi } from "../api/routes";
import type { Schemas } from "../api/types";
import { matches } from "../rules/entries";
import { RuleLink } from "../rules/RuleLink";
import { Check, TextField } from "../ui/Inputs";
import { useAnswer } from "../ui/requests";
import { Select } from "../ui/Select";
import { inUnits } from "../ui/units";
import { capital } from "../ui/words";
import { type Bought, Flaws, gathered, type Part } from "./parts";

const spread = (bought: Bought[]) => bought.flatMap(({ purchase, count }) => Array(count).fill(purchase));

export function Owned({ bench, design, assessment, change }: Part) {
  const bought = gathered(design);
  const prices = assessment?.prices ?? [];
  return (
    <section class="card stack" aria-label="Its enhancements">
      <h2>Its enhancements</h2>
      {!bought.length && <p class="faint">None yet. Add some from the list below.</p>}
      {bought.map(({ purchase, count }, index) => {
        const slug = purchase.enhancement;
        const entry = bench.books.rampage.enhancements.find((each) => each.slug === slug);
        const { choices, most = 1 } = assessment?.enhancements[slug] ?? {};
        const name = entry?.name ?? slug;
        const set = (changes: object, times = count) =>
          change({
            enhancements: spread(bought.with(index, { purchase: { ...purchase, ...changes }, count: times })),
          });
        const choice = purchase.choice ?? "";
        const cost = design.enhancements.reduce(
          (sum, each, at) =>
            sum + (each.enhancement === slug && (each.choice ?? "") === choice ? (prices[at] ?? 0) : 0),
          0,
        );
        return (
          <div key={`${slug} ${index}`} class="stack">
            <div class="row purchase">
              <b class="grow">
                <RuleLink rule={slug}>{name}</RuleLink> {count > 1 && `×${count}`}{" "}
                {entry?.enforced === false && <span class="tag">not enforced</span>}
              </b>
              {prices.length === design.enhancements.length && (
                <span class="faint">
                  {cost} pts
                  {entry?.printed_points != null &&
                    `, printed at ${entry.printed_points}${count > 1 ? " each" : ""}`}
                </span>
              )}
              {choices && (
                <Select
                  bare
                  label={`What ${name} applies to`}
                  value={choice}
                  options={
                    choices.some(([value]) => value === choice) ? choices : [[choice, "Choose…"], ...choices]
                  }
                  onChange={(next) => set({ choice: next })}
                />
              )}
              <input
                aria-label={`Your name for ${name}`}
                placeholder="Rename"
                size={10}
                maxLength={60}
                value={purchase.label ?? ""}
                onInput={(event) => set({ label: event.currentTarget.value })}
              />
              {most > 1 && (
                <button
                  type="button"
                  class="small"
                  aria-label={`One more ${name}`}
                  disabled={count >= most}
                  onClick={() => set({}, count + 1)}
                >
                  +
                </button>
              )}
              <button
                type="button"
                class="small"
                aria-label={`Remove ${name}`}
                onClick={() => set({}, count - 1)}
              >
                {count > 1 ? "−" : "Remove"}
              </button>
            </div>
            <Flaws assessment={assessment} about={slug} />
          </div>
        );
      })}
      <Flaws assessment={assessment} about="enhancements" />
    </section>
  );
}

function Worth({ of }: { of?: Schemas["Worth"] }) {
  if (!of) return null;
  const [low = 0, high = 0] = of.interval;
  return (
    <span class="tag">
      worth {Math.round(of.worth) + 0} ± {Math.round((high - low) / 2)}
    </span>
  );
}

export function Catalogue({ bench, design, assessment, change }: Part) {
  const [filter, setFilter] = useState({ search: "", kind: "", type: "", affordable: false });
  const { data: measured } = useAnswer(() => labApi.worths(bench.rules), JSON.stringify(bench.rules));
  const all = bench.books.rampage.enhancements;
  const any = (key: "kind" | "type") => [
    ["", `Any ${key}`] as const,
    ...[...new Set(all.map((entry) => entry[key] ?? ""))]
      .sort()
      .map((word) => [word, capital(word)] as const),
  ];
  const spare = assessment ? assessment.limit - assessment.points : 0;
  const found = all
    .map((entry) => ({ entry, offer: assessment?.enhancements[entry.slug] }))
    .filter(
      ({ entry }) =>
        matches(entry, filter.search) &&
        [entry.kind, ""].includes(filter.kind) &&
        [entry.type, ""].includes(filter.type),
    )
    .filter(({ offer }) => !filter.affordable || (offer?.cost ?? 0) <= spare);
  const named = ({ entry }: (typeof found)[number]) =>
    +entry.name.toLowerCase().includes(filter.search.toLowerCase());
  return (
    <section class="card stack" aria-label="Add an enhancement">
      <h2>Add an enhancement</h2>
      <div class="row bottom">
        <TextField
          label="Search"
          value={filter.search}
          onChange={(search) => setFilter({ ...filter, search })}
        />
        <Select
          bare
          label="Kind"
          value={filter.kind}
          options={any("kind")}
          onChange={(kind) => setFilter({ ...filter, kind })}
        />
        <Select
          bare
          label="Type"
          value={filter.type}
          options={any("type")}
          onChange={(type) => setFilter({ ...filter, type })}
        />
        <Check checked={filter.affordable} onChange={(affordable) => setFilter({ ...filter, affordable })}>
          Affordable
        </Check>
      </div>
      {measured?.worths.length ? (
        <p class="faint">
          “Worth” is what each gave in bots' games under these rules
          {measured.study && (
            <>
              , by <a href={`#/study/${measured.study}`}>your study</a>
            </>
          )}
          . A player may make more of one, and so may a good pairing.
        </p>
      ) : null}
      {!found.length && <p class="faint">No enhancement fits. Loosen the search or a filter.</p>}
      <ul class="plain catalogue">
        {found
          .toSorted((a, b) => named(b) - named(a))
          .map(({ entry, offer }) => {
            const had = design.enhancements.filter((each) => each.enhancement === entry.slug);
            const choice = offer?.next_choice ?? "";
            const outdated = !offer || (choice !== "" && had.some((each) => each.choice === choice));
            const full = offer?.choices ? had.length > 0 && !choice : had.length >= (offer?.most ?? 1);
            const add = () =>
              change({
                enhancements: [...design.enhancements, { enhancement: entry.slug, choice, label: "" }],
              });
            return (
              <li key={entry.slug}>
                <div class="row">
                  <b>
                    <RuleLink rule={entry.slug}>{entry.name}</RuleLink>
                  </b>
                  <span class="faint grow">
                    {entry.kind}, {entry.type}
                    {entry.energy ? `, ${entry.energy} energy` : ""}
                    {entry.enforced === false && ", not enforced"}
                    {entry.printed_points != null && `, printed at ${entry.printed_points} pts`}
                  </span>
                  <Worth of={measured?.worths.find(({ name }) => name === entry.name)} />
                  <button type="button" class="small" disabled={full || outdated} onClick={add}>
                    {full ? "Owned" : offer ? `Add: ${offer.cost} pts` : "Add"}
                    <span class="unseen">, {entry.name}</span>
                  </button>
                </div>
                <p class="faint">{inUnits(entry.text)}</p>
              </li>
            );
          })}
      </ul>
    </section>
  );
}
