import "./standings.css";
import type { League, Pairing, Player } from "../api/leagues";
import { Avatar } from "./Avatar";
import type { Desk } from "./useLeague";
import { fraction } from "./words";

const SHEET = 9; // the latest rounds that have room beside a name

export function Standings({ desk }: { desk: Desk }) {
  const { league, api } = desk;
  return (
    <section class="stack">
      <header class="row spread">
        <h2>Standings</h2>
        <a class="button small" href={api.csv} download>
          Export as CSV
        </a>
      </header>
      <div class="card flush">
        <table class="standings" aria-label="Standings">
          <thead>
            <tr>
              <th scope="col" aria-label="Rank">
                #
              </th>
              <th scope="col">Player</th>
              <th scope="col" class="roomy">
                Rounds
              </th>
              <th scope="col">Points</th>
              {league.tie_breaks.map(([name, text]) => (
                <th key={name} scope="col" class="roomy" title={text}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {league.players.map((player, index) => (
              <tr key={player.id} class={player.id === league.me ? "mine" : ""}>
                <td class="rank">{player.rank}</td>
                <th scope="row">
                  <Name desk={desk} player={player} />
                  <Sheet desk={desk} player={player} />
                  <span class="faint cramped">{separation(league, index)}</span>
                </th>
                <td class="roomy">
                  <Sheet desk={desk} player={player} />
                </td>
                <td class="points">{fraction(player.points)}</td>
                {player.tie_breaks.map((value, column) => (
                  <td key={column} class="roomy tie-break">
                    {column === player.ahead_on ? (
                      <mark title={separation(league, index)}>{fraction(value)}</mark>
                    ) : (
                      fraction(value)
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="faint stack tie-breaks">
        <p>{league.scoring}</p>
        {league.tie_breaks.length > 0 && (
          <>
            <p>
              Level players are separated by these, in order.{" "}
              <span class="roomy">
                The one that put a player above the next is <mark>marked</mark>.
              </span>
            </p>
            <ol>
              {league.tie_breaks.map(([name, text]) => (
                <li key={name}>
                  <b>{name}.</b> {text}
                </li>
              ))}
            </ol>
          </>
        )}
      </div>
    </section>
  );
}

/** Why a player is above the next one, who has the same points. */
export function separation({ players, tie_breaks }: League, index: number): string {
  const [player, next] = [players[index], players[index + 1]];
  if (!player || !next || player.ahead_on === null) return "";
  const on = player.ahead_on;
  const values = [player, next].map((each) => fraction(each.tie_breaks[on] ?? 0));
  return `Above ${next.name} on ${tie_breaks[on]?.[0].toLowerCase()}, ${values.join(" to ")}.`;
}

/** Before the start. */
export function Entrants({ desk }: { desk: Desk }) {
  const { players, game } = desk.league;
  return (
    <section class="stack">
      <h2>Players</h2>
      <ul class="card plain entrants">
        {players.map((player) => (
          <li key={player.id}>
            <Name desk={desk} player={player} />
          </li>
        ))}
        {!players.length && <li class="faint">Nobody has joined yet.</li>}
      </ul>
      {game === "rampage" && (
        <p class="faint">Monsters are hidden until the first round, from the organiser too.</p>
      )}
    </section>
  );
}

function Name({ desk, player }: { desk: Desk; player: Player }) {
  const notes = [player.monster?.name, player.bot && "computer", player.withdrawn && "withdrawn"];
  return (
    <button type="button" class="player" onClick={() => desk.openPlayer(player.id)}>
      <Avatar player={player} />
      <span>
        {player.withdrawn ? <s>{player.name}</s> : player.name}
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
    </button>
  );
}

function Sheet({ desk, player }: { desk: Desk; player: Player }) {
  const cells = desk.league.rounds.map(({ pairings }, index) => {
    const pairing = pairings.find(({ players }) => players.includes(player.id));
    if (!pairing) return <span key={index} />;
    const [kind, text] = mark(pairing, player.id);
    const label = `Round ${index + 1}: ${pairing.text || "still to play"}`;
    return (
      <button
        key={index}
        type="button"
        class={kind}
        title={label}
        onClick={() => desk.openPairing(pairing.id)}
      >
        {text}
        <span class="unseen">{label}</span>
      </button>
    );
  });
  return (
    <span class="sheet-of-rounds">
      {cells.slice(-SHEET)}
      {player.walkovers > 0 && <span title="From players who withdrew">+{player.walkovers}</span>}
    </span>
  );
}

function mark({ players, points, how }: Pairing, player: number): [string, string] {
  const own = points[players.indexOf(player)];
  if (own === undefined) return ["unplayed", "•"];
  if (how === "bye") return ["bye", own ? "1" : "–"];
  return [own === 1 ? "won" : own ? "drawn" : "lost", fraction(own)];
}
