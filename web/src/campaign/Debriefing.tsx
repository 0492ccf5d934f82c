import "./debriefing.css";
import { useState } from "preact/hooks";
import { campaignApi, campaignsApi, type Mission } from "../api/campaigns";
import { gameApi } from "../api/routes";
import type { Figure, RampageView, Schemas } from "../api/types";
import { looksOfFigure } from "../art/looks";
import { Monster } from "../art/Monster";
import { Star } from "../art/Star";
import { spoken } from "../rampage/names";
import type { Table } from "../table/useTable";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { go } from "../ui/route";
import { inUnits } from "../ui/units";

interface Props {
  table: Table;
  view: RampageView;
  mission: Mission;
  result: Schemas["Result"];
}

/** How a mission ended, what it earned, and the way on. */
export function Debriefing({ table, view, mission, result }: Props) {
  const [reading, setReading] = useState(table.seats.length > 0);
  const { data: attempt, error } = useLoaded(() => campaignsApi.attempt(table.id));
  const won = result.winners.includes(0);
  const title = won ? "Mission complete!" : "Mission failed";
  const why = spoken(result.reason.replace(/^Mission \w+\. ?/, ""));
  const [main] = mission.goals;
  const onward = attempt ? <Onward {...{ table, attempt, won }} /> : <Problem>{error}</Problem>;
  return (
    <div class="stack result debriefing">
      <h2>{title}</h2>
      {reading ? (
        <Dialog title={title} onClose={() => setReading(false)}>
          <svg class={won ? "won" : "lost"} viewBox="-150 -62 300 116" aria-hidden="true">
            <rect x="-150" y="-62" width="300" height="116" fill={won ? "#c8361f" : "#3b3550"} />
            <circle cy="10" r="62" fill={won ? "#ffc93c" : "#57506f"} />
            <rect x="-150" y="46" width="300" height="8" fill="#201a17" />
            <Monster
              looks={looksOfFigure(view, view.figures[0] as Figure)}
              {...(won ? { roar: 1, swing: 110 } : { hurt: 1, eyes: "wincing" })}
            />
          </svg>
          <p class="wraps">{won ? mission.epilogue : `${why} Nothing is lost.`}</p>
          {won ? (
            <ol class="plain tally">
              {mission.goals.map(({ text, state }, index) => (
                <li key={index} style={{ "--order": index }}>
                  <Star state={state === "met" ? "met" : "open"} />
                  <span class="grow wraps">{text}</span>
                  <span class={attempt?.new_stars.includes(index) ? "tag state" : "faint"}>
                    {attempt?.new_stars.includes(index)
                      ? "New star"
                      : state === "met"
                        ? "met"
                        : "not this time"}
                  </span>
                </li>
              ))}
            </ol>
          ) : (
            <>
              {main?.state === "open" && (
                <p class="wraps">
                  <b>{main.text}</b> It ended at: {inUnits(main.progress)}.
                </p>
              )}
              {mission.tip && <p class="tip">{mission.tip}</p>}
              {attempt?.campaign && mission.difficulty !== "easy" && (
                <p class="faint">From the map you can also rebuild your monster, or lower the difficulty.</p>
              )}
            </>
          )}
          {attempt?.earned ? (
            <b class="earned wraps">
              {attempt.campaign?.monster.name} earns {attempt.earned} experience.
            </b>
          ) : null}
          {onward}
        </Dialog>
      ) : (
        <>
          {why && <p>{why}</p>}
          {onward}
        </>
      )}
    </div>
  );
}

function Onward({ table, attempt, won }: { table: Table; attempt: Schemas["Attempt"]; won: boolean }) {
  const job = useJob();
  const { campaign, mission, earned } = attempt;
  async function again() {
    const started = campaign ? campaignApi(campaign.id).start(mission) : gameApi(table.id).rematch();
    go("game", (await started).id);
  }
  const home = campaign ? `#/campaign/${campaign.id}` : "#/campaign";
  return (
    <div class="row onward">
      {earned > 0 && (
        <a class="button primary big grow" href={`${home}/grow`}>
          Spend it
        </a>
      )}
      {table.seats.length > 0 && (
        <button
          type="button"
          class={won ? "big" : "primary big grow"}
          disabled={job.busy}
          onClick={() => job.run(again)}
        >
          {won ? "Play again" : "Try again"}
        </button>
      )}
      <a
        class={won && !earned ? "button primary big grow" : "button big"}
        href={won || !campaign ? home : `${home}/${mission}`}
      >
        {campaign ? "The map" : "Campaign"}
      </a>
      <a class="button big" href={`#/replay/${table.id}`}>
        Replay
      </a>
      <Problem>{job.error}</Problem>
    </div>
  );
}
