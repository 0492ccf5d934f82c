import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface TextProps {
  label: string;
  value: string;
  onChange(value: string): void;
  most?: number;
  list?: string;
  placeholder?: string;
}

export function TextField({ label, value, onChange, most = 60, list, placeholder }: TextProps) {
  return (
    <label class="field grow">
      <span>{label}</span>
      <input
        type="text"
        {...{ value, list, placeholder }}
        maxLength={most}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface NumberProps {
  label: string;
  value: number | undefined;
  /** Undefined when the field is emptied. */
  onChange(value: number | undefined): void;
  placeholder?: string | number;
  whole?: boolean;
  bare?: boolean;
}

export function NumberField({ label, value, onChange, placeholder, whole = true, bare }: NumberProps) {
  // What is being typed stays as typed ("-", "1."), whatever the value becomes meanwhile.
  const [typed, setTyped] = useState<string | null>(null);
  function changed(text: string) {
    setTyped(text);
    const number = Math.max(-1e6, Math.min(1e6, whole ? Math.round(+text) : +text));
    onChange(text === "" ? undefined : number);
  }
  return (
    <label class="field">
      <span class={bare ? "unseen" : ""}>{label}</span>
      <input
        class="number"
        type="number"
        step={whole ? 1 : "any"}
        value={typed ?? value ?? ""}
        placeholder={`${placeholder ?? ""}`}
        onInput={(event) => changed(event.currentTarget.value)}
        onBlur={() => setTyped(null)}
      />
    </label>
  );
}

interface CheckProps {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
  disabled?: boolean;
}

export function Check({ checked, onChange, children, disabled }: CheckProps) {
  return (
    <label class="check">
      <input
        type="checkbox"
        {...{ checked, disabled }}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />{" "}
      {children}
    </label>
  );
}
