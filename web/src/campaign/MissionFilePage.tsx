import { useState } from "preact/hooks";
import { campaignsApi, type Difficulty } from "../api/campaigns";
import { api, myMonsters } from "../api/routes";
import type { Setup } from "../api/types";
import { startGame } from "../lobby/start";
import { base64, FileButton } from "../ui/files";
import { Problem } from "../ui/Notice";
import { useAnswer, useJob, useLoaded } from "../ui/requests";
import { useTitle } from "../ui/route";
import { Select } from "../ui/Select";
import { BriefingCard } from "./BriefingCard";
import { DifficultyChoice } from "./parts";

/** Each as a set-up would name it, with its label. */
async function loadMonsters(): Promise<[string, string][]> {
  const [{ campaigns }, kept, { roster }] = await Promise.all([
    campaignsApi.mine(),
    myMonsters.list(),
    api.library(""),
  ]);
  const own = [...campaigns.map(({ monster }) => monster), ...kept.map(({ body }) => body)];
  return [
    ...own.map((design): [string, string] => [JSON.stringify(design, null, 1), `Mine: ${design.name}`]),
    ...roster.map(({ design: { name } }): [string, string] => [name, name]),
  ];
}

export function MissionFilePage() {
  useTitle("Play a mission file");
  const [file, setFile] = useState<{ name: string; data: string } | null>(null);
  const [monster, setMonster] = useState("");
  const [difficulty, setDifficulty] = useState<Difficulty | null>(null);
  const monsters = useLoaded(loadMonsters).data ?? [];
  const asked = file && { ...file, monster: monster || null, difficulty };
  const { data: checked, error } = useAnswer(
    asked && (() => campaignsApi.check(asked)),
    JSON.stringify(asked),
  );
  const job = useJob();
  const open = (chosen: File) =>
    job.run(async () => setFile({ name: chosen.name, data: await base64(chosen, chosen.name) }));
  const briefing = checked?.briefing;
  const level = difficulty ?? briefing?.view.mission?.difficulty ?? "normal";
  const players = briefing?.view.names.map((_, seat) => (seat ? `bot:${level}` : "human")) ?? [];
  return (
    <main class="page campaign narrow">
      <h1>Play a mission file</h1>
      <p>
        A mission is a set-up file with a story and goals. The project's <code>docs/campaign.md</code> has one
        to start from. It earns no experience.
      </p>
      <div class="row bottom">
        <FileButton label="Open a mission file" onFile={open} />
        {file && (
          <>
            <Select
              label="Monster"
              value={monster}
              options={[["", "The mission's own"], ...monsters]}
              onChange={setMonster}
            />
            <DifficultyChoice value={level} onChange={setDifficulty} />
          </>
        )}
      </div>
      <Problem>{job.error || error || checked?.refusal}</Problem>
      {briefing && (
        <section class="card stack mission" aria-label="The mission">
          <BriefingCard briefing={briefing}>
            <button
              type="button"
              class="primary big"
              disabled={job.busy}
              onClick={() => job.run(() => startGame(checked.setup as Setup, players))}
            >
              Play this mission
            </button>
          </BriefingCard>
        </section>
      )}
      <a href="#/campaign">Back to the campaign</a>
    </main>
  );
}
