import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { recall, remember } from "../ui/stored";
import { type Form, fromSetup, including } from "./form";
import type { Stock } from "./stock";

const KEY = "draft.set-up";

/** The visitor's own monsters and map are kept by id too, so that the form follows their later edits. */
interface Kept {
  form: Form;
  monsters: (string | undefined)[];
  map?: string;
  usualMap: string;
}

export const freshForm = ({ usualMap }: Stock): Form => ({ ...fromSetup({}), map: usualMap });

function restored(stock: Stock): Form {
  const kept = recall<Kept | null>(KEY, null);
  if (!Array.isArray(kept?.form?.figures)) return freshForm(stock);
  const { form, monsters, map, usualMap } = kept;
  return {
    ...freshForm(stock),
    ...form,
    figures: form.figures.map((figure, index) => {
      const own = monsters[index] && stock.choices.find((choice) => choice.mine === monsters[index]);
      return own ? { ...figure, monster: own.value } : figure;
    }),
    map: stock.maps.find(({ id }) => id === map)?.body ?? (form.map === usualMap ? stock.usualMap : form.map),
  };
}

/** `preset` is the id of a monster or map of the visitor's own, which takes its place in the form. */
function withPreset(form: Form, { choices, maps }: Stock, preset: string): Form {
  const monster = choices.find((choice) => choice.mine === preset);
  return {
    ...form,
    figures: form.figures.map((figure, index) =>
      monster && !index ? { ...figure, monster: monster.value } : figure,
    ),
    options: including(form.options, monster?.options ?? []),
    map: maps.find(({ id }) => id === preset)?.body ?? form.map,
  };
}

/** The form as it was last left in this browser. */
export function useKeptForm(stock: Stock, preset: string) {
  const state = useState(() => withPreset(restored(stock), stock, preset));
  const [form] = state;
  // Once it has been taken in, a reload must not lay the preset over later choices.
  useEffect(() => void (preset && history.replaceState(null, "", "#/new/rampage")), []);
  useLayoutEffect(() => {
    const monsters = form.figures.map(
      ({ monster }) => stock.choices.find(({ value }) => value === monster)?.mine,
    );
    const map = stock.maps.find(({ body }) => JSON.stringify(body) === JSON.stringify(form.map))?.id;
    remember(KEY, { form, monsters, map, usualMap: stock.usualMap } satisfies Kept);
  }, [form]);
  return state;
}
