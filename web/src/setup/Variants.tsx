import type { RuleEntry, Schemas } from "../api/types";
import { RuleLink } from "../rules/RuleLink";
import { Check, NumberField } from "../ui/Inputs";
import { Select } from "../ui/Select";
import { inUnits } from "../ui/units";
import { valueAt, withValue } from "../versions/changes";
import type { Form } from "./form";

interface Props {
  form: Form;
  change(changes: Partial<Form>): void;
  book: Schemas["Rulebook"];
}

export function Scenario({ standard, ...props }: Props & { standard: Schemas["StandardValues"] }) {
  const { form, change, book } = props;
  const scenario = book.scenarios.find((entry) => entry.slug === form.scenario);
  const usual = (name: string) => Number(book.settings.find((setting) => setting.name === name)?.value);
  const set = (name: string, value: unknown) => change({ rules: withValue(form.rules, [name], value) });
  return (
    <section class="stack">
      <h2>Scenario and limits</h2>
      <div class="card stack">
        <div class="row bottom">
          <Select
            label="Scenario"
            value={form.scenario}
            options={book.scenarios.map(({ slug, name }) => [slug, name])}
            onChange={(next) => change({ scenario: next })}
          />
          <NumberField
            label="Rounds"
            value={form.rounds}
            placeholder="usual"
            onChange={(rounds) => change({ rounds })}
          />
          <NumberField
            label="Point limit"
            value={form.rules.point_limit as number}
            placeholder={usual("point_limit")}
            onChange={(limit) => set("point_limit", limit)}
          />
          {scenario && <Switches {...props} category="scenarios" entry={scenario} />}
        </div>
        <p class="faint">{inUnits(scenario?.text)}</p>
        <Check
          checked={(form.rules.military_strike ?? usual("military_strike")) !== 0}
          onChange={(on) =>
            set("military_strike", on ? (usual("military_strike") ? undefined : standard.military_strike) : 0)
          }
        >
          The military strikes each round
        </Check>
      </div>
    </section>
  );
}

export function Toggles(props: Props & { category: "conditions" | "options"; title: string }) {
  const { form, change, book, category, title } = props;
  const on = form[category];
  const required = (category === "conditions" && typeof form.map === "object" && form.map.conditions) || [];
  return (
    <section class="stack">
      <h2>{title}</h2>
      <ul class="card plain tiles toggles">
        {book[category].map((entry) => (
          <li key={entry.slug} class="stack">
            <span class="row">
              <Check
                checked={on.includes(entry.slug) || required.includes(entry.slug)}
                disabled={required.includes(entry.slug)}
                onChange={(checked) =>
                  change({
                    [category]: checked ? [...on, entry.slug] : on.filter((slug) => slug !== entry.slug),
                  })
                }
              >
                {entry.name}
                {required.includes(entry.slug) && ", for this map"}
              </Check>
              <RuleLink rule={entry.slug}>
                <span class="faint">rule</span>
              </RuleLink>
            </span>
            {on.includes(entry.slug) && <Switches {...props} entry={entry} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The choices that the book itself leaves to the players. */
function Switches({ form, change, category, entry }: Props & { category: string; entry: RuleEntry }) {
  return (entry.values ?? [])
    .filter((value) => value.switch)
    .map(({ name, text, value }) => {
      const path = [category, entry.slug, name];
      const chosen = valueAt(form.rules, path);
      const set = (next: unknown) => change({ rules: withValue(form.rules, path, next) });
      return typeof value === "boolean" ? (
        <Check key={name} checked={Boolean(chosen ?? value)} onChange={set}>
          <span class="faint">{text}</span>
        </Check>
      ) : (
        <NumberField key={name} label={text} value={chosen as number} placeholder={value} onChange={set} />
      );
    });
}
