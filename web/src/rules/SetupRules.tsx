import { useEffect, useRef } from "preact/hooks";
import type { MapPlan, Rules } from "../api/types";
import { RulesPicker } from "./RulesPicker";

interface Chosen {
  house: boolean;
  rules: Rules;
  map: string | MapPlan;
}

interface Props {
  form: Chosen;
  change(changes: Partial<Chosen>): void;
  /** The map that the rules in force bring. */
  usualMap: string;
}

/** The picker, unless an imported set-up has rules of its own. The map follows the rules until one is chosen. */
export function SetupRules({ form, change, usualMap }: Props) {
  const last = useRef(usualMap);
  useEffect(() => {
    if (form.house && form.map === last.current && form.map !== usualMap) change({ map: usualMap });
    last.current = usualMap;
  }, [usualMap]);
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
