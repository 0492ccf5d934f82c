import { recall } from "../ui/stored";

export const canNotify = () => isSecureContext && "Notification" in window;

export function notifyOfTurn(game: string, prompt: string): void {
  if (!document.hidden || !recall("notify", false) || !canNotify() || Notification.permission !== "granted")
    return;
  try {
    new Notification("Your turn on Monstertable", { body: prompt, tag: game }).onclick = () => window.focus();
  } catch {
    // Some phones allow notifications only from a service worker; the tab's title still says so.
  }
}
