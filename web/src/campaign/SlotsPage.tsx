import { useState } from "preact/hooks";
import { type Book, type Campaign, campaignApi, campaignsApi } from "../api/campaigns";
import { ageAt } from "../art/looks";
import { Devices } from "../lobby/Devices";
import { Dialog } from "../ui/Dialog";
import { Problem, Waiting } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { useTitle } from "../ui/route";
import { counted } from "../ui/words";
import { HatchPage } from "./HatchPage";
import { AGES, Hero, nextMission, StarCount, starsOf } from "./parts";

export function SlotsPage({ book }: { book: Book }) {
  useTitle("Campaign");
  const [version, setVersion] = useState(0);
  const { data, error } = useLoaded(campaignsApi.mine, version);
  const [doomed, setDoomed] = useState<Campaign | null>(null);
  const job = useJob();
  if (!data) return <Waiting what="your campaigns" error={error} />;
  if (!data.campaigns.length) return <HatchPage book={book} />;
  const free = data.most - data.campaigns.length;
  async function remove(id: string) {
    await campaignApi(id).remove();
    setVersion(version + 1);
  }
  return (
    <main class="page campaign">
      <h1>Campaign</h1>
      <ul class="plain tiles">
        {data.campaigns.map((campaign) => {
          const { id, monster, points, difficulty } = campaign;
          const next = book.missions.find(({ name }) => name === nextMission(campaign)?.name);
          return (
            <li key={id} class="card slot">
              <Hero campaign={campaign} />
              <div class="stack wraps">
                <h2>{monster.name}</h2>
                <p class="faint">
                  {AGES[ageAt(points)]}, on {difficulty}.{" "}
                  {next ? `Next: ${next.view.mission?.title}.` : "Campaign won."}
                </p>
                <StarCount campaign={campaign} />
                <div class="row">
                  <a class="button primary grow" href={`#/campaign/${id}`}>
                    Continue<span class="unseen"> with {monster.name}</span>
                  </a>
                  <button type="button" onClick={() => setDoomed(campaign)}>
                    Delete<span class="unseen"> {monster.name}</span>
                  </button>
                </div>
              </div>
            </li>
          );
        })}
      </ul>
      <Problem>{job.error}</Problem>
      <div class="row">
        {free > 0 && (
          <a class="button" href="#/campaign/new">
            Hatch another monster
          </a>
        )}
        <a class="button" href="#/campaign/file">
          Play a mission file
        </a>
        <span class="faint">
          {counted(free, "save slot")} free. They are kept on the server, and your recovery link opens them
          anywhere.
        </span>
      </div>
      <Devices />
      {doomed && (
        <Dialog title="Delete this campaign?" onClose={() => setDoomed(null)}>
          <p class="wraps">
            {doomed.monster.name} and its {counted(starsOf(doomed), "star")} will be gone for good.
          </p>
          <form method="dialog">
            <button type="submit" class="primary" onClick={() => job.run(() => remove(doomed.id))}>
              Yes, delete it
            </button>
          </form>
        </Dialog>
      )}
    </main>
  );
}
