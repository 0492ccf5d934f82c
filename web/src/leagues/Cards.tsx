interface CardsProps<T extends string> {
  title: string;
  options: Record<T, { name: string; text: string }>;
  value: T;
  onChange(value: T): void;
}

export function Cards<T extends string>({ title, options, value, onChange }: CardsProps<T>) {
  return (
    <fieldset class="league-cards">
      <legend>
        <h2>{title}</h2>
      </legend>
      {(Object.keys(options) as T[]).map((key) => (
        <label key={key} class="card">
          <input type="radio" name={title} checked={key === value} onChange={() => onChange(key)} />
          <b>{options[key].name}</b>
          <span class="faint">{options[key].text}</span>
        </label>
      ))}
    </fieldset>
  );
}
