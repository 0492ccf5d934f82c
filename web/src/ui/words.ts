export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export const COLOURS = ["Red", "Blue", "Green", "Yellow", "Purple", "Orange", "Teal", "Pink"];
