import { useState } from "preact/hooks";
import type { Pairing, Score } from "../api/leagues";
import { Dialog } from "../ui/Dialog";
import { Check, TextField } from "../ui/Inputs";
import { ScoreForm } from "./ScoreForm";
import { type Desk, useChange } from "./useLeague";
import { attendance, nameOf, roundName, told } from "./words";

interface Props {
  desk: Desk;
  pairing: Pairing;
  onClose(): void;
}

/** One pairing's result, reports and games; and for the organiser, a ruling on it. */
export function PairingDialog({ desk, pairing, onClose }: Props) {
  const { league, api } = desk;
  const { id, players, reports, replays, game, score: result } = pairing;
  const [forfeit, setForfeit] = useState(pairing.how === "forfeit");
  const [reason, setReason] = useState("");
  const { busy, error, change } = useChange(desk, onClose);
  const rule = (score: Score | null, forfeit = false) =>
    change(() => api.rule(id, { score, forfeit, reason }));
  const round = league.rounds.findIndex(({ pairings }) => pairings.includes(pairing)) + 1;
  return (
    <Dialog title={players.map((player) => nameOf(league, player)).join(" v ")} onClose={onClose}>
      <p class="wraps">
        {roundName(league, round)}: {pairing.text || "no result yet"}.{" "}
        {game && !result && attendance(league, pairing)}
      </p>
      {reports.map(({ player, score }) => (
        <div key={player} class="row reported wraps">
          <p class="grow">
            {nameOf(league, player)}{" "}
            {score ? `reports that ${told(league, pairing, score)}` : "disputes the report"}.
          </p>
          {score && league.organiser && (
            <button type="button" disabled={busy} onClick={() => rule(score)}>
              Uphold {nameOf(league, player)}'s report
            </button>
          )}
        </div>
      ))}
      {(game || replays.length > 0) && (
        <p class="row">
          {replays.map((replay, index) => (
            <a key={replay} class="button" href={`#/replay/${replay}`}>
              {replays.length > 1 ? `Replay of game ${index + 1}` : "Replay"}
            </a>
          ))}
          {game && (
            <a class="button" href={`#/game/${game}`}>
              {result ? "The game that was set aside" : "Watch the game"}
            </a>
          )}
        </p>
      )}
      {league.organiser && pairing.how !== "bye" && (
        <section class="stack ruling-form">
          <h3>{result ? "Correct the result" : "Give a result"}</h3>
          <ScoreForm
            {...{ league, pairing, forfeit, busy, error }}
            action={result ? "Correct it" : "Record it"}
            onSubmit={(score) => rule(score, forfeit)}
          >
            <Check checked={forfeit} onChange={setForfeit}>
              By forfeit
            </Check>
            <TextField label="Reason, which everyone sees" most={200} value={reason} onChange={setReason} />
          </ScoreForm>
          {result && round === league.rounds.length && (
            <button type="button" disabled={busy} onClick={() => rule(null)}>
              Take the result away, so that it can be played
            </button>
          )}
        </section>
      )}
    </Dialog>
  );
}
