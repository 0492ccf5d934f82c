import type { Schemas } from "../api/types";
import { inUnits } from "../ui/units";
import { capital } from "../ui/words";

const shown = (value: number | boolean) =>
  typeof value === "boolean" ? (value ? "on" : "off") : value.toLocaleString("en");

/** How some rules differ from the classic ones. */
export function RuleChanges({ changes }: { changes: Schemas["RuleChange"][] }) {
  return (
    <ul class="plain entries rule-changes wraps">
      {changes.map(({ entry, name, value, classic, text }) => {
        const words = name.replaceAll("_", " ");
        return (
          <li key={`${entry} ${name} ${text}`}>
            {classic === null || classic === undefined ? (
              inUnits(text)
            ) : (
              <>
                {entry ? `${text}: ${words}` : capital(words)} <b>{shown(value)}</b>, not {shown(classic)}.{" "}
                {!entry && <span class="faint">{text}</span>}
              </>
            )}
          </li>
        );
      })}
    </ul>
  );
}
