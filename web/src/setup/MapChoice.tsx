import { api, type Kept } from "../api/routes";
import type { MapPlan, Schemas } from "../api/types";
import { MapPicture } from "../maps/MapPicture";
import { useLoaded } from "../ui/requests";
import { Select } from "../ui/Select";
import { type Form, including } from "./form";

const RANDOM = "random-city";
const AERIAL = "aerial-combat";
export const randomCity = () => `${RANDOM}-${Math.floor(Math.random() * 1e6)}`;

interface Props {
  form: Form;
  change(changes: Partial<Form>): void;
  builtIn: Schemas["MapEntry"][];
  mine: Kept<MapPlan>[];
  size: number;
}

export function MapChoice({ form, change, builtIn, mine, size }: Props) {
  const { map, rest, conditions } = form;
  const known =
    typeof map === "string" && (/^random-city-\d+$/.test(map) || builtIn.some(({ slug }) => slug === map));
  const { data } = useLoaded(async () => (known ? api.map(map, size) : null), `${known && map} ${size}`);
  const plan = typeof map === "string" ? data : map;
  const value =
    typeof map === "string"
      ? map.startsWith(RANDOM)
        ? RANDOM
        : map
      : mine.find((kept) => kept.body === map)?.id;
  const options = [
    ...builtIn.map(({ slug, name }) => [slug, name] as const),
    [RANDOM, "A random city"] as const,
    ...mine.map(({ id, body }) => [id, `Mine: ${body.name}`] as const),
  ];
  const isSky = (slug: unknown) => builtIn.some((each) => each.slug === slug && each.sky);

  function choose(next: string) {
    if (!next) return;
    const left = conditions.filter((slug) => slug !== AERIAL || !isSky(map));
    const chosen = next === RANDOM ? randomCity() : (mine.find(({ id }) => id === next)?.body ?? next);
    change({ map: chosen, conditions: including(left, isSky(next) ? [AERIAL] : []) });
  }

  const listed = options.some(([key]) => key === value);
  const added = plan && {
    ...plan,
    buildings: conditions.includes(AERIAL) ? [] : [...plan.buildings, ...(rest.buildings ?? [])],
    terrain: [...plan.terrain, ...(rest.terrain ?? [])],
  };
  return (
    <div class="card stack">
      <div class="row bottom spread">
        <Select
          label="Map"
          value={listed ? (value ?? "") : ""}
          options={listed ? options : [["", "From the file"], ...options]}
          onChange={choose}
        />
        {value === RANDOM && (
          <button type="button" onClick={() => choose(RANDOM)}>
            Another
          </button>
        )}
        <a href="#/maps">Map editor</a>
      </div>
      {added && <MapPicture plan={added} size={size} />}
      <p class="faint">{plan?.description}</p>
    </div>
  );
}
