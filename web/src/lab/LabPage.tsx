import "./lab.css";
import { useState } from "preact/hooks";
import { labApi } from "../api/routes";
import { useUnderRules } from "../rules/inForce";
import { RulesProvider } from "../rules/RuleLink";
import { SetupRules } from "../rules/SetupRules";
import { loadStock, type Stock } from "../setup/stock";
import { NumberField } from "../ui/Inputs";
import { Problem, Waiting } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { go, useTitle } from "../ui/route";
import { counted } from "../ui/words";
import { gamesIn, type Kind, newPlan, type Plan, toRequest } from "./plan";
import { Arena, Comparison, Evolve, Level, MatchUp, Prices, Tournament } from "./Subjects";

const STUDIES = {
  "match-up": {
    name: "Match-up",
    asks: "Who wins this game, how often, and how?",
    games: "Games",
    Subject: MatchUp,
  },
  tournament: {
    name: "Tournament",
    asks: "Which monster is the best? Each plays every other.",
    games: "Games for each pair",
    Subject: Tournament,
  },
  prices: {
    name: "Prices",
    asks: "What is each enhancement worth, beside what it costs? Random legal monsters fight it out.",
    games: "Games",
    Subject: Prices,
  },
  evolve: {
    name: "Evolve",
    asks: "What is the strongest monster that these rules allow? A search breeds builds against the roster.",
    games: "Games in all",
    Subject: Evolve,
  },
  comparison: {
    name: "Compare rules",
    asks: "What does a house rule change? The same seeds are played under two sets of rules.",
    games: "Games under each",
    Subject: Comparison,
  },
};

export function LabPage({ kind }: { kind: string }) {
  useTitle("The lab");
  const { data, error } = useUnderRules(loadStock);
  if (!data) return <Waiting what="the lab" error={error} />;
  return (
    <RulesProvider data={data.books}>
      <Lab stock={data} kind={Object.hasOwn(STUDIES, kind) ? (kind as Kind) : "match-up"} />
    </RulesProvider>
  );
}

function Lab({ stock, kind }: { stock: Stock; kind: Kind }) {
  const [plan, setPlan] = useState(() => newPlan(stock));
  const edit = (changes: Partial<Plan>) => setPlan((last) => ({ ...last, ...changes }));
  const { asks, games, Subject } = STUDIES[kind];
  const request = toRequest(kind, plan, stock);
  const rampage = request.setup.game === "rampage";
  const job = useJob();
  return (
    <main class="page">
      <h1>The lab</h1>
      <nav class="row" aria-label="Studies">
        {Object.entries(STUDIES).map(([key, { name }]) => (
          <a key={key} class="button" href={`#/lab/${key}`} aria-current={key === kind ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
      <p>{asks}</p>
      <div class="columns">
        <div class="stack sections">
          <Subject {...{ plan, edit, stock }} />
          {rampage && <Arena {...{ plan, edit, stock }} />}
        </div>
        <aside class="stack">
          <div class="card row bottom">
            <NumberField
              label={games}
              value={plan.games[kind]}
              placeholder={1}
              onChange={(count) => edit({ games: { ...plan.games, [kind]: count } })}
            />
            {"bot" in request && (
              <Level label="Bot" value={plan.bot} stock={stock} onChange={(bot) => edit({ bot })} />
            )}
            <NumberField label="Seed" value={plan.seed} placeholder={0} onChange={(seed) => edit({ seed })} />
            {kind === "match-up" && (
              <NumberField
                label="Stop early at ± %"
                whole={false}
                value={plan.margin}
                placeholder="never"
                onChange={(margin) => edit({ margin: margin && Math.max(0, Math.min(49, margin)) })}
              />
            )}
          </div>
          {rampage && kind !== "comparison" && (
            <SetupRules
              form={plan.form}
              change={(changes) => edit({ form: { ...plan.form, ...changes } })}
              usualMap={stock.usualMap}
              choices={stock.choices}
            />
          )}
          <Problem>{job.error}</Problem>
          <button
            type="button"
            class="primary big"
            disabled={job.busy}
            onClick={() => job.run(async () => go("study", (await labApi.start(request)).id))}
          >
            Play {counted(gamesIn(request), "game")}
          </button>
          <MyStudies />
        </aside>
      </div>
    </main>
  );
}

function MyStudies() {
  const { data, error } = useLoaded(labApi.list);
  return (
    <section class="card stack">
      <h2>My studies</h2>
      <Problem>{error}</Problem>
      <ul class="plain stack wraps">
        {data?.map(({ id, title, status }) => (
          <li key={id}>
            <a href={`#/study/${id}`}>{title}</a> <span class="tag">{status}</span>
          </li>
        ))}
      </ul>
      <p class="faint">
        {data?.length === 0 && "None yet. "}Your latest results stay here, and a study under way goes on after
        a restart.
      </p>
    </section>
  );
}
