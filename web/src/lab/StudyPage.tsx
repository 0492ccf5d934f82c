import "../../../src/monstertable/lab/report.css";
import { api, labApi, myMonsters } from "../api/routes";
import type { Schemas } from "../api/types";
import { Player } from "../replay/Player";
import { RulesProvider } from "../rules/RuleLink";
import { Problem, Waiting } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { go, useTitle } from "../ui/route";
import { useStudy } from "./useStudy";

export function StudyPage({ id }: { id: string }) {
  const { data, error, underWay } = useStudy(id);
  useTitle(data?.progress.title ?? "Study");
  const job = useJob();
  if (!data) return <Waiting what="the study" error={error} />;
  const { progress, html, samples, builds = [] } = data;
  return (
    <main class="page wraps-headings">
      <h1>The lab</h1>
      <div class="row">
        {progress.status === "done" &&
          ["csv", "json", "html"].map((format) => (
            <a key={format} class="button" href={labApi.report(id, format)} download>
              Export {format.toUpperCase()}
            </a>
          ))}
        <button type="button" onClick={() => job.run(() => labApi.remove(id).then(() => go("lab")))}>
          {underWay ? "Cancel the study" : "Delete"}
        </button>
        <a class="button" href="#/lab">
          New study
        </a>
      </div>
      <Problem>{job.error || progress.error}</Problem>
      {underWay && <Progress {...progress} />}
      {/* The server builds it as a tree, so users' text is escaped. */}
      {html && <div class="card" dangerouslySetInnerHTML={{ __html: html }} />}
      {builds.length > 0 && (
        <section class="card stack">
          <h2>Keep a build</h2>
          <div class="row">
            {builds.map(({ design }) => (
              <button
                key={design.name}
                type="button"
                disabled={job.busy}
                onClick={() =>
                  job.run(async () => go("workshop", `${(await myMonsters.add(design))[0]?.id}`))
                }
              >
                Open {design.name} in my workshop
              </button>
            ))}
          </div>
        </section>
      )}
      {samples.length > 0 && (
        <section class="card stack">
          <h2>Sample games</h2>
          {samples.map(({ index, text }) => (
            <a key={index} href={`#/study/${id}/${index}`}>
              Watch game {index + 1}: {text}
            </a>
          ))}
        </section>
      )}
    </main>
  );
}

function Progress({ title, status, done, games, ahead }: Schemas["StudyProgress"]) {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <progress aria-label="Games played" max={games} value={done} />
      <p>
        {status === "waiting" && ahead
          ? `Waiting for other people's studies: ${ahead} ahead of yours.`
          : `${done.toLocaleString("en")} of ${games.toLocaleString("en")} games played.`}
      </p>
      <p class="faint">You may leave this page. The study goes on, and is listed in the lab.</p>
    </section>
  );
}

export function SamplePage({ id, index }: { id: string; index: number }) {
  useTitle("Sample game");
  const rules = useLoaded(api.rules);
  const { data, error } = useLoaded(() => labApi.sample(id, index), index);
  if (!data) return <Waiting what="the sample game" error={error} />;
  const back = (
    <a class="button small" href={`#/study/${id}`}>
      To the study
    </a>
  );
  return (
    <RulesProvider data={rules.data}>
      <Player id="" moment={0} replay={data} back={back} />
    </RulesProvider>
  );
}
