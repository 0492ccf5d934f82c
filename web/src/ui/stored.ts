import { useState } from "preact/hooks";

// A browser may withhold its storage; the page then remembers until it is closed.
const fallback = new Map<string, string>();

export function recall<T>(key: string, otherwise: T): T {
  try {
    const text = fallback.get(key) ?? localStorage.getItem(`monstertable.${key}`);
    return text === null ? otherwise : JSON.parse(text);
  } catch {
    return otherwise;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`monstertable.${key}`, JSON.stringify(value));
    fallback.delete(key);
  } catch {
    fallback.set(key, JSON.stringify(value));
  }
}

export function useStored<T>(key: string, otherwise: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => recall(key, otherwise));
  return [
    value,
    (next) => {
      remember(key, next);
      setValue(next);
    },
  ];
}
