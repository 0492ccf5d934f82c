import "./rules.css";
import type { RuleEntry, Schemas } from "../api/types";
import { inUnits } from "../ui/units";

export function SourceTag({ source }: { source: Schemas["Source"] }) {
  return <span class={`tag source-${source}`}>{source}</span>;
}

/** A rule's text, rulings and values, without its name. */
export function Entry({ entry }: { entry: RuleEntry }) {
  return (
    <>
      <p class="row faint">
        <SourceTag source={entry.source} />
        {entry.kind && `${entry.kind}, ${entry.type}`}
      </p>
      {entry.enforced === false && (
        <p class="problem">
          Not enforced: the table does not apply this rule. At a real table it is shown, and played by hand.
        </p>
      )}
      <p>{inUnits(entry.text)}</p>
      {entry.rulings?.map((ruling) => (
        <p key={ruling} class="faint">
          <b>Our ruling:</b> {inUnits(ruling)}
        </p>
      ))}
      <ul class="plain values">
        {entry.values?.map(({ name, value, source, text }) => (
          <li key={name} class={text ? "explained" : ""}>
            {name.replaceAll("_", " ")} <b>{value.toLocaleString("en")}</b> <SourceTag source={source} />{" "}
            {name === "points" && entry.printed_points !== undefined && (
              <span class="faint">The book prints {entry.printed_points}.</span>
            )}
            {text && <span class="faint">{text}</span>}
          </li>
        ))}
      </ul>
    </>
  );
}
