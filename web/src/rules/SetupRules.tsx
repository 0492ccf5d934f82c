import { useEffect, useRef } from "preact/hooks";
import type { MapPlan, Rules } from "../api/types";
import { RulesPicker } from "./RulesPicker";

interface Chosen<Figure> {
  house: boolean;
  rules: Rules;
  map: string | MapPlan;
  figures: Figure[];
}

interface Props<Figure> {
  form: Chosen<Figure>;
  change(changes: Partial<Chosen<Figure>>): void;
  /** The map that the rules in force bring. */
  usualMap: string;
  choices: { value: string; mine?: string }[];
}

/** The picker, unless an imported set-up has rules of its own. */
export function SetupRules<Figure extends { monster: string }>({
  form,
  change,
  usualMap,
  choices,
}: Props<Figure>) {
  const last = useRef({ usualMap, choices });
  // Other rules bring their own map, unless one has been chosen, and give a kept monster another total.
  useEffect(() => {
    const before = last.current;
    if (before.choices === choices) return;
    last.current = { usualMap, choices };
    const figures = form.figures.map((figure) => {
      const id = before.choices.find(({ value }) => value === figure.monster)?.mine;
      return { ...figure, monster: choices.find(({ mine }) => id && mine === id)?.value ?? figure.monster };
    });
    change({ figures, map: form.house && form.map === before.usualMap ? usualMap : form.map });
  }, [choices]);
  if (form.house) return <RulesPicker />;
  return (
    <p class="card row spread">
      This set-up plays by the rules in its file.
      <button type="button" class="small" onClick={() => change({ house: true, rules: {} })}>
        Use the rules in force
      </button>
    </p>
  );
}
