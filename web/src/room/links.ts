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
export const invitation = (id: string, seat: number) =>
  recall<string | null>(`invitation.${id}.${seat}`, null);
export const keepInvitation = (id: string, seat: number, token: string) =>
  remember(`invitation.${id}.${seat}`, token);
