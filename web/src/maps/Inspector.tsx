import type { MapPlan, RuleEntry, Schemas } from "../api/types";
import { RuleLink } from "../rules/RuleLink";
import { Check, NumberField, TextField } from "../ui/Inputs";
import { Select } from "../ui/Select";
import { fromInches, toInches } from "../ui/units";
import { changed, type Item, withCorner, within } from "./editing";

interface Props {
  plan: MapPlan;
  item: Item;
  kinds: RuleEntry[];
  limits: Schemas["MapLimits"];
  /** `run` is the same for each keystroke in one field. */
  onChange(plan: MapPlan, run?: string): void;
}

/** The selected building's or piece's own values. */
export function Inspector({ plan, item, kinds, limits, onChange }: Props) {
  const set = (changes: object) => onChange(changed(plan, item, changes));
  const type = (field: string, changes: object) =>
    onChange(changed(plan, item, changes), `${item.list} ${item.index} ${field}`);
  const inches = (label: string, value: number, change: (value: number) => object) => (
    <NumberField
      label={label}
      whole={false}
      value={fromInches(value)}
      onChange={(next) =>
        next && next > 0 && type(label, change(within(toInches(next), limits.shortest, limits.longest)))
      }
    />
  );
  const building = item.list === "buildings" && plan.buildings[item.index];
  const piece = item.list === "terrain" && plan.terrain[item.index];
  if (building) {
    const { size, sections, toughness } = building;
    const asLandmark = {
      sections: Math.max(limits.least_landmark_sections, sections),
      toughness: typeof toughness === "number" ? Math.max(limits.least_landmark_toughness, toughness) : null,
    };
    return (
      <div class="row bottom">
        {inches("Width", size[0], (width) => ({ size: [width, size[1]] }))}
        {inches("Depth", size[1], (depth) => ({ size: [size[0], depth] }))}
        <NumberField
          label="Sections"
          value={sections}
          onChange={(next) => next && type("sections", { sections: within(next, 1, limits.sections) })}
        />
        <NumberField
          label="Toughness"
          value={building.toughness ?? undefined}
          placeholder="usual"
          onChange={(next) =>
            type("toughness", { toughness: next === undefined ? null : within(next, 0, limits.toughness) })
          }
        />
        <TextField
          label="Building's name"
          most={limits.name}
          value={building.name ?? ""}
          onChange={(name) => type("name", { name })}
        />
        <Check
          checked={building.landmark ?? false}
          onChange={(landmark) => set({ landmark, ...(landmark && asLandmark) })}
        >
          Landmark
        </Check>
      </div>
    );
  }
  if (!piece) return null;
  return (
    <div class="row bottom">
      <Select
        label="Terrain"
        value={piece.kind}
        options={kinds.map(({ slug, name }) => [slug, name])}
        onChange={(kind) => set({ kind })}
      />
      {piece.radius ? (
        inches("Radius", piece.radius, (radius) => ({ radius }))
      ) : (
        <button
          type="button"
          disabled={piece.points.length >= limits.corners}
          onClick={() => set({ points: withCorner(piece.points) })}
        >
          Add a corner
        </button>
      )}
      <RuleLink rule={piece.kind}>Its rule</RuleLink>
    </div>
  );
}
