import { useState } from "preact/hooks";
import type { League, Pairing, Player } from "../api/leagues";
import { linkTo } from "../room/links";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Notice";
import { go } from "../ui/route";
import { CopyButton } from "../ui/Share";
import { dueBy, duration, HOUR, isPast } from "../ui/times";
import { capital } from "../ui/words";
import { Avatar } from "./Avatar";
import { Growth } from "./Growth";
import { ScoreForm } from "./ScoreForm";
import { type Desk, useChange } from "./useLeague";
import { dueOf, roundName, told } from "./words";

const LIVE = 12 * HOUR; // a longer clock runs without waiting for both players

/** What the visitor has to do next, as a player. */
export function MyPlace({ desk }: { desk: Desk }) {
  const { league, api } = desk;
  const { busy, error, change } = useChange(desk);
  const me = league.players.find(({ id }) => id === league.me);
  if (!me) return null;
  const pairing = league.rounds.at(-1)?.pairings.find(({ players }) => players.includes(me.id));
  return (
    <section class="card stack spotlight" aria-label="Your place">
      {pairing && !pairing.score ? (
        <Fixture key={pairing.id} {...{ desk, pairing, me }} />
      ) : (
        <div class="row">
          <Avatar player={me} />
          <p class="grow wraps">{standing(league, me, pairing)}</p>
        </div>
      )}
      {me.bot && !me.withdrawn && (
        <p class="problem row spread">
          {error || "The computer is playing your games."}
          <button type="button" disabled={busy} onClick={() => change(() => api.standIn(me.id, null))}>
            Take my place back
          </button>
        </p>
      )}
      {league.status === "open" && !league.organiser && (
        <p class="faint">
          Your place belongs to this browser. A recovery link from the <a href="#/">home page</a> takes it to
          another device, and keeps it safe if this one is cleared.
        </p>
      )}
      {!league.fixed && <Growth desk={desk} me={me} />}
    </section>
  );
}

function standing(league: League, me: Player, pairing?: Pairing): string {
  if (me.withdrawn) return "You have withdrawn. The organiser can bring you back.";
  if (league.status === "open")
    return `You are in, as ${me.name}. Your first opponent appears here, and on the home page, when the organiser starts the league.`;
  if (league.format === "knockout" && pairing?.score?.winner !== me.id) return "You are out of the knockout.";
  const last = league.rounds.length >= league.planned_rounds;
  const next = league.next_round
    ? "The organiser starts the next round."
    : `The ${last ? "league ends" : "next round comes"} when the other games are over.`;
  if (!pairing) return `You play from the next round. ${next}`;
  return `${pairing.how === "bye" ? "You have a bye this round" : capital(pairing.text)}. ${next}`;
}

function Fixture({ desk, pairing, me }: { desk: Desk; pairing: Pairing; me: Player }) {
  const { league, api } = desk;
  const [reporting, setReporting] = useState(false);
  const [botLink, setBotLink] = useState("");
  const { busy, error, run, change } = useChange(desk, () => setReporting(false));
  const round = league.rounds.at(-1);
  const other = league.players.find(({ id }) => id !== me.id && pairing.players.includes(id));
  if (!other || !round) return null;
  const [mine, theirs] = [me, other].map(({ id }) => pairing.reports.find(({ player }) => player === id));
  const news = !pairing.reports.length && onlineNews(league, pairing, other);
  const claim = mine ? null : theirs?.score;
  const play = () => run(async () => go("game", (await api.play(pairing.id)).game));
  const linkForBot = () =>
    api.token(pairing.id).then(({ game, token }) => setBotLink(linkTo("join", game, token)));
  return (
    <>
      <div class="fixture">
        <span class="versus">
          <Avatar player={me} />
          <b aria-hidden="true">v</b>
          <Avatar player={other} />
        </span>
        <div class="grow wraps">
          <h2>You play {other.name}</h2>
          <p>
            {roundName(league, league.rounds.length)}, {dueBy(dueOf(league, pairing))}.
          </p>
          <p class="faint">
            {round.stage && `${round.stage}. `}
            {pairing.players[0] === me.id ? "You start" : `${other.name} starts`}.
            {pairing.replays.length > 0 && " The last game did not settle it."}
          </p>
        </div>
        {!pairing.reports.length && (
          <button type="button" class="primary big" disabled={busy} onClick={play}>
            {pairing.game ? "Go to the game" : "Play online"}
          </button>
        )}
      </div>
      {news && <p class="reported wraps">{news}</p>}
      {claim && (
        <div class="row reported wraps">
          <p class="grow">
            {other.name} reports that <b>{told(league, pairing, claim)}</b>.
          </p>
          <button
            type="button"
            class="primary"
            disabled={busy}
            onClick={() => change(() => api.report(pairing.id, claim))}
          >
            Confirm
          </button>
          <button type="button" disabled={busy} onClick={() => change(() => api.dispute(pairing.id))}>
            Dispute
          </button>
        </div>
      )}
      {mine && (
        <p class="reported wraps" role="status">
          {mine.score && `You reported that ${told(league, pairing, mine.score)}. `}
          {theirs
            ? "The result is disputed. The organiser will settle it, unless you both report the same."
            : `It counts once ${other.name} confirms it.`}
        </p>
      )}
      <div class="row">
        {other.person && !pairing.reports.length && (
          <a class="button small" href="#/real">
            Have a phone referee it
          </a>
        )}
        {other.person && (
          <button type="button" class="small" onClick={() => setReporting(true)}>
            {pairing.reports.length ? "Report another result" : "We played at a real table"}
          </button>
        )}
        {pairing.reports.length > 0 && (
          <button type="button" class="small" disabled={busy} onClick={play}>
            Play online instead
          </button>
        )}
        <button type="button" class="small" disabled={busy} onClick={() => run(linkForBot)}>
          Let my own bot play
        </button>
      </div>
      {!reporting && <Problem>{error}</Problem>}
      {reporting && (
        <Dialog title="Report the result" onClose={() => setReporting(false)}>
          <ScoreForm
            {...{ league, pairing, busy, error }}
            action={`Send it to ${other.name} to confirm`}
            onSubmit={(score) => change(() => api.report(pairing.id, score))}
          />
        </Dialog>
      )}
      {botLink && <OwnBot link={botLink} onClose={() => setBotLink("")} />}
    </>
  );
}

/** Whether the opponent is waiting, or what can be done about one who stays away. */
function onlineNews(league: League, pairing: Pairing, other: Player): string {
  const { clock } = league.terms;
  const { came } = pairing;
  if (other.bot) return "";
  if (came.length === 1 && came[0] === other.id) {
    const running =
      clock && clock.seconds >= LIVE ? `, with ${duration(clock.seconds)} for each decision` : "";
    return `${other.name} has opened the game${running}.`;
  }
  if (!isPast(dueOf(league, pairing))) return "";
  return clock
    ? `The deadline has passed, so the clock runs once you go to the game, whether or not ${other.name} comes.`
    : "The deadline has passed. You can still play, or the organiser can give a forfeit.";
}

function OwnBot({ link, onClose }: { link: string; onClose(): void }) {
  const command = `monstertable connect "${link}" --bot my_bot:Glutton`;
  return (
    <Dialog title="Let my own bot play" onClose={onClose}>
      <p>Run this in the folder that has your bot, with its own module and class at the end.</p>
      <code class="command">{command}</code>
      <CopyButton text={command} label="Copy the command" />
      <p class="faint">Keep it to yourself: it plays your seat in this game. Asking again replaces it.</p>
    </Dialog>
  );
}
