import { useEffect, useReducer, useState } from "preact/hooks";
import { type League, leagueApi } from "../api/leagues";
import { adopt } from "../rules/adopt";
import { useJob, useLoaded } from "../ui/requests";

const POLL = 2000;
const REDRAW = 15_000;

/** What every part of a league's page is given. */
export interface Desk {
  league: League;
  api: ReturnType<typeof leagueApi>;
  /** Shows the league as a change has left it. */
  show(league: League): void;
  openPlayer(id: number): void;
  openPairing(id: number): void;
}

/** The league, kept up to date while its page is in sight. */
export function useLeague(id: string) {
  const api = leagueApi(id);
  const [announced, setAnnounced] = useState(-1);
  const [changed, setChanged] = useState<League>();
  const { data, error } = useLoaded(api.read, announced);
  const league = data && changed && changed.version > data.version ? changed : data;
  useEffect(() => {
    if (!league) return;
    const ask = () =>
      document.hidden ||
      api.version().then(
        ({ version }) => version !== league.version && setAnnounced(version),
        () => setAnnounced(-2), // a full load says that the server is out of touch, and keeps trying
      );
    const timer = setInterval(ask, POLL);
    document.addEventListener("visibilitychange", ask);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", ask);
    };
  }, [league?.version]);
  // Deadlines come nearer while nothing changes.
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(redraw, REDRAW);
    return () => clearInterval(timer);
  }, []);
  return { api, league, error, show: setChanged };
}

/** So that the workshop prices monsters as the league does. */
export const adoptRules = ({ name, terms }: League) => adopt({ name, ...terms.rules });

/** For a button that changes the league. */
export function useChange({ show }: Desk, done?: () => void) {
  const { busy, error, run } = useJob();
  return {
    busy,
    error,
    run,
    change: (call: () => Promise<League>) => run(() => call().then(show).then(done)),
  };
}
