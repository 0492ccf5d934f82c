import type { Schemas } from "../api/types";
import { inUnits } from "../ui/units";
import { capital } from "../ui/words";

type Change = Schemas["RuleChange"];

const AT_A_GLANCE = 8; // more than these are folded away by their kind

const shown = (value: number | boolean) =>
  typeof value === "boolean" ? (value ? "on" : "off") : value.toLocaleString("en");

function kindOf({ entry, name, classic }: Change) {
  if (classic === null || classic === undefined) return "Additions and limits";
  if (!entry) return "Core rules";
  return name === "points" ? "Prices" : "Other values";
}

/** How some rules differ from the classic ones. */
export function RuleChanges({ changes }: { changes: Change[] }) {
  if (changes.length <= AT_A_GLANCE) return <List changes={changes} />;
  return (
    <div class="stack">
      {["Core rules", "Prices", "Other values", "Additions and limits"].map((kind) => {
        const ofKind = changes.filter((change) => kindOf(change) === kind);
        return (
          ofKind.length > 0 && (
            <details key={kind} open={ofKind.length < 3}>
              <summary>
                <b>{kind}</b> ({ofKind.length})
              </summary>
              <List changes={ofKind} />
            </details>
          )
        );
      })}
    </div>
  );
}

function List({ changes }: { changes: Change[] }) {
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
