import "../lab/lab.css";
import { labApi } from "../api/routes";
import type { Schemas } from "../api/types";
import { useStudy } from "../lab/useStudy";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { useStored } from "../ui/stored";
import { counted } from "../ui/words";
import type { Part } from "./parts";

const GAMES_EACH = 10;
const percent = (share: number) => `${Math.round(100 * share)}%`;

/** Has bots play the monster against the roster. The last test is remembered, with what it was a test of. */
export function FieldTest({ id, bench, design, assessment }: Part & { id: string }) {
  const [last, setLast] = useStored<{ study: string; of: string } | null>(`field-test.${id}`, null);
  const { name, description, colour, figure, ...build } = design;
  const subject = JSON.stringify([build, bench.rules]);
  const job = useJob();
  async function start() {
    const setup = { game: "rampage", rules: bench.rules };
    const asked = {
      kind: "field-test",
      setup,
      monster: design,
      games: GAMES_EACH,
      bot: "normal",
      seed: 0,
    } as const;
    setLast({ study: (await labApi.start(asked)).id, of: subject });
  }
  return (
    <section class="stack field-test" aria-label="Field test">
      <button
        type="button"
        disabled={job.busy || !assessment || assessment.problems.length > 0}
        onClick={() => job.run(start)}
      >
        Field test against the roster
      </button>
      <Problem>{job.error}</Problem>
      {last && <Findings id={last.study} outdated={last.of !== subject} />}
    </section>
  );
}

function Findings({ id, outdated }: { id: string; outdated: boolean }) {
  const { data, underWay } = useStudy(id);
  if (!data) return null;
  const { progress, tested, samples } = data;
  return (
    <>
      {outdated && <p class="faint">These figures are from before your last change.</p>}
      {underWay && <progress aria-label="Games played" max={progress.games} value={progress.done} />}
      {underWay && !tested && (
        <p>{progress.ahead ? "Waiting for other people's tests…" : "The first games are being played…"}</p>
      )}
      <Problem>{progress.error}</Problem>
      {tested && <Figures {...tested} />}
      {samples.map(({ index, text }) => (
        <a key={index} href={`#/study/${id}/${index}`}>
          Watch: {text}
        </a>
      ))}
      {tested && <a href={`#/study/${id}`}>The whole report</a>}
    </>
  );
}

function Figures({ rate, interval, games, best, worst }: Schemas["Tested"]) {
  const [low = 0, high = 1] = interval;
  return (
    <>
      <p>
        <b class="rate">Wins {percent(rate)}</b> of {counted(games, "game")}, so likely {percent(low)} to{" "}
        {percent(high)}.
      </p>
      <div class="likely" aria-hidden="true">
        <span style={{ left: percent(low), width: percent(high - low) }} />
      </div>
      {best.length > 0 && (
        <p>
          Best against {best.join(", ")}.<br />
          Worst against {worst.join(", ")}.
        </p>
      )}
    </>
  );
}
