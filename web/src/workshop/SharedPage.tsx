import { api, myMonsters, workshopApi } from "../api/routes";
import { adopt } from "../rules/adopt";
import { putInForce, useUnderRules } from "../rules/inForce";
import { RuleChanges } from "../rules/RuleChanges";
import { RulesPicker } from "../rules/RulesPicker";
import { Problem, Waiting } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { go, useTitle } from "../ui/route";
import { same } from "../versions/changes";
import { benchUnder, loadBench } from "./bench";
import { PrintButton } from "./OnePage";
import { Sheet } from "./Sheet";

async function load(id: string) {
  const [own, design, needed] = await Promise.all([
    loadBench(),
    workshopApi.shared(id),
    workshopApi.sharedRules(id),
  ]);
  const base = await api.rules(`${needed.extends ?? ""}`);
  const builtIn = Object.keys(needed).every((key) => key === "extends");
  const title = builtIn ? base.ruleset.title : `Rules for ${design.name}`.slice(0, 60);
  const [theirs, [there], [atHome]] = await Promise.all([
    benchUnder(needed, title),
    workshopApi.assess([design], needed),
    workshopApi.assess([design], own.rules),
  ]);
  // The visitor's rules will do if they make the same of it, as its keeper's own do.
  const suited = same([atHome?.bill, atHome?.problems], [there?.bill, there?.problems]);
  const brings = !(builtIn && suited);
  const [bench, assessment] = brings ? [theirs, there] : [own, atHome];
  const changes = bench.books.rampage.changes.filter(
    (each) => !base.rampage.changes.some((old) => same(old, each)),
  );
  return { bench, design, assessment, brings, builtIn, changes, suited, ownTitle: own.title };
}

/** Someone's monster, from its link, under the rules that it needs. */
export function SharedPage({ id }: { id: string }) {
  const { data, error } = useUnderRules(() => load(id));
  useTitle(data?.design.name ?? "");
  const job = useJob();
  if (!data?.assessment) return <Waiting what="the monster" error={error} />;
  const { bench, design, assessment, brings, builtIn, changes, suited, ownTitle } = data;
  const withRules = !suited;

  const keep = async () => go("workshop", (await myMonsters.add(design))[0]?.id ?? "");
  async function keepWithRules() {
    await (builtIn ? putInForce(bench.books.ruleset.name) : adopt({ name: bench.title, ...bench.rules }));
    await keep();
  }

  return (
    <main class="page printing">
      <div class="stack screen-only">
        <div class="row">
          <h1 class="grow">A shared monster</h1>
          <button type="button" disabled={job.busy} onClick={() => job.run(withRules ? keepWithRules : keep)}>
            Keep a copy{withRules && ", with its rules"}
          </button>
          {withRules && (
            <button type="button" disabled={job.busy} onClick={() => job.run(keep)}>
              Keep the monster alone
            </button>
          )}
          <PrintButton />
        </div>
        <Problem>{job.error}</Problem>
        {brings ? (
          <section class="card stack">
            <h2>
              It brings its rules: {bench.books.ruleset.title}
              {!builtIn && ", with these changes"}
            </h2>
            <RuleChanges changes={changes} />
            <p class="faint">
              {suited
                ? `It costs the same under your rules in force, ${ownTitle}.`
                : `If you keep them, they are put in force as “${bench.title}”. You can go back to ${ownTitle} on any page.`}
            </p>
          </section>
        ) : (
          <RulesPicker />
        )}
      </div>
      <Sheet {...{ bench, design, assessment }} />
    </main>
  );
}
