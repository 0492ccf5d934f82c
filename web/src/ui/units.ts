import { recall, useStored } from "./stored";

export const UNITS = [
  ["in", "Inches"],
  ["cm", "cm"],
] as const;
type Units = (typeof UNITS)[number][0];

let shown = recall<Units>("units", "in");

/** For the top of the page, so that a change redraws all of it. */
export function useUnits() {
  const state = useStored<Units>("units", "in");
  [shown] = state;
  return state;
}

export const metric = () => shown === "cm";
export const fromInches = (inches: number) => +(metric() ? inches * 2.54 : inches).toFixed(2);
export const toInches = (value: number) => +(metric() ? value / 2.54 : value).toFixed(2);

export function length(inches: number): string {
  return `${+fromInches(inches).toFixed(1)}${metric() ? " cm" : '"'}`;
}

/** The rules speak in inches. This rewrites each length in a sentence of theirs. */
export function inUnits(text: string | null | undefined): string {
  if (!text || !metric()) return text ?? "";
  // Words in quotation marks are matched first, so that a closing mark is not read as inches.
  return text.replace(/(?<!\S)"[^"]*"|(\d*d\d+(?:\+\d+)?|\d+(?:\.\d+)?)"/g, (all, amount?: string) => {
    if (!amount) return all;
    return amount.includes("d")
      ? `${amount.includes("+") ? `(${amount})` : amount} × 2.54 cm`
      : length(+amount);
  });
}
