import type { Rules, Schemas } from "../api/types";
import { Check, NumberField, TextField } from "../ui/Inputs";
import { Select } from "../ui/Select";
import { capital } from "../ui/words";
import { withValue } from "../versions/changes";

interface Props {
  tables: Rules[];
  fields: Schemas["FormField"][];
  onChange(tables: Rules[]): void;
}

/** The visitor's own enhancements. The server says which fields one has. */
export function NewEnhancements({ tables, fields, onChange }: Props) {
  return (
    <section class="stack">
      <h2>Your own enhancements</h2>
      <p class="faint">
        One with a shape or a modifier works in the builder, in play, for the computer and in the odds. One
        with only a name, points and text is totalled and printed, and marked as not enforced.
      </p>
      {tables.map((table, index) => (
        <fieldset key={index} class="card row bottom" aria-label={`Enhancement ${index + 1}`}>
          {fields.map((field) => (
            <Field
              key={field.name}
              field={field}
              value={table[field.name]}
              set={(value) => onChange(tables.with(index, withValue(table, [field.name], value)))}
            />
          ))}
          <button type="button" onClick={() => onChange(tables.toSpliced(index, 1))}>
            Remove
          </button>
        </fieldset>
      ))}
      <button
        type="button"
        onClick={() => onChange([...tables, { name: `House Power ${tables.length + 1}`, points: 10 }])}
      >
        Add an enhancement
      </button>
    </section>
  );
}

function Field({
  field,
  value,
  set,
}: {
  field: Schemas["FormField"];
  value: unknown;
  set(value: unknown): void;
}) {
  const label = capital(field.name.replaceAll("_", " "));
  const many = Array.isArray(value) ? value : [];
  const toggle = (choice: string, on: boolean) =>
    on ? [...many, choice] : many.filter((other) => other !== choice);
  return (
    <span class={field.kind === "text" ? "row grow" : "row"} title={field.help}>
      {field.kind === "text" && (
        <TextField
          label={label}
          most={2000}
          value={`${value ?? ""}`}
          onChange={(text) => set(text || undefined)}
        />
      )}
      {(field.kind === "whole" || field.kind === "number") && (
        <NumberField label={label} whole={field.kind === "whole"} value={value as number} onChange={set} />
      )}
      {field.kind === "one" && (
        <Select
          label={label}
          value={`${value ?? ""}`}
          options={[["", "–"], ...field.choices.map((choice) => [choice, choice] as const)]}
          onChange={(choice) => set(choice || undefined)}
        />
      )}
      {field.kind === "many" &&
        field.choices.map((choice) => (
          <Check key={choice} checked={many.includes(choice)} onChange={(on) => set(toggle(choice, on))}>
            {choice}
          </Check>
        ))}
    </span>
  );
}
