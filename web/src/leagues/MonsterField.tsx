import { useEffect, useState } from "preact/hooks";
import { myMonsters, rulesApi } from "../api/routes";
import type { Design } from "../api/types";
import { Problem } from "../ui/Notice";
import { useAnswer, useJob, useLoaded } from "../ui/requests";
import { Select } from "../ui/Select";
import { assessAll } from "../workshop/bench";
import { MonsterFacts } from "./MonsterFacts";
import { adoptRules, type Desk } from "./useLeague";

const PASTED = "pasted";

interface Props {
  desk: Desk;
  label: string;
  /** Only the visitor's own monsters of this name are offered. */
  named?: string;
  /** Its text once the league has accepted it, and otherwise blank. */
  onChange(monster: string): void;
}

export function MonsterField({ desk: { league, api }, label, named, onChange }: Props) {
  const [chosen, setChosen] = useState("");
  const [pasted, setPasted] = useState("");
  const [returns, setReturns] = useState(0);
  const job = useJob();
  useEffect(() => {
    const returned = () => setReturns((count) => count + 1);
    addEventListener("focus", returned);
    return () => removeEventListener("focus", returned);
  }, []);
  const choices = useLoaded(async () => {
    const rules = league.terms.rules ?? {};
    const [kept, roster] = await Promise.all([myMonsters.list(), named ? null : rulesApi.roster(rules)]);
    const mine = kept.map(({ body }) => body).filter(({ name }) => !named || name === named);
    const designs: Design[] = [...mine, ...(roster?.monsters.map(({ design }) => design) ?? [])];
    const found = (await assessAll(designs, rules)).map(({ text, points }, index) => ({
      text,
      label: `${index < mine.length ? "Mine: " : ""}${designs[index]?.name} (${points})`,
    }));
    return found.filter(({ text }, index) => found.findIndex((each) => each.text === text) === index);
  }, returns);
  const text = chosen === PASTED ? pasted.trim() : chosen;
  const { data: check, error } = useAnswer(text ? () => api.check(text) : null, text);
  useEffect(() => onChange(check?.design ? text : ""), [check]);
  const build = () => {
    open("#/workshop", "_blank", "noopener");
    job.run(() => adoptRules(league));
  };
  return (
    <div class="stack">
      <div class="row bottom">
        <Select
          label={label}
          value={chosen}
          options={[
            ["", "Choose…"],
            ...(choices.data ?? []).map((choice) => [choice.text, choice.label] as const),
            [PASTED, "Paste a monster's text…"],
          ]}
          onChange={setChosen}
        />
        {!named && (
          <p class="faint">
            Up to {league.terms.point_limit} points. Or{" "}
            <button type="button" class="link" onClick={build}>
              build one under these rules
            </button>
            , in a new tab.
          </p>
        )}
      </div>
      {chosen === PASTED && (
        <textarea
          aria-label="The monster's text"
          rows={7}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      )}
      {check?.design && <MonsterFacts design={check.design} points={check.points} />}
      <Problem>{check?.refusal || error || choices.error || job.error}</Problem>
    </div>
  );
}
