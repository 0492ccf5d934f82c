import { useEffect, useReducer } from "preact/hooks";
import { visitorApi } from "../api/routes";
import { recall, remember } from "../ui/stored";

let sharedAddress: string | null = null;

export async function arrive() {
  const welcome = await visitorApi.arrive();
  sharedAddress = welcome.address;
  return welcome;
}

const onLoopback = () => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** True when links work on this computer only. */
export const unreachable = () => onLoopback() && !sharedAddress;

export function linkTo(...route: (string | number)[]): string {
  return `${(onLoopback() && sharedAddress) || location.origin + location.pathname}#/${route.join("/")}`;
}

// The server keeps only a hash of each invitation, so the host's browser keeps the ones not yet used.
// Each is kept under its seat's count of reissues, so that one replaced on another device is not found.
const place = (id: string, seat: number, reissues: number) =>
  `invitation.${id}.${seat}${reissues ? `.${reissues}` : ""}`;

export function keepInvitation(id: string, seat: number, token: string, reissues = 0): void {
  remember(place(id, seat, reissues), token);
  dispatchEvent(new Event("storage")); // which the browser sends only to other tabs
}

export function useInvitation(id: string, seat: number, reissues: number): string | null {
  const [, refresh] = useReducer<number, unknown>((count) => count + 1, 0);
  useEffect(() => {
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);
  return recall<string | null>(place(id, seat, reissues), null);
}
