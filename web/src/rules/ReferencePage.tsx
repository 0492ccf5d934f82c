import type { RuleEntry } from "../api/types";
import { Waiting } from "../ui/Notice";
import { useTitle } from "../ui/route";
import { inUnits } from "../ui/units";
import { loadBench } from "../workshop/bench";
import { OnePage, PrintButton } from "../workshop/OnePage";
import { useUnderRules } from "./inForce";
import { RulesPicker } from "./RulesPicker";

// What is needed at the table, in the order of a turn.
const RAMPAGE = [
  "the-round",
  "the-table",
  "moving",
  "attacking",
  "natural-attack",
  "retaliation",
  "sight-and-cover",
  "wounds-and-checks",
  "knockback",
  "grab",
  "held",
  "throw",
  "rampage",
];

export function ReferencePage({ game }: { game: string }) {
  const name = game === "monstropot" ? "Monstropot" : "Giant Monster Rampage";
  useTitle(`${name} on one page`);
  const { data, error } = useUnderRules(loadBench);
  if (!data) return <Waiting what="the reference" error={error} />;
  const { core, actions, maneuvers, statuses, scenarios } = data.books.rampage;
  const all = [...core, ...actions, ...maneuvers, ...statuses, ...scenarios];
  const entries =
    game === "monstropot"
      ? data.books.monstropot
      : RAMPAGE.flatMap((slug) => all.filter((entry) => entry.slug === slug));
  return (
    <main class="page printing">
      <div class="row spread screen-only">
        <h1>One-page reference</h1>
        <PrintButton />
      </div>
      {game !== "monstropot" && <RulesPicker />}
      <OnePage {...(game === "monstropot" ? { game } : { game: "rampage", rules: data.title })}>
        <h2>{name}</h2>
        <div class="rules">
          {entries.map((entry) => (
            <Brief key={entry.slug} entry={entry} />
          ))}
        </div>
      </OnePage>
    </main>
  );
}

function Brief({ entry }: { entry: RuleEntry }) {
  const settings = entry.values?.filter((value) => value.text) ?? [];
  return (
    <div>
      <p>
        <b>{entry.name}.</b> {inUnits(entry.text)}
      </p>
      <small>
        {settings.map(({ name, value }) => (
          <span key={name}>
            {name.replaceAll("_", "\u00a0")}&nbsp;<b>{value}</b>;{" "}
          </span>
        ))}
      </small>
    </div>
  );
}
