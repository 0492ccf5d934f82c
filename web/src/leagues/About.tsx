import type { League } from "../api/leagues";
import { api } from "../api/routes";
import type { Rules } from "../api/types";
import { linkTo, unreachable } from "../room/links";
import { RuleChanges } from "../rules/RuleChanges";
import { useLoaded } from "../ui/requests";
import { Share } from "../ui/Share";
import { duration } from "../ui/times";
import { counted } from "../ui/words";
import { FORMATS } from "./words";

export function About({ league: { terms, format, planned_rounds, status, players } }: { league: League }) {
  const { clock, stages } = terms;
  const expiry = clock?.on_expiry === "bot" ? "the computer moves" : "the player forfeits";
  const rounds = `${counted(planned_rounds, "round")}${status === "open" && !terms.rounds ? " with this many players" : ""}`;
  const facts = [
    ["Format", `${FORMATS[format].name}${terms.rounds || players.length > 1 ? `, ${rounds}` : ""}`],
    [
      "Each round",
      `${duration(terms.round_seconds)}, ${terms.automatic ? "from the end of the last" : "from when the organiser starts it"}`,
    ],
    ["Clock", clock ? `${duration(clock.seconds)} a decision, then ${expiry}` : "None"],
    ["Rules", terms.ruleset && `${terms.ruleset}, ${terms.point_limit} points`],
    ["Battles", stages.join("; then ")],
    ["Also in force", terms.extras.join(", ")],
    [
      "Monsters",
      terms.ruleset && (terms.growth ? "Grow by experience between games" : "Locked for the season"),
    ],
  ];
  return (
    <section class="stack">
      <h2>Terms</h2>
      <dl class="card terms wraps">
        {facts.map(
          ([name, text]) =>
            text && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{text}</dd>
              </div>
            ),
        )}
      </dl>
      {terms.rules && <Differences rules={terms.rules} />}
    </section>
  );
}

function Differences({ rules }: { rules: Rules }) {
  const changes = useLoaded(() => api.checkRules(rules)).data?.rulebooks?.rampage.changes;
  return changes?.length ? (
    <details>
      <summary>How its rules differ from the classic ones</summary>
      <RuleChanges changes={changes} />
    </details>
  ) : null;
}

export function Invite({ league }: { league: League }) {
  return (
    <section class="stack">
      <h2>{league.closed ? "Share" : "Invite"}</h2>
      <div class="card stack">
        <p class="faint">
          Anyone with this link can {league.closed ? "follow" : "join or follow"} the league.
        </p>
        <Share link={linkTo("league", league.id)} label="Link to the league" />
        {league.organiser && unreachable() && (
          <p class="problem">
            It works on this computer only. For your club, start the server with{" "}
            <code>./play serve --host 0.0.0.0</code>.
          </p>
        )}
      </div>
    </section>
  );
}
