import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Book, type Briefing, type Campaign, campaignApi, type Difficulty } from "../api/campaigns";
import { ageAt } from "../art/looks";
import { Problem, Waiting } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { go, useTitle } from "../ui/route";
import { counted } from "../ui/words";
import { BriefingCard } from "./BriefingCard";
import { AGES, DIFFICULTY_NOTES, DifficultyChoice, Hero, nextMission, StarCount, starsOf } from "./parts";
import { WorldMap } from "./WorldMap";

const LEAST_PRICE = 5; // nothing worth a visit to the workshop costs less

export function CampaignPage({ book, id, chosen }: { book: Book; id: string; chosen: string }) {
  const [version, setVersion] = useState(0);
  const reload = () => setVersion((last) => last + 1);
  const { data: campaign, error } = useLoaded(campaignApi(id).read, version);
  const [picked, setPicked] = useState(chosen);
  const aside = useRef<HTMLElement>(null);
  const job = useJob();
  useTitle(campaign ? `${campaign.monster.name}'s campaign` : "Campaign");
  // It may have been played in another tab meanwhile.
  useEffect(() => {
    addEventListener("focus", reload);
    return () => removeEventListener("focus", reload);
  }, []);
  if (!campaign) return <Waiting what="this campaign" error={error} />;

  const { monster, points, limit, missions } = campaign;
  const record = missions.find(({ name }) => name === picked) ?? nextMission(campaign) ?? missions.at(-1);
  const briefing = book.missions.find(({ name }) => name === record?.name);
  const spare = limit - points;
  function choose(name: string) {
    setPicked(name);
    aside.current?.querySelector("h2")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }
  const setDifficulty = (level: Difficulty) =>
    job.run(() => campaignApi(id).setDifficulty(level).then(reload));
  return (
    <main class="page campaign">
      <div class="columns">
        <div class="stack">
          <header class="card hero">
            <Hero campaign={campaign} />
            <div class="grow wraps">
              <h1>{monster.name}</h1>
              <p>
                {AGES[ageAt(points)]}, {points} points <StarCount campaign={campaign} />
              </p>
            </div>
            <a class={spare >= LEAST_PRICE ? "button learn" : "button"} href={`#/campaign/${id}/grow`}>
              {spare >= LEAST_PRICE ? `Grow: ${counted(spare, "point")} to spend` : "Rebuild"}
            </a>
          </header>
          {!nextMission(campaign) && (
            <p class="tip wraps" role="status">
              <b>{monster.name} has won the campaign.</b>{" "}
              {starsOf(campaign) < 3 * missions.length
                ? "There are stars still to win, and every mission stays open."
                : "Every star is yours."}
            </p>
          )}
          <WorldMap {...{ book, campaign }} chosen={record?.name ?? ""} onChoose={choose} />
        </div>
        <aside ref={aside} class="card stack mission" aria-label="The mission">
          {record?.open && briefing ? (
            <Open key={record.name} {...{ book, campaign, record, briefing }} waiting={job.busy}>
              <DifficultyChoice value={campaign.difficulty} onChange={setDifficulty} />
            </Open>
          ) : (
            <>
              <h2>{briefing?.view.mission?.title}</h2>
              <p>This mission opens when the one before it has been won.</p>
            </>
          )}
          <Problem>{job.error}</Problem>
        </aside>
      </div>
      <a href="#/campaign">All my campaigns</a>
    </main>
  );
}

interface OpenProps {
  book: Book;
  campaign: Campaign;
  record: Campaign["missions"][number];
  briefing: Briefing;
  waiting: boolean;
  children: ComponentChildren;
}

function Open({
  book,
  campaign,
  record: { name, stars, game, best },
  briefing,
  waiting,
  children,
}: OpenProps) {
  const job = useJob();
  const start = (insteadOf: string | null) =>
    job.run(async () => go("game", (await campaignApi(campaign.id).start(name, insteadOf)).id));
  const rewards = [book.main_reward, book.side_reward, book.side_reward].map((each) => `+${each} experience`);
  const disabled = job.busy || waiting;
  return (
    <BriefingCard {...{ briefing, stars, rewards }} hero={campaign.monster.name}>
      <div class="row bottom launch">
        {children}
        <button type="button" class="primary big grow" disabled={disabled} onClick={() => start(null)}>
          {game ? "Go on" : best ? "Play again" : "Play"}
          <span class="unseen"> {briefing.view.mission?.title}</span>
        </button>
      </div>
      {DIFFICULTY_NOTES[campaign.difficulty] && <p class="faint">{DIFFICULTY_NOTES[campaign.difficulty]}</p>}
      {game && (
        <p class="row faint">
          <span class="grow">A game is under way, with the monster and difficulty that it began with.</span>
          <button type="button" class="small" disabled={disabled} onClick={() => start(game)}>
            Start again
          </button>
        </p>
      )}
      {best && <p class="faint">Won on {best}. Stars from different games add up.</p>}
      <Problem>{job.error}</Problem>
    </BriefingCard>
  );
}
