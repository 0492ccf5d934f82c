import { useState } from "preact/hooks";
import { myMonsters } from "../api/routes";
import { useUnderRules } from "../rules/inForce";
import { RulesPicker } from "../rules/RulesPicker";
import { NumberField } from "../ui/Inputs";
import { Notice, Problem, Waiting } from "../ui/Notice";
import { useTitle } from "../ui/route";
import { counted } from "../ui/words";
import { assessAll, loadBench, setting } from "./bench";
import { PrintButton } from "./OnePage";
import { Sheet } from "./Sheet";

export function PrintPage({ ids }: { ids: string[] }) {
  useTitle("Record sheets");
  const [limit, setLimit] = useState<number>();
  const { data, error } = useUnderRules(async () => {
    const [bench, kept] = await Promise.all([loadBench(), myMonsters.list()]);
    const designs = kept.filter(({ id }) => ids.includes(id)).map(({ body }) => body);
    const bounded = limit === undefined ? null : Math.max(0, Math.min(10_000, limit));
    return { bench, designs, assessments: await assessAll(designs, bench.rules, bounded) };
  }, `${limit}`);
  if (!data) return <Waiting what="the record sheets" error={error} />;
  const { bench, designs, assessments } = data;
  if (!designs.length) return <Notice title="You have no such monster" />;
  const illegal = designs.filter((_, index) => assessments[index]?.problems.length).map(({ name }) => name);
  return (
    <main class="page printing">
      <div class="stack screen-only">
        <h1>{counted(designs.length, "record sheet")}</h1>
        <RulesPicker />
        <div class="row bottom">
          <NumberField
            label="Point limit"
            value={limit}
            placeholder={setting(bench, "point_limit")}
            onChange={setLimit}
          />
          <PrintButton />
          <span class="faint">
            One page each, on A4 or Letter. There is also a{" "}
            <a href="#/reference/rampage">one-page reference</a>.
          </span>
        </div>
        <Problem>{illegal.length > 0 && `Not legal: ${illegal.join(", ")}. Each sheet says why.`}</Problem>
      </div>
      {assessments.map((assessment, index) => {
        const design = designs[index];
        return design && <Sheet key={index} {...{ bench, design, assessment }} />;
      })}
    </main>
  );
}
