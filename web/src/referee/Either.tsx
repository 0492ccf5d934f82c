interface Props {
  label: string;
  value: string;
  options: [value: string, text: string][];
  onChange(value: string): void;
}

/** A few choices side by side, each one tap away. */
export function Either({ label, value, options, onChange }: Props) {
  return (
    <fieldset class="either" aria-label={label}>
      {options.map(([key, text]) => (
        <button key={key} type="button" aria-pressed={key === value} onClick={() => onChange(key)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}
