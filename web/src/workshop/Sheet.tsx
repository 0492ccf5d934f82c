import "./print.css";
import type { Assessment, Design, RuleEntry } from "../api/types";
import { looksOfDesign } from "../art/looks";
import { Portrait } from "../art/Monster";
import { inUnits, length } from "../ui/units";
import { capital, counted } from "../ui/words";
import { type Bench, setting } from "./bench";
import { OnePage } from "./OnePage";
import { gathered, NUMBERS, purchaseName } from "./parts";

const STORY = 600; // characters of the description that a sheet has room for

interface Props {
  bench: Bench;
  design: Design;
  assessment: Assessment;
}

/** A record sheet, for playing with miniatures. */
export function Sheet({ bench, design, assessment }: Props) {
  const { enhancements, core } = bench.books.rampage;
  const { description, units, members } = design;
  const facts = [
    design.kingdom,
    design.size !== "normal" && capital(design.size),
    members > 1 && `Swarm of ${members}`,
    `${assessment.points} of ${assessment.limit} points`,
    design.experience > 0 && `${design.experience} experience`,
  ];
  return (
    <OnePage game="rampage" rules={bench.title}>
      <header class="row">
        <Portrait looks={looksOfDesign(design)} />
        <div class="grow wraps">
          <h2>{design.name}</h2>
          <p>{facts.filter(Boolean).join(" · ")}</p>
        </div>
      </header>
      {assessment.problems.length > 0 && (
        <p class="problem">Not legal. {assessment.problems.map(({ text }) => text).join(" ")}</p>
      )}
      {units.length ? (
        <Boxes
          name="Units lost"
          labels={units.map(
            ({ kind, damage_type }) => capital(kind) + (damage_type ? ` (${damage_type})` : ""),
          )}
        />
      ) : (
        <>
          <dl class="figures">
            {[
              ...NUMBERS.map(([key, name]) => [name, assessment.statistics[key] ?? design[key]]),
              ["Tonnage", assessment.tonnage.toLocaleString("en")],
              ["Lift", assessment.lift.toLocaleString("en")],
            ].map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <p>
            {members > 1 && "For each member: "}
            {Object.entries(assessment.moves)
              .map(([name, inches]) => `${name} ${length(inches)}, `)
              .join("")}
            Reach {length(assessment.reach)}. Each natural hit inflicts{" "}
            {counted(assessment.natural_wounds, "wound")} on a monster of normal size. These numbers include
            its size and the enhancements that are always at work.
          </p>
          <Boxes name="Wounds" labels={upTo(design.wounds).slice(1)} />
          <Boxes name="Atomic power" labels={upTo(setting(bench, "power_limit"))} />
        </>
      )}
      <div class="rules">
        {gathered(design).map((bought, index) => (
          <Rule
            key={index}
            entry={enhancements.find(({ slug }) => slug === bought.purchase.enhancement)}
            title={purchaseName(bench, bought)}
          />
        ))}
        {core
          .filter(
            ({ slug }) =>
              units.some(({ kind }) => kind === slug) ||
              slug === (units.length ? "military-forces" : members > 1 && "swarms"),
          )
          .map((entry) => (
            <Rule key={entry.slug} entry={entry} title={entry.name} />
          ))}
      </div>
      <p class="wraps">
        <i>{description.length > STORY ? `${description.slice(0, STORY)}…` : description}</i>
      </p>
    </OnePage>
  );
}

const upTo = (most: number) => Array.from({ length: Math.max(0, Math.min(most, 100)) + 1 }, (_, n) => `${n}`);

function Boxes({ name, labels }: { name: string; labels: string[] }) {
  return (
    <div class="row tick-boxes">
      <b>{name}</b>
      {labels.map((label, index) => (
        <span key={index}>{label}</span>
      ))}
    </div>
  );
}

function Rule({ entry, title }: { entry?: RuleEntry; title: string }) {
  const facts = [
    entry?.type,
    entry?.energy && `${entry.energy} energy`,
    entry?.enforced === false && "not enforced by Monstertable",
  ].filter(Boolean);
  return (
    <p>
      <b>{title}</b> {facts.length > 0 && <i>({facts.join(", ")})</i>} {inUnits(entry?.text)}{" "}
      <small>{inUnits(entry?.rulings?.join(" "))}</small>
    </p>
  );
}
