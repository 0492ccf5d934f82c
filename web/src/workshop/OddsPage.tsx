import "./workshop.css";
import { useState } from "preact/hooks";
import { workshopApi } from "../api/routes";
import type { Schemas } from "../api/types";
import { useUnderRules } from "../rules/inForce";
import { RulesPicker } from "../rules/RulesPicker";
import { NumberField } from "../ui/Inputs";
import { Problem, Waiting } from "../ui/Notice";
import { useLoaded } from "../ui/requests";
import { useTitle } from "../ui/route";
import { Select } from "../ui/Select";
import { fromInches, inUnits, metric, toInches } from "../ui/units";
import { signed } from "../ui/words";
import { loadChoices } from "./bench";

const COVERS = [
  ["", "None"],
  ["half", "Half"],
  ["full", "Full"],
] as const;
const exactly = (chance: number) =>
  chance > 0 && chance < 0.0005 ? "<0.1%" : `${(chance * 100).toFixed(1)}%`;

/** `first` is the id of a monster of the visitor's own to start with. */
export function OddsPage({ first }: { first: string }) {
  useTitle("Odds");
  const { data: bench, error } = useUnderRules(loadChoices);
  const [picked, setPicked] = useState({
    attacker: -1,
    target: -1,
    attack: "natural",
    gap: 1,
    cover: "" as "" | "half" | "full",
  });
  const pick = (changes: Partial<typeof picked>) => setPicked({ ...picked, ...changes });
  const choices = bench?.choices ?? [];
  const usual = (name: string) => choices.findIndex((choice) => choice.value === name);
  const own = choices.findIndex((choice) => choice.mine === first);
  const attacker = [picked.attacker, own, usual("Orchidosaur")].find((index) => index >= 0) ?? 0;
  const target = picked.target >= 0 ? picked.target : usual("The Mass");
  const answer = useLoaded(
    async () => {
      const [by, on] = [choices[attacker]?.design, choices[target]?.design];
      if (!bench || !by || !on) return null;
      return workshopApi.odds({
        attacker: by,
        target: on,
        attack: picked.attack,
        gap: picked.gap,
        cover: picked.cover || null,
        rules: bench.rules,
      });
    },
    JSON.stringify([bench?.rules, picked]),
  );
  if (!bench) return <Waiting what="the monsters" error={error} />;
  const monsters = choices.map(({ label }, index) => [`${index}`, label] as const);
  const attacks = answer.data?.attacks ?? [];
  const attack = attacks.some(([slug]) => slug === picked.attack) ? picked.attack : (attacks[0]?.[0] ?? "");
  return (
    <main class="page narrow">
      <h1>Exact odds</h1>
      <RulesPicker />
      <div class="card row bottom">
        <Select
          label="Attacker"
          value={`${attacker}`}
          options={monsters}
          onChange={(index) => pick({ attacker: +index })}
        />
        <Select label="Attack" value={attack} options={attacks} onChange={(next) => pick({ attack: next })} />
        <Select
          label="Target"
          value={`${target}`}
          options={monsters}
          onChange={(index) => pick({ target: +index })}
        />
        <NumberField
          label={metric() ? "Gap in cm" : "Gap in inches"}
          whole={false}
          value={fromInches(picked.gap)}
          onChange={(gap = 0) => pick({ gap: Math.max(0, Math.min(200, toInches(gap))) })}
        />
        <Select label="Cover" value={picked.cover} options={COVERS} onChange={(cover) => pick({ cover })} />
      </div>
      <Problem>{answer.error || inUnits(answer.data?.refusal)}</Problem>
      {answer.data?.odds && <Chart odds={answer.data.odds} />}
    </main>
  );
}

function Chart({ odds }: { odds: Schemas["Odds"] }) {
  const tallest = Math.max(...odds.wounds);
  return (
    <section class="card stack" aria-live="polite">
      <h2>
        {exactly(odds.hit)} to hit, and {odds.mean.toFixed(2)} wounds on average
      </h2>
      <ul class="plain">
        {odds.modifiers.map(({ reason, value }, index) => (
          <li key={reason} class="row spread">
            {reason} <span>{index ? signed(value) : value}</span>
          </li>
        ))}
        <li class="row spread">
          <b>Target number</b> <b>{odds.target_number ?? "no roll"}</b>
        </li>
      </ul>
      <h3>Wounds lost, after absorbing</h3>
      <ol class="plain chart" aria-label="The chance of each number of wounds">
        {odds.wounds.map((chance, wounds) => (
          <li key={wounds}>
            <b>{wounds}</b>
            <span>
              <i style={{ width: `${(100 * chance) / tallest}%` }} />
            </span>
            {exactly(chance)}
          </li>
        ))}
      </ol>
      <p class="faint">{inUnits(odds.notes.join(" "))}</p>
    </section>
  );
}
