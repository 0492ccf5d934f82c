import "./rounds.css";
import { useState } from "preact/hooks";
import type { League, Pairing } from "../api/leagues";
import { dueBy } from "../ui/times";
import { capital } from "../ui/words";
import type { Desk } from "./useLeague";
import { fraction, nameOf, roundName } from "./words";

export function Rounds({ desk }: { desk: Desk }) {
  const { league } = desk;
  const latest = league.rounds.length;
  // A new round brings everyone to it.
  const [chosen, setChosen] = useState({ latest, number: latest });
  const number = chosen.latest === latest ? chosen.number : latest;
  const round = league.rounds[number - 1];
  if (!round) return null;
  const waiting = league.status === "running" && round.pairings.some(({ score }) => !score);
  const step = (label: string, text: string, to: number) => (
    <button
      type="button"
      class="small"
      aria-label={label}
      disabled={to < 1 || to > latest}
      onClick={() => setChosen({ latest, number: to })}
    >
      {text}
    </button>
  );
  return (
    <section class="stack" aria-label="Rounds">
      <header class="row">
        <h2 class="grow">{roundName(league, number)}</h2>
        {step("Earlier round", "‹", number - 1)}
        {step("Later round", "›", number + 1)}
      </header>
      <ul class="card flush plain pairings">
        {round.pairings.map((pairing) => (
          <li key={pairing.id} class={pairing.players.includes(league.me ?? -1) ? "mine" : ""}>
            <PairingLine desk={desk} pairing={pairing} />
          </li>
        ))}
      </ul>
      <p class="faint">
        {[round.stage, waiting && capital(dueBy(round.due)), "The player on the left starts"]
          .filter(Boolean)
          .join(". ")}
        .
      </p>
    </section>
  );
}

export function PairingLine({ desk, pairing }: { desk: Desk; pairing: Pairing }) {
  const { league } = desk;
  const { id, players, points, score, how } = pairing;
  const side = (player?: number) => (
    <span class={score?.winner === player && how !== "bye" ? "winner" : ""}>{nameOf(league, player)}</span>
  );
  if (how === "bye") return <p class="faint bye-line">{nameOf(league, players[0])} has a bye</p>;
  return (
    <>
      <button type="button" class="pairing" onClick={() => desk.openPairing(id)}>
        {side(players[0])}
        <span class="verdict">
          <b>{score ? points.map(fraction).join("–") : "v"}</b>
          <small>{state(league, pairing)}</small>
        </span>
        {side(players[1])}
      </button>
      <GameLink pairing={pairing} />
    </>
  );
}

function GameLink({ pairing: { game, replays, score } }: { pairing: Pairing }) {
  if (game && !score) return <a href={`#/game/${game}`}>Watch</a>;
  return replays.length ? <a href={`#/replay/${replays.at(-1)}`}>Replay</a> : <span />;
}

const HOW = {
  online: "",
  bye: "",
  time: "on time",
  concession: "conceded",
  table: "at a table",
  ruling: "ruled",
  forfeit: "forfeit",
};

function state(league: League, { how, score, reports, game, players, came }: Pairing): string {
  if (how) return HOW[how] || (score?.scores?.join(":") ?? "");
  if (league.status === "over") return "unplayed";
  const seated = league.players.filter(({ id, bot }) => players.includes(id) && (bot || came.includes(id)));
  const online = game ? (seated.length === 2 ? "playing" : "waiting") : "";
  return ["", "reported", "disputed"][reports.length] || online;
}
