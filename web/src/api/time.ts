let ahead = 0;

/** This device's own clock may be wrong by more than a decision's time. */
export function noteServerTime(now: number | null | undefined): void {
  if (now) ahead = now - Date.now() / 1000;
}

/** In seconds since 1970. */
export const serverTime = () => Date.now() / 1000 + ahead;
