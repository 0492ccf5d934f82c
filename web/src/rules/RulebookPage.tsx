import { useEffect, useState } from "preact/hooks";
import { Waiting } from "../ui/Notice";
import { useTitle } from "../ui/route";
import { loadBench } from "../workshop/bench";
import { Entry, SourceTag } from "./Entry";
import { chapters, matches } from "./entries";
import { useUnderRules } from "./inForce";
import { RuleChanges } from "./RuleChanges";
import { RulesPicker } from "./RulesPicker";

export function RulebookPage({ slug }: { slug?: string }) {
  useTitle("Rulebook");
  const { data: bench, error } = useUnderRules(loadBench);
  const data = bench?.books;
  const [search, setSearch] = useState("");
  useEffect(() => {
    if (slug) document.getElementById(`rule-${slug}`)?.scrollIntoView();
  }, [slug, Boolean(data)]);
  if (!data) return <Waiting what="the rulebook" error={error} />;
  const found = chapters(data)
    .map(({ title, entries }) => ({ title, entries: entries.filter((entry) => matches(entry, search)) }))
    .filter((chapter) => chapter.entries.length);
  return (
    <main class="page">
      <h1>Rulebook</h1>
      <p>
        Both games, in our own words. <SourceTag source="stated" /> is printed in the published rules,{" "}
        <SourceTag source="inferred" /> is our reading of them, and <SourceTag source="house" /> is our own.
        Rampage's base book was not available, so its core rules are a reconstruction.
      </p>
      <p>
        To print: one page each for <a href="#/reference/rampage">Rampage</a> and{" "}
        <a href="#/reference/monstropot">Monstropot</a>.
      </p>
      <RulesPicker />
      {data.rampage.changes.length > 0 && (
        <section class="card stack">
          <h2>How these rules differ from the classic ones</h2>
          <RuleChanges changes={data.rampage.changes} />
        </section>
      )}
      <label class="field">
        <span>Search the rules</span>
        <input type="search" value={search} onInput={(event) => setSearch(event.currentTarget.value)} />
      </label>
      <nav class="row" aria-label="Chapters">
        {found.map(({ title, entries }) => (
          <a key={title} class="button small" href={`#/rules/${entries[0]?.slug}`}>
            {title}
          </a>
        ))}
      </nav>
      {!found.length && <p role="status">No rule holds those words. Try fewer of them.</p>}
      {found.map(({ title, entries }) => (
        <section key={title} class="stack">
          <h2>{title}</h2>
          <div class="entries">
            {entries.map((entry) => (
              <article
                key={entry.slug}
                id={`rule-${entry.slug}`}
                class="card stack"
                aria-current={entry.slug === slug}
              >
                <h3>{entry.name}</h3>
                <Entry entry={entry} />
              </article>
            ))}
          </div>
        </section>
      ))}
    </main>
  );
}
