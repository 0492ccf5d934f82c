import { api, myMaps } from "../api/routes";
import type { MapPlan } from "../api/types";
import { useUnderRules } from "../rules/inForce";
import { RulesProvider } from "../rules/RuleLink";
import { RulesPicker } from "../rules/RulesPicker";
import { tableSize } from "../setup/form";
import { randomCity } from "../setup/MapChoice";
import { FileButton, readDocument } from "../ui/files";
import { Notice, Waiting } from "../ui/Notice";
import { go, useTitle } from "../ui/route";
import { Select } from "../ui/Select";
import { useShelf } from "../ui/useShelf";
import { Missing } from "../versions/Missing";
import { loadBench } from "../workshop/bench";
import { requiring } from "./Conditions";
import { Editor } from "./Editor";
import { MapPicture } from "./MapPicture";

export function MapsPage({ id }: { id: string }) {
  useTitle("Maps");
  const { data: bench, error } = useUnderRules(loadBench);
  const { items, change, reload, remove, notices } = useShelf(myMaps);
  if (!bench || (id && !items)) return <Waiting what="your maps" error={error} />;
  const size = tableSize(bench.rules, bench.library.standard);
  const kept = items?.find((item) => item.id === id);
  if (id && !kept)
    return (
      <Missing shelf={myMaps} id={id} onRestore={reload}>
        <Notice title="You have no such map" />
      </Missing>
    );
  if (kept) {
    return (
      <RulesProvider data={bench.books}>
        <main class="page">
          <h1>Map editor</h1>
          <RulesPicker />
          <Editor
            kept={kept}
            rules={bench.rules}
            standard={bench.library.standard}
            conditions={bench.books.rampage.conditions}
            kinds={bench.books.rampage.terrain.filter((entry) => entry.slug !== "landmark")}
          />
        </main>
      </RulesProvider>
    );
  }

  const begin = (load: () => Promise<MapPlan>) =>
    change(async () => go("maps", (await myMaps.add(await load()))[0]?.id ?? ""));
  const copy = (slug: string) =>
    begin(async () => {
      const plan = await api.map(slug, size);
      const { needs } = await api.checkMap(plan, bench.rules);
      return requiring({ ...plan, name: `My ${plan.name}` }, [...(plan.conditions ?? []), ...needs]);
    });
  const blank = async () => ({ name: "New map", description: "", buildings: [], terrain: [] });
  const starts = bench.library.maps.map(({ slug, name }) => [slug, name] as const);
  return (
    <main class="page">
      <h1>Your maps</h1>
      <RulesPicker />
      <div class="row">
        <button type="button" class="primary" onClick={() => begin(blank)}>
          New map
        </button>
        <button type="button" onClick={() => copy(randomCity())}>
          Generate a city
        </button>
        <Select
          bare
          label="Copy a built-in map"
          value=""
          options={[["", "Copy a built-in map…"], ...starts]}
          onChange={(slug) => slug && copy(slug)}
        />
        <FileButton label="Import a map" onFile={(file) => begin(() => readDocument("map", file))} />
      </div>
      {notices}
      {items?.length === 0 && (
        <p class="faint">You have no maps yet. Those that you make can be chosen on the set-up screen.</p>
      )}
      <ul class="plain tiles">
        {items?.map((item) => (
          <li key={item.id} class="card stack">
            <MapPicture plan={item.body} size={size} />
            <div class="row spread wraps">
              <a href={`#/maps/${item.id}`}>{item.body.name || "Unnamed map"}</a>
              <button type="button" class="small" onClick={() => remove(item)}>
                Delete
              </button>
            </div>
          </li>
        ))}
      </ul>
    </main>
  );
}
