import type { Player } from "../api/leagues";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Notice";
import { MonsterFacts } from "./MonsterFacts";
import { PairingLine } from "./Rounds";
import { separation } from "./Standings";
import { Sure } from "./Sure";
import { type Desk, useChange } from "./useLeague";
import { fraction } from "./words";

interface Props {
  desk: Desk;
  player: Player;
  onClose(): void;
}

export function PlayerDialog({ desk, player, onClose }: Props) {
  const { league, api } = desk;
  const { id, name, wins, draws, losses, withdrawn } = player;
  const { busy, error, change } = useChange(desk, onClose);
  const pairings = league.rounds.flatMap((round) =>
    round.pairings.filter((each) => each.players.includes(id)),
  );
  const started = league.status !== "open";
  const own = id === league.me;
  const inCharge = (own || league.organiser) && league.status !== "over" && !withdrawn;
  const figures = [
    ["Rank", player.rank],
    ["Points", fraction(player.points)],
    ["Won, drawn, lost", `${wins}, ${draws}, ${losses}`],
    ...league.tie_breaks.map(([title], index) => [title, fraction(player.tie_breaks[index] ?? 0)]),
    ...(league.terms.growth ? [["Experience", player.experience]] : []),
  ];
  return (
    <Dialog title={name} onClose={onClose}>
      {player.monster && <MonsterFacts design={player.monster} points={player.monster_points} />}
      {!player.monster && league.game === "rampage" && (
        <p>Their monster is hidden until they are first paired.</p>
      )}
      {player.bot && <p>Played by the computer ({player.bot}).</p>}
      {started && (
        <>
          <dl class="player-figures">
            {figures.map(([title, value]) => (
              <div key={title}>
                <dt class="faint">{title}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <p class="faint wraps">{separation(league, league.players.indexOf(player))}</p>
          <ol class="plain pairings">
            {pairings.map((pairing) => (
              <li key={pairing.id}>
                <PairingLine desk={desk} pairing={pairing} />
              </li>
            ))}
          </ol>
        </>
      )}
      <Problem>{error}</Problem>
      <div class="row">
        {inCharge && player.person && started && (
          <button
            type="button"
            disabled={busy}
            onClick={() => change(() => api.standIn(id, player.bot ? null : "normal"))}
          >
            {player.bot ? "Stop the computer" : "Let the computer play this place"}
          </button>
        )}
        {inCharge && (
          <Sure
            label={own ? "Leave the league" : started ? "Withdraw this player" : "Remove this player"}
            warning={
              started
                ? "An unplayed game of this round is forfeited."
                : "The place is free to be taken again."
            }
            onSure={() => change(() => api.withdraw(id))}
          />
        )}
        {withdrawn && league.organiser && (
          <button type="button" disabled={busy} onClick={() => change(() => api.bringBack(id))}>
            Bring back
          </button>
        )}
      </div>
    </Dialog>
  );
}
