import { useState } from "preact/hooks";
import type { League } from "../api/leagues";
import { Waiting } from "../ui/Notice";
import { useTitle } from "../ui/route";
import { capital, counted } from "../ui/words";
import { About, Invite } from "./About";
import { Bracket } from "./Bracket";
import { History } from "./History";
import { Join } from "./Join";
import { MyPlace } from "./MyPlace";
import { Organiser } from "./Organiser";
import { PairingDialog } from "./PairingDialog";
import { PlayerDialog } from "./PlayerDialog";
import { Podium } from "./Podium";
import { Rounds } from "./Rounds";
import { Entrants, Standings } from "./Standings";
import { Trophy } from "./Trophy";
import { type Desk, useLeague } from "./useLeague";
import { FORMATS, roundName } from "./words";

export function LeaguePage({ id }: { id: string }) {
  const { league, api, error, show } = useLeague(id);
  const [open, setOpen] = useState<{ player?: number; pairing?: number }>({});
  useTitle(league?.name ?? "League");
  if (!league) return <Waiting what="the league" error={error} />;
  const desk: Desk = {
    ...{ league, api, show },
    openPlayer: (player) => setOpen({ player }),
    openPairing: (pairing) => setOpen({ pairing }),
  };
  const player = league.players.find((each) => each.id === open.player);
  const pairing = league.rounds.flatMap((round) => round.pairings).find((each) => each.id === open.pairing);
  const started = league.status !== "open";
  return (
    <main class="page league">
      <header class="league-banner">
        <Trophy />
        <div class="grow wraps">
          <h1>{league.name}</h1>
          <p>
            {capital(league.game)} · {FORMATS[league.format].name} ·{" "}
            {counted(league.players.length, "player").replace(" ", "\u00a0")}
          </p>
        </div>
        <b class="league-status">{progress(league)}</b>
      </header>
      {league.status === "over" && <Podium desk={desk} />}
      {league.status !== "over" && league.organiser && <Organiser desk={desk} />}
      {league.status !== "over" && (league.me === null ? <Join desk={desk} /> : <MyPlace desk={desk} />)}
      {started && league.format === "knockout" && <Bracket desk={desk} />}
      <div class="league-columns">
        <div>
          {started ? <Standings desk={desk} /> : <Entrants desk={desk} />}
          <History desk={desk} />
        </div>
        <div>
          {started ? <Rounds desk={desk} /> : <Invite league={league} />}
          <About league={league} />
          {started && <Invite league={league} />}
        </div>
      </div>
      {player && <PlayerDialog key={player.id} desk={desk} player={player} onClose={() => setOpen({})} />}
      {pairing && (
        <PairingDialog key={pairing.id} desk={desk} pairing={pairing} onClose={() => setOpen({})} />
      )}
    </main>
  );
}

function progress(league: League): string {
  const { status, format, rounds, planned_rounds } = league;
  if (status !== "running") return status === "open" ? "Open for entries" : "Finished";
  return format === "knockout"
    ? roundName(league, rounds.length)
    : `Round ${rounds.length} of ${planned_rounds}`;
}
