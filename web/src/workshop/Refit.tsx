import { rulesApi } from "../api/routes";
import { useLoaded } from "../ui/requests";
import type { Part } from "./parts";

/** For a monster that is not legal: the smallest change that makes it so, if there is one. */
export function Refit({ bench: { rules }, design, change }: Part) {
  const asked = JSON.stringify([design, rules]);
  const { data } = useLoaded(async () => ({ asked, ...(await rulesApi.refit(design, rules)) }), asked);
  if (!data?.refit?.steps.length) return null;
  const { steps, design: refitted } = data.refit;
  return (
    <p class="row spread">
      <span class="grow wraps">The smallest refit: {steps.join(", ")}.</span>
      <button type="button" class="small" disabled={data.asked !== asked} onClick={() => change(refitted)}>
        Refit it
      </button>
    </p>
  );
}
