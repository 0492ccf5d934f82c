import { useState } from "preact/hooks";
import { api, type Kept } from "../api/routes";
import type { MapPlan, Schemas } from "../api/types";
import { groundOf } from "../maps/MapPicture";
import { TablePicture } from "../rampage/Battlefield";
import { useLoaded } from "../ui/requests";
import { type Form, including } from "./form";
import { Gallery } from "./Gallery";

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
  const [choosing, setChoosing] = useState(false);
  const known =
    typeof map === "string" && (/^random-city-\d+$/.test(map) || builtIn.some(({ slug }) => slug === map));
  const { data } = useLoaded(async () => (known ? api.map(map, size) : null), `${known && map} ${size}`);
  const plan = typeof map === "string" ? data : map;
  const own = mine.find(({ body }) => JSON.stringify(body) === JSON.stringify(map));
  const value = typeof map === "string" ? (map.startsWith(RANDOM) ? RANDOM : map) : own?.id;
  const isSky = (slug: unknown) => builtIn.some((each) => each.slug === slug && each.sky);

  function choose(next: string) {
    const left = conditions.filter((slug) => slug !== AERIAL || !isSky(map));
    const chosen = next === RANDOM ? randomCity() : (mine.find(({ id }) => id === next)?.body ?? next);
    change({ map: chosen, conditions: including(left, isSky(next) ? [AERIAL] : []) });
  }

  const added = plan && {
    ...plan,
    buildings: conditions.includes(AERIAL) ? [] : [...plan.buildings, ...(rest.buildings ?? [])],
    terrain: [...plan.terrain, ...(rest.terrain ?? [])],
  };
  return (
    <div class="card stack">
      <button type="button" class="pictured" onClick={() => setChoosing(true)}>
        <Picture plan={added} size={size} />
        <small>Change the map</small>
      </button>
      <div class="row spread">
        <h3 class="grow wraps">{plan?.name || (typeof map === "string" ? "" : "From the file")}</h3>
        {value === RANDOM && (
          <button type="button" class="small" onClick={() => choose(RANDOM)}>
            Another
          </button>
        )}
        <a href="#/maps">Map editor</a>
      </div>
      <p class="faint wraps">{plan?.description}</p>
      {choosing && (
        <Gallery
          title="The map"
          chosen={value}
          exhibits={[
            ...mine.map(({ id, body }) => ({
              key: id,
              name: `Mine: ${body.name}`,
              about: body.description.slice(0, 120),
              picture: () => <Picture plan={body} size={size} />,
            })),
            ...builtIn.map(({ slug, name, description }) => ({
              key: slug,
              name,
              about: description,
              picture: () => <Named name={slug} size={size} />,
            })),
            {
              key: RANDOM,
              name: "A random city",
              about: "A new one each time.",
              picture: () => <Named name={`${RANDOM}-1`} size={size} />,
            },
          ]}
          onChoose={choose}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}

function Named({ name, size }: { name: string; size: number }) {
  return <Picture plan={useLoaded(() => api.map(name, size), size).data} size={size} />;
}

function Picture({ plan, size }: { plan?: MapPlan | null; size: number }) {
  return (
    <span class="map-picture">
      {plan && <TablePicture ground={groundOf(plan, size)} label={`The map: ${plan.name}`} />}
    </span>
  );
}
