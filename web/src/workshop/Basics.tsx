import { BODIES, looksOfDesign } from "../art/looks";
import { RuleLink } from "../rules/RuleLink";
import { NumberField, TextField } from "../ui/Inputs";
import { Select } from "../ui/Select";
import { capital } from "../ui/words";
import { setting } from "./bench";
import { costOf, Flaws, NUMBERS, type Part } from "./parts";

const named = (words: readonly string[]) => words.map((word) => [word, capital(word)] as const);

/** A colour field takes nothing else, and a canvas gives any colour back in that form. */
function inHex(colour: string): string {
  const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = colour;
  return context.fillStyle;
}

/** Experience that is `earned` cannot be typed in. */
export function Identity({ bench, design, assessment, change, earned }: Part & { earned?: boolean }) {
  const { kingdoms } = bench.books.rampage;
  const kingdom = kingdoms.find(({ name }) => name === design.kingdom);
  return (
    <section class="card stack">
      <div class="row bottom">
        <TextField label="Name" value={design.name} onChange={(name) => change({ name })} />
        <TextField
          label="Kingdom"
          list="kingdoms"
          placeholder="Pick one, or invent it"
          value={design.kingdom}
          onChange={(next) => change({ kingdom: next })}
        />
        <datalist id="kingdoms">
          {kingdoms.map(({ name, text }) => (
            <option key={name} value={name} label={text} />
          ))}
        </datalist>
      </div>
      {kingdom && <p class="faint">{kingdom.text}</p>}
      <div class="row bottom">
        <label class="field">
          <span>Colour</span>
          <input
            type="color"
            value={design.colour || inHex(looksOfDesign(design).colour)}
            onInput={(event) => change({ colour: event.currentTarget.value })}
          />
        </label>
        <Select
          label="Figure"
          value={design.figure}
          options={[["", "From its enhancements"], ...named(BODIES)]}
          onChange={(figure) => change({ figure })}
        />
        {!earned && (
          <NumberField
            label="Experience"
            value={design.experience}
            onChange={(experience = 0) => change({ experience })}
          />
        )}
      </div>
      <label class="field">
        <span>Description</span>
        <textarea
          rows={2}
          maxLength={10_000}
          value={design.description}
          onInput={(event) => change({ description: event.currentTarget.value })}
        />
      </label>
      {["name", "kingdom", "colour", "figure", "experience", "description"].map((about) => (
        <Flaws key={about} {...{ assessment, about }} />
      ))}
    </section>
  );
}

export function Statistics({ bench, design, assessment, change }: Part) {
  const sizes = named(bench.library.sizes);
  return (
    <section class="card stack">
      <h2>Statistics</h2>
      <div class="tiles steppers">
        {[...NUMBERS, ["members", "Members"] as const].map(([key, name]) => (
          <div key={key} class="stack">
            <div class="row">
              <b class="grow">{key === "members" ? <RuleLink rule="swarms">{name}</RuleLink> : name}</b>
              <span class="faint">{costOf(assessment, key)} pts</span>
              <button
                type="button"
                aria-label={`Less ${name}`}
                disabled={
                  design[key] <= (key === "natural_attacks" ? setting(bench, "natural_attacks_minimum") : 1)
                }
                onClick={() => change({ [key]: design[key] - 1 })}
              >
                −
              </button>
              <output aria-label={name}>{design[key]}</output>
              <button
                type="button"
                aria-label={`More ${name}`}
                onClick={() => change({ [key]: design[key] + 1 })}
              >
                +
              </button>
            </div>
            <Flaws assessment={assessment} about={key} />
          </div>
        ))}
      </div>
      <div class="row bottom">
        <Select label="Size" value={design.size} options={sizes} onChange={(size) => change({ size })} />
        {(design.members > 1 || design.combined_size !== "normal") && (
          <Select
            label="Size when combined"
            value={design.combined_size}
            options={sizes}
            onChange={(combined_size) => change({ combined_size })}
          />
        )}
        <RuleLink rule="size">About sizes</RuleLink>
      </div>
      <Flaws assessment={assessment} about="size" />
      <Flaws assessment={assessment} about="combined_size" />
    </section>
  );
}

export function Units({ bench: { library }, design: { units }, assessment, change }: Part) {
  return (
    <section class="card stack">
      <h2>Units</h2>
      {units.map((unit, index) => {
        const set = (changes: object) => change({ units: units.with(index, { ...unit, ...changes }) });
        return (
          <div key={index} class="row">
            <Select
              bare
              label={`Unit ${index + 1}`}
              value={unit.kind}
              options={named(library.units)}
              onChange={(kind) => set({ kind })}
            />
            <Select
              bare
              label={`Damage type of unit ${index + 1}`}
              value={unit.damage_type ?? ""}
              options={[["", "No damage type"], ...named(library.damage_types)]}
              onChange={(damage_type) => set({ damage_type })}
            />
            <RuleLink rule={unit.kind}>Its rule</RuleLink>
            <button
              type="button"
              class="small"
              disabled={units.length === 1}
              onClick={() => change({ units: units.toSpliced(index, 1) })}
            >
              Remove
            </button>
          </div>
        );
      })}
      <Flaws assessment={assessment} about="units" />
      <button type="button" onClick={() => change({ units: [...units, ...units.slice(-1)] })}>
        Add a unit
      </button>
    </section>
  );
}
