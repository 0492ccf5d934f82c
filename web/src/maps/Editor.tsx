import "./maps.css";
import { useRef, useState } from "preact/hooks";
import { api, type Kept, myMaps } from "../api/routes";
import type { MapPlan, Point, RuleEntry, Rules, Standard } from "../api/types";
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
import { added, handles, type Item, moved, removed, resized } from "./editing";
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
  rules: Rules;
  standard: Standard;
}

export function Editor({ kept, kinds, rules, standard }: Props) {
  const size = tableSize(rules, standard);
  const [plan, setPlan, status] = useAutosave(myMaps, kept);
  const history = useRef({ past: [] as MapPlan[], future: [] as MapPlan[] }).current;
  const [item, select] = useState<Item | null>(null);
  const [tool, setTool] = useState({ kind: "building", round: false });
  const job = useJob();
  const verdict = useLoaded(
    () => api.checkSetup({ game: "rampage", map: plan, rules }),
    JSON.stringify([plan, rules]),
  );

  /** A whole drag is one step of undo: its later changes replace its first. */
  function edit(next: MapPlan, from = plan) {
    if (history.past.at(-1) !== from) history.past.push(from);
    history.future = [];
    setPlan(next);
  }
  function travel(from: MapPlan[], to: MapPlan[]) {
    const next = from.pop();
    if (!next) return;
    to.push(plan);
    setPlan(next);
    select(null);
  }
  function place(at: Point) {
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
      if (itemAt(target) || item) select(itemAt(target));
      else place(at);
    },
    grab(from, target) {
      const [corner, grabbed] = [target.getAttribute("data-corner"), itemAt(target)];
      if (corner && item) return (at) => edit(resized(plan, item, +corner, at, size), plan);
      if (!grabbed) return null;
      select(grabbed);
      return ([x, y]) => edit(moved(plan, grabbed, [x - from[0], y - from[1]], size), plan);
    },
  });

  function pressed(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (step && item) edit(moved(plan, item, [step[0] / 2, step[1] / 2], size));
    else if (event.key === "Delete" || event.key === "Backspace") remove();
    else if (event.key === "z" && (event.ctrlKey || event.metaKey)) travel(history.past, history.future);
    else return;
    event.preventDefault();
  }

  return (
    <div class="columns">
      <div class="field-frame editor">
        <svg
          class="board battlefield"
          role="application"
          aria-label="The map. Arrow keys move the selection, and Delete removes it."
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
        <TextField label="Map's name" value={plan.name} onChange={(name) => edit({ ...plan, name })} />
        <div class="card stack">
          <div class="row bottom">
            <Select
              label="Place"
              value={tool.kind}
              options={[["building", "Building"], ...kinds.map(({ slug, name }) => [slug, name] as const)]}
              onChange={(kind) => setTool({ ...tool, kind })}
            />
            <Check
              checked={tool.round}
              disabled={tool.kind === "building"}
              onChange={(round) => setTool({ ...tool, round })}
            >
              Round
            </Check>
            <button type="button" onClick={() => place([size / 2, size / 2])}>
              Add
            </button>
          </div>
          <p class="faint">
            Click open ground to place one. Drag a thing to move it, or its handles to resize it.
          </p>
        </div>
        {item && (
          <div class="card stack">
            <Inspector
              key={`${item.list}${item.index}`}
              {...{ plan, item, kinds, standard }}
              onChange={edit}
            />
            <button type="button" onClick={remove}>
              Delete
            </button>
          </div>
        )}
        <div class="row">
          <button
            type="button"
            disabled={!history.past.length}
            onClick={() => travel(history.past, history.future)}
          >
            Undo
          </button>
          <button
            type="button"
            disabled={!history.future.length}
            onClick={() => travel(history.future, history.past)}
          >
            Redo
          </button>
          {status}
        </div>
        <Problem>{job.error || verdict.data?.refusal}</Problem>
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
