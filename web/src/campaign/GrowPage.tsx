import "../workshop/workshop.css";
import { useState } from "preact/hooks";
import { type Book, type Campaign, campaignApi } from "../api/campaigns";
import { Refusal } from "../api/client";
import { myMonsters, workshopApi } from "../api/routes";
import type { Design } from "../api/types";
import { ageAt, GROWS_AT } from "../art/looks";
import { Portrait } from "../art/Monster";
import { RulesProvider } from "../rules/RuleLink";
import { Problem, Waiting } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { go, useTitle } from "../ui/route";
import { counted } from "../ui/words";
import { Identity, Statistics } from "../workshop/Basics";
import { type Bench, benchUnder, setting } from "../workshop/bench";
import { Catalogue, Owned } from "../workshop/Enhancements";
import { Flaws } from "../workshop/parts";
import { Ideas } from "./Ideas";
import { AGES, agedLooks } from "./parts";

export function GrowPage({ book, id }: { book: Book; id: string }) {
  const bench = useLoaded(() => benchUnder(book.rules, ""));
  const { data: campaign, error } = useLoaded(campaignApi(id).read);
  if (!bench.data || !campaign) return <Waiting what="the workshop" error={error ?? bench.error} />;
  return (
    <RulesProvider data={bench.data.books}>
      <Growing {...{ book, campaign }} bench={bench.data} />
    </RulesProvider>
  );
}

function Growing({ book, bench, campaign }: { book: Book; bench: Bench; campaign: Campaign }) {
  const { id, monster, limit } = campaign;
  const [design, setDesign] = useState(monster);
  const [version, setVersion] = useState(campaign.version);
  useTitle(`Grow ${monster.name}`);
  const assess = (designs: Design[]) => workshopApi.assess(designs, bench.rules, book.hatchling_points);
  const { data: assessment, error } = useLoaded(
    async () => (await assess([design]))[0],
    JSON.stringify(design),
  );
  const job = useJob();
  const change = (changes: Partial<Design>) => setDesign({ ...design, ...changes });
  const part = { bench, design, assessment, change };
  const { points = campaign.points, problems = [] } = assessment ?? {};
  const age = ageAt(points);
  const changed = JSON.stringify(design) !== JSON.stringify(monster);

  async function save() {
    try {
      await campaignApi(id).grow(design, version);
    } catch (refusal) {
      if (!(refusal instanceof Refusal && refusal.status === 409)) throw refusal;
      setVersion((await campaignApi(id).read()).version);
      throw new Error(`${refusal.message} Save again to replace that, or reload to see it.`);
    }
    go("campaign", id);
  }
  async function copy() {
    const experience = Math.max(0, points - setting(bench, "point_limit"));
    go("workshop", (await myMonsters.add({ ...design, experience }))[0]?.id ?? "");
  }

  return (
    <main class="page builder campaign">
      <div class="row spread totals">
        <h1 class="wraps grow">Grow {monster.name}</h1>
        <b class={points > limit ? "over" : ""} aria-live="polite">
          {points} of {limit} points
        </b>
        <button
          type="button"
          class="primary"
          disabled={job.busy || problems.length > 0}
          onClick={() => job.run(save)}
        >
          {changed ? "Save and go on" : "Go on"}
        </button>
        <Problem>{error || job.error}</Problem>
      </div>
      <div class="columns">
        <div class="stack">
          <Ideas {...{ design, assess, change }} {...{ bench, points, limit }} />
          <Statistics {...part} />
          <Owned {...part} />
          <Catalogue {...part} />
          <Identity {...part} earned />
        </div>
        <aside class="card stack growing" aria-label="Summary">
          <Portrait key={age} looks={agedLooks(design, points)} />
          <p>
            <b>{AGES[age]}.</b> {GROWS_AT[age] && `It grows up at ${GROWS_AT[age]} points.`}
            {assessment && ` It weighs ${assessment.tonnage.toLocaleString("en")} tons.`}
          </p>
          {problems.length > 0 && <b>Not legal yet: {counted(problems.length, "problem")}.</b>}
          <Flaws assessment={assessment} about="points" />
          <p class="faint">
            Whatever you take off gives its points back, and points that you do not spend keep.
          </p>
          <div class="row">
            <button type="button" disabled={!changed} onClick={() => setDesign(monster)}>
              Undo my changes
            </button>
            <button type="button" disabled={job.busy || changed} onClick={() => job.run(copy)}>
              Copy to my workshop
            </button>
          </div>
        </aside>
      </div>
    </main>
  );
}
