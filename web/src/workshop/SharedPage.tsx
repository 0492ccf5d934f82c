import { myMonsters, workshopApi } from "../api/routes";
import { Problem, Waiting } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { go, useTitle } from "../ui/route";
import { loadBench } from "./bench";
import { PrintButton } from "./OnePage";
import { Sheet } from "./Sheet";

/** Someone's monster, from its link. */
export function SharedPage({ id }: { id: string }) {
  const { data, error } = useLoaded(async () => {
    const [bench, design] = await Promise.all([loadBench(), workshopApi.shared(id)]);
    return { bench, design, assessment: (await workshopApi.assess([design], bench.rules))[0] };
  });
  useTitle(data?.design.name ?? "");
  const job = useJob();
  if (!data?.assessment) return <Waiting what="the monster" error={error} />;
  const keep = async () => go("workshop", (await myMonsters.add(data.design))[0]?.id ?? "");
  return (
    <main class="page printing">
      <div class="row screen-only">
        <h1 class="grow">A shared monster</h1>
        <button type="button" disabled={job.busy} onClick={() => job.run(keep)}>
          Keep a copy
        </button>
        <PrintButton />
        <Problem>{job.error}</Problem>
      </div>
      <Sheet {...data} assessment={data.assessment} />
    </main>
  );
}
