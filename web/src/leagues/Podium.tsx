import "./podium.css";
import { counted } from "../ui/words";
import { Avatar } from "./Avatar";
import { Trophy } from "./Trophy";
import type { Desk } from "./useLeague";
import { fraction } from "./words";

const PLACES = ["Champion", "Second", "Third"];
const ROOM = 4;

export function Podium({ desk: { league } }: { desk: Desk }) {
  // Players who are level are all on it, or none.
  const fits = (rank: number) => league.players.filter((player) => player.rank <= rank).length <= ROOM;
  const top = league.players.filter(({ rank }) => rank <= PLACES.length && fits(rank));
  return top.length ? (
    <ol class="plain podium" aria-label="The winners">
      {top.map((player) => (
        <li key={player.id} class={`place-${player.rank} wraps`}>
          <Avatar player={player} />
          <b>{player.name}</b>
          <span class="faint">
            {league.format === "knockout"
              ? counted(player.wins, "win")
              : `${fraction(player.points)} ${player.points > 1 || !player.points ? "points" : "point"}`}
          </span>
          <span class="step">
            <Trophy rank={player.rank} />
            {PLACES[player.rank - 1]}
          </span>
        </li>
      ))}
    </ol>
  ) : null;
}
