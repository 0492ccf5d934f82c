import "./workshop.css";
import { useState } from "preact/hooks";
import { type Kept, myMonsters, workshopApi } from "../api/routes";
import type { Design } from "../api/types";
import { looksOfDesign } from "../art/looks";
import { Portrait } from "../art/Monster";
import { startGame } from "../lobby/start";
import { linkTo } from "../room/links";
import { useUnderRules } from "../rules/inForce";
import { RulesProvider } from "../rules/RuleLink";
import { RulesPicker } from "../rules/RulesPicker";
import { Dialog } from "../ui/Dialog";
import { Notice, Problem, Waiting } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { useTitle } from "../ui/route";
import { Share } from "../ui/Share";
import { counted } from "../ui/words";
import { Missing } from "../versions/Missing";
import { useAutosave } from "../versions/useAutosave";
import { Identity, Statistics, Units } from "./Basics";
import { type Bench, loadBench } from "./bench";
import { Catalogue, Owned } from "./Enhancements";
import { ExportMenu } from "./ExportMenu";
import { FieldTest } from "./FieldTest";
import { Flaws } from "./parts";
import { Refit } from "./Refit";

export function BuilderPage({ id }: { id: string }) {
  const { data: bench, error } = useUnderRules(loadBench);
  const [restored, setRestored] = useState(0);
  const monsters = useLoaded(myMonsters.list, restored);
  if (!bench || !monsters.data) return <Waiting what="the builder" error={error ?? monsters.error} />;
  const kept = monsters.data.find((each) => each.id === id);
  if (!kept) {
    return (
      <Missing shelf={myMonsters} id={id} onRestore={() => setRestored(restored + 1)}>
        <Notice title="This is not one of your monsters">
          If it is someone else's, you can <a href={`#/monster/${id}`}>look at it and keep a copy</a>.
        </Notice>
      </Missing>
    );
  }
  return (
    <RulesProvider data={bench.books}>
      <Builder bench={bench} kept={kept} />
    </RulesProvider>
  );
}

function Builder({ bench, kept }: { bench: Bench; kept: Kept<Design> }) {
  const [design, setDesign, status] = useAutosave(myMonsters, kept);
  useTitle(design.name);
  const assess = async () => (await workshopApi.assess([design], bench.rules))[0];
  const { data: assessment, error } = useLoaded(assess, JSON.stringify([design, bench.rules]));
  const [sharing, setSharing] = useState(false);
  const job = useJob();
  const part = {
    bench,
    design,
    assessment,
    change: (changes: Partial<Design>) => setDesign({ ...design, ...changes }),
  };
  const { points = 0, limit = 0, problems = [] } = assessment ?? {};

  async function fight() {
    const { text, options } = (await assess()) ?? {};
    const figures = [{ monster: text }, { monster: "The Mass" }];
    await startGame({ game: "rampage", figures, options, rules: bench.rules }, ["human", "bot:normal"]);
  }

  return (
    <main class="page builder">
      <div class="row spread totals">
        <h1 class="wraps">{design.name || "Unnamed monster"}</h1>
        <b class={points > limit ? "over" : ""} aria-live="polite">
          {points} of {limit} points
        </b>
      </div>
      <div class="columns">
        <div class="stack">
          <RulesPicker />
          <Identity {...part} />
          {design.units.length ? (
            <Units {...part} />
          ) : (
            <>
              <Statistics {...part} />
              <Owned {...part} />
              <Catalogue {...part} />
            </>
          )}
        </div>
        <aside class="card stack" aria-label="Summary">
          <Portrait looks={looksOfDesign(design)} />
          {assessment && !design.units.length && (
            <p>
              {assessment.tonnage.toLocaleString("en")} tons, and lifts {assessment.lift.toLocaleString("en")}
              .
            </p>
          )}
          {assessment && (
            <b>{problems.length ? `Not legal yet: ${counted(problems.length, "problem")}.` : "Legal."}</b>
          )}
          <Flaws assessment={assessment} about="points" />
          {problems.length > 0 && <Refit {...part} />}
          {assessment?.warnings.map((warning) => (
            <p key={warning} class="faint">
              {warning}
            </p>
          ))}
          <Problem>{error || job.error}</Problem>
          <button
            type="button"
            class="primary big"
            disabled={job.busy || problems.length > 0}
            onClick={() => job.run(fight)}
          >
            Fight with it
          </button>
          <div class="row">
            <a class="button" href={`#/new/rampage/${kept.id}`}>
              Set up a battle
            </a>
            <a class="button" href={`#/print/${kept.id}`}>
              Record sheet
            </a>
            <a class="button" href={`#/odds/${kept.id}`}>
              Odds
            </a>
            <button type="button" onClick={() => setSharing(true)}>
              Share
            </button>
            <ExportMenu name={design.name} designs={[design]} rules={bench.rules} />
          </div>
          <FieldTest id={kept.id} {...part} />
          {status}
        </aside>
      </div>
      {sharing && (
        <Dialog title="Share this monster" onClose={() => setSharing(false)}>
          <p>
            Anyone with the link can look at it and keep a copy. Only you can change yours. It brings the
            house rules that it needs, and no others.
          </p>
          <Share link={linkTo("monster", kept.id)} label="Link to the monster" />
        </Dialog>
      )}
    </main>
  );
}
