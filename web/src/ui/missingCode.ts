import { keepTrying } from "../api/retrying";
import { visitorApi } from "../api/routes";
import { recall, remember } from "./stored";

const BETWEEN_RELOADS = 20_000;

/**
 * Part of the page's code is fetched when it is needed. If that fails, or an upgrade has replaced the file,
 * a browser will not ask again until the page is reloaded; so it is, as soon as the server answers.
 */
export function reloadForMissingCode(): void {
  addEventListener("vite:preloadError", (event) => {
    if (Date.now() - recall("reloaded", 0) < BETWEEN_RELOADS) return; // that did not help, so show the error
    event.preventDefault();
    const reload = () => {
      remember("reloaded", Date.now());
      location.reload();
    };
    keepTrying(visitorApi.arrive, { done: reload, failed: (_, final) => final && reload() });
  });
}
