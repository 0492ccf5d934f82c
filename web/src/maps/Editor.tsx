import "./maps.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { api, type Kept, myMaps } from "../api/routes";
import type { MapPlan, Point, RuleEntry, Rules, Schemas, Standard } from "../api/types";
import { ARROWS } from "../rampage/geometry";
import { Scenery } from "../rampage/Scenery";
import { useViewport } from "../rampage/useViewport";
import { tableSize } from "../setup/form";
import { downloadDocument } from "../ui/files";
import { Check, TextField } from "../ui/Inputs";
import { Problem } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { Select } from "../ui/Select";
import { useAutosave } from "../versions/useAutosave";
import { Conditions, requiring } from "./Conditions";
import { added, BUILDING, handles, type Item, itemsOf, moved, removed, resized } from "./editing";
import { History } from "./history";
import { Inspector } from "./Inspector";
import { groundOf } from "./MapPicture";

function itemAt(element: Element): Item | null {
  const { id, piece } = element.closest<SVGElement>("[data-id], [data-piece]")?.dataset ?? {};
  if (id) return { list: "buildings", index: +id.slice(1) };
  return piece ? { list: "terrain", index: +piece } : null;
}

interface Props {
  kept: Kept<MapPlan>;
  kinds: RuleEntry[];
  conditions: RuleEntry[];
  rules: Rules;
  standard: Standard;
}

export function Editor(props: Props) {
  const { data, error } = useLoaded(() => api.checkMap(props.kept.body, props.rules));
  return data ? <Drawing {...props} limits={data.limits} /> : <Problem>{error}</Problem>;
}

function Drawing({
  kept,
  kinds,
  conditions,
  rules,
  standard,
  limits,
}: Props & { limits: Schemas["MapLimits"] }) {
  const size = tableSize(rules, standard);
  const [plan, setPlan, status] = useAutosave(myMaps, kept);
  const history = useMemo(() => new History(plan), []);
  history.edit(plan); // an earlier version that is brought back can be undone too
  const [selected, select] = useState<Item | null>(null);
  const item = selected && plan[selected.list][selected.index] ? selected : null;
  const [travels, setTravels] = useState(0);
  const [tool, setTool] = useState({ kind: BUILDING, round: false });
  const job = useJob();
  const verdict = useLoaded(() => api.checkMap(plan, rules), JSON.stringify([plan, rules]));
  const { needs = [], refusal } = verdict.data ?? {};
  const list = tool.kind === BUILDING ? "buildings" : "terrain";
  const full = plan[list].length >= limits[list];

  function edit(next: MapPlan, run?: unknown) {
    if (history.edit(next, run)) setPlan(next);
  }
  function travel(step: () => MapPlan) {
    const [before, next] = [history.present, step()];
    if (next === before) return;
    setPlan(next);
    setTravels((count) => count + 1);
    if (next.buildings.length + next.terrain.length !== before.buildings.length + before.terrain.length)
      select(null);
  }
  function place(at: Point) {
    if (!tool.kind || full) return select(null);
    const [next, fresh] = added(plan, tool.kind, tool.round, at, size);
    edit(next);
    select(fresh);
  }
  function remove() {
    if (item) edit(removed(plan, item));
    select(null);
  }

  const { svgProps } = useViewport(size, {
    tap(at, target) {
      if (target.matches("[data-corner]")) return;
      if (itemAt(target)) select(itemAt(target));
      else place(at);
    },
    grab(from, target) {
      const [corner, grabbed] = [target.getAttribute("data-corner"), itemAt(target)];
      if (corner && item) return (at) => edit(resized(plan, item, +corner, at, size), from);
      if (!grabbed) return null;
      select(grabbed);
      return ([x, y]) => edit(moved(plan, grabbed, [x - from[0], y - from[1]], size), from);
    },
  });

  function pressed(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (step && item) edit(moved(plan, item, [step[0] / 2, step[1] / 2], size));
    else if (event.key === "Delete" || event.key === "Backspace") remove();
    else if (event.key === "Escape") select(null);
    else return;
    event.preventDefault();
  }

  useEffect(() => {
    function shortcut(event: KeyboardEvent) {
      const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
      if ((key !== "z" && key !== "y") || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      travel(key === "y" || event.shiftKey ? history.redo : history.undo);
    }
    addEventListener("keydown", shortcut);
    return () => removeEventListener("keydown", shortcut);
  });

  const things = itemsOf(plan, kinds);
  const needed = conditions.filter(({ slug }) => needs.includes(slug));
  return (
    <div class="columns">
      <div class="field-frame editor">
        <svg
          class="board battlefield"
          role="application"
          aria-label="The map. Arrow keys move the selection, Delete removes it, and Escape lets it go."
          tabindex={0}
          onKeyDown={pressed}
          {...svgProps}
        >
          <Scenery {...groundOf(plan, size)} />
          {item &&
            handles(plan, item).map(([x, y], corner) => (
              <circle key={corner} class="corner" data-corner={corner} cx={x} cy={-y} r="0.45" />
            ))}
        </svg>
      </div>
      <aside class="stack">
        <div class="row">
          <button type="button" disabled={!history.canUndo} onClick={() => travel(history.undo)}>
            Undo
          </button>
          <button type="button" disabled={!history.canRedo} onClick={() => travel(history.redo)}>
            Redo
          </button>
          {status}
        </div>
        <TextField
          label="Map's name"
          most={limits.name}
          value={plan.name}
          onChange={(name) => edit({ ...plan, name }, "name")}
        />
        <TextField
          label="Description"
          most={limits.description}
          value={plan.description}
          onChange={(description) => edit({ ...plan, description }, "description")}
        />
        <div class="card stack">
          <div class="row bottom">
            <Select
              label="Place"
              value={tool.kind}
              options={[
                [BUILDING, "Building"],
                ...kinds.map(({ slug, name }) => [slug, name] as const),
                ["", "Nothing"],
              ]}
              onChange={(kind) => setTool({ ...tool, kind })}
            />
            <Check
              checked={tool.round}
              disabled={!tool.kind || tool.kind === BUILDING}
              onChange={(round) => setTool({ ...tool, round })}
            >
              Round
            </Check>
            <button type="button" disabled={!tool.kind || full} onClick={() => place([size / 2, size / 2])}>
              Add
            </button>
          </div>
          <p class="faint">
            {full
              ? `A map may have ${limits[list]} ${list === "terrain" ? "pieces of terrain" : list} at most.`
              : "Click open ground to place one. Drag a thing to move it, or its handles to resize it."}
          </p>
        </div>
        {things.length > 0 && (
          <div class="card stack">
            <div class="row bottom spread selection">
              <Select
                label="Selected"
                value={item ? `${item.list}${item.index}` : ""}
                options={[["", "Nothing"], ...things.map(({ key, name }) => [key, name] as const)]}
                onChange={(key) => select(things.find((thing) => thing.key === key) ?? null)}
              />
              {item && (
                <button type="button" onClick={remove}>
                  Delete
                </button>
              )}
            </div>
            {item && (
              <Inspector
                key={`${item.list}${item.index} ${travels}`}
                {...{ plan, item, kinds, limits }}
                onChange={edit}
              />
            )}
          </div>
        )}
        <Problem>{job.error || refusal}</Problem>
        {needed.map(({ slug, name }) => (
          <button
            key={slug}
            type="button"
            onClick={() => edit(requiring(plan, [...(plan.conditions ?? []), slug]))}
          >
            Require {name}
          </button>
        ))}
        <Conditions plan={plan} entries={conditions} onChange={edit} />
        <div class="row">
          <a class="button primary grow" href={`#/new/rampage/${kept.id}`}>
            Play on it
          </a>
          <button type="button" onClick={() => job.run(() => downloadDocument(plan.name || "map", plan))}>
            Export the map
          </button>
        </div>
      </aside>
    </div>
  );
}
