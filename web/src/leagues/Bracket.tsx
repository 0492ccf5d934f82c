import "./bracket.css";
import { useEffect, useRef } from "preact/hooks";
import type { Pairing } from "../api/leagues";
import { Avatar } from "./Avatar";
import type { Desk } from "./useLeague";
import { roundName } from "./words";

export function Bracket({ desk }: { desk: Desk }) {
  const { league } = desk;
  const columns: (Pairing | undefined)[][] = [];
  for (let size = league.rounds[0]?.pairings.length ?? 0; size >= 1; size /= 2)
    columns.push(league.rounds[columns.length]?.pairings ?? Array(size).fill(undefined));
  const frame = useRef<HTMLElement>(null);
  // A large one scrolls to the round under way, and to the visitor's own game in it.
  useEffect(() => {
    const column = frame.current?.children[league.rounds.length - 1];
    const match = column?.querySelector(".match:has(.mine)") ?? column?.querySelector(".match");
    if (!frame.current || !match) return;
    const [to, from] = [match.getBoundingClientRect(), frame.current.getBoundingClientRect()];
    frame.current.scrollBy(
      to.left + to.width / 2 - from.left - from.width / 2,
      to.top + to.height / 2 - from.top - from.height / 2,
    );
  }, [league.rounds.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section ref={frame} class="card bracket" aria-label="Bracket" tabIndex={0}>
      {columns.map((pairings, round) => (
        <div key={round}>
          <h2>{roundName(league, round + 1)}</h2>
          <ol class="plain">
            {pairings.map((pairing, place) => {
              const feeders = columns[round - 1]?.slice(2 * place, 2 * place + 2);
              // Each winner stays beside the line that they came along, whoever starts.
              const players = feeders?.map((each) => each?.score?.winner) ?? pairing?.players ?? [];
              return (
                <li key={place}>
                  <Match desk={desk} pairing={pairing} players={players} />
                </li>
              );
            })}
          </ol>
        </div>
      ))}
    </section>
  );
}

interface MatchProps {
  desk: Desk;
  pairing?: Pairing;
  players: (number | null | undefined)[];
}

function Match({ desk, pairing, players }: MatchProps) {
  const { league } = desk;
  const rows = [0, 1].map((side) => {
    const player = league.players.find(({ id }) => id === players[side]);
    const won = player && pairing?.score?.winner === player.id;
    const playedOut = pairing?.how !== "time" && pairing?.how !== "concession";
    const figure = player && playedOut ? pairing?.score?.scores?.[pairing.players.indexOf(player.id)] : null;
    const kind = won ? "winner" : pairing?.score || !player ? "out" : "";
    return (
      <span key={side} class={`${kind} ${player?.id === league.me ? "mine" : ""}`}>
        {player && <Avatar player={player} />}
        <span class="grow">{player?.name ?? (pairing ? "Bye" : "To be decided")}</span>
        {figure ?? (won && pairing?.how !== "bye" ? "won" : "")}
      </span>
    );
  });
  return pairing && pairing.how !== "bye" ? (
    <button type="button" class="match" onClick={() => desk.openPairing(pairing.id)}>
      {rows}
    </button>
  ) : (
    <div class="match">{rows}</div>
  );
}
