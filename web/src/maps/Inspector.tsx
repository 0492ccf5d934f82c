import type { MapPlan, RuleEntry, Standard } from "../api/types";
import { RuleLink } from "../rules/RuleLink";
import { Check, NumberField, TextField } from "../ui/Inputs";
import { Select } from "../ui/Select";
import { fromInches, toInches } from "../ui/units";
import { changed, type Item, withCorner } from "./editing";

interface Props {
  plan: MapPlan;
  item: Item;
  kinds: RuleEntry[];
  standard: Standard;
  onChange(plan: MapPlan): void;
}

/** The selected building's or piece's own values. */
export function Inspector({ plan, item, kinds, standard, onChange }: Props) {
  const set = (changes: object) => onChange(changed(plan, item, changes));
  const inches = (label: string, value: number, change: (value: number) => object) => (
    <NumberField
      label={label}
      whole={false}
      value={fromInches(value)}
      onChange={(next) => next && next > 0 && set(change(Math.max(0.1, toInches(next))))}
    />
  );
  const building = item.list === "buildings" && plan.buildings[item.index];
  const piece = item.list === "terrain" && plan.terrain[item.index];
  if (building) {
    const { size, sections } = building;
    return (
      <div class="row bottom">
        {inches("Width", size[0], (width) => ({ size: [width, size[1]] }))}
        {inches("Depth", size[1], (depth) => ({ size: [size[0], depth] }))}
        <NumberField label="Sections" value={sections} onChange={(next) => next && set({ sections: next })} />
        <NumberField
          label="Toughness"
          value={building.toughness ?? undefined}
          placeholder="usual"
          onChange={(next) => set({ toughness: next ?? null })}
        />
        <TextField label="Building's name" value={building.name ?? ""} onChange={(name) => set({ name })} />
        <Check
          checked={building.landmark ?? false}
          onChange={(landmark) =>
            set({ landmark, sections: landmark ? Math.max(standard.landmark_sections, sections) : sections })
          }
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
        <button type="button" onClick={() => set({ points: withCorner(piece.points) })}>
          Add a corner
        </button>
      )}
      <RuleLink rule={piece.kind}>Its rule</RuleLink>
    </div>
  );
}
