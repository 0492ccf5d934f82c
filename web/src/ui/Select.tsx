interface Props<T extends string> {
  label: string;
  value: T;
  options: readonly (readonly [T, string])[];
  onChange(value: T): void;
  /** The label is for screen readers only. */
  bare?: boolean;
}

export function Select<T extends string>({ label, value, options, onChange, bare }: Props<T>) {
  return (
    <label class="field">
      <span class={bare ? "unseen" : ""}>{label}</span>
      <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
