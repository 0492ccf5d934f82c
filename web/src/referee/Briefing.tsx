import type { RampageView } from "../api/types";
import { useRule } from "../rules/RuleLink";
import { useLoaded } from "../ui/requests";
import { inUnits } from "../ui/units";
import { type RealState, realApi } from "./api";
import { Plan } from "./kit/Buildings";

const SURPRISES = ["1-gargling", "2-cold", "3-hypnosis", "4-burp", "5-vitamin", "6-feast"];

/** What players need before the first roll: the rules of this game, and how to lay it out. */
export function Briefing({ state: { id, view } }: { state: RealState }) {
  const rules =
    view.game === "rampage" ? view.in_force.map(({ rule }) => rule) : SURPRISES.map((slug) => `pot-${slug}`);
  return (
    <div class="briefing">
      {rules.map((rule) => (
        <Rule key={rule} slug={rule} />
      ))}
      {view.game === "rampage" && <Layout id={id} view={view} />}
    </div>
  );
}

function Rule({ slug }: { slug: string }) {
  const entry = useRule(slug);
  return entry ? (
    <p>
      <b>{entry.name}.</b> {inUnits(entry.text)}
    </p>
  ) : null;
}

function Layout({ id, view }: { id: string; view: RampageView }) {
  const mapped = useLoaded(realApi(id).kit).data?.mapped;
  return (
    <>
      {mapped && (
        <div class="kit">
          <Plan view={view} />
        </div>
      )}
      {mapped === false && view.buildings.length > 1 && (
        <p>Number your buildings from 1 to {view.buildings.length}.</p>
      )}
      <a class="button" href={`#/real/${id}/kit`}>
        Print figures and templates
      </a>
    </>
  );
}
