import { counted } from "./words";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
  ["second", 1],
] as const;

/** In the largest unit that says it exactly. */
export function duration(seconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => seconds % each === 0) ?? UNITS[3];
  return counted(seconds / size, unit);
}

export function countdown(seconds: number): string {
  const left = Math.ceil(seconds);
  const part = (size: number, of: number) => Math.floor((left % of) / size);
  if (left >= DAY) return `${Math.floor(left / DAY)}d ${part(HOUR, DAY)}h`;
  if (left >= HOUR) return `${part(HOUR, DAY)}h ${part(MINUTE, HOUR)}m`;
  return `${part(MINUTE, HOUR)}:${`${left % MINUTE}`.padStart(2, "0")}`;
}

/** A moment in seconds since 1970, where the reader is. */
export function moment(at: number): string {
  const format = {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  } as const;
  return new Date(at * 1000).toLocaleString(undefined, format);
}

export const isPast = (at: number) => at < Date.now() / 1000;

export function dueBy(at: number): string {
  const left = at - Date.now() / 1000;
  const [unit, size] = UNITS.find(([, each]) => left >= 1.5 * each) ?? UNITS[3];
  return left < 0
    ? `overdue since ${moment(at)}`
    : `by ${moment(at)} (${counted(Math.round(left / size), unit)} left)`;
}
