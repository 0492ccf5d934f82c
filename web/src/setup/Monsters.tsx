import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { looksOf, looksOfDesign } from "../art/looks";
import { Portrait } from "../art/Monster";
import { newSeat, type SeatPlan } from "../lobby/SeatFields";
import { Check } from "../ui/Inputs";
import { Select } from "../ui/Select";
import { capital } from "../ui/words";
import type { Choice } from "../workshop/bench";
import { type FigurePlan, type Form, including, MOST } from "./form";
import { Gallery } from "./Gallery";

interface Props {
  form: Form;
  change(changes: Partial<Form>): void;
  choices: Choice[];
  /** The controls for whoever plays a seat. */
  player(index: number, seat: SeatPlan, onChange: (seat: SeatPlan) => void): ComponentChildren;
}

const numbered = (word: string) =>
  Array.from({ length: MOST }, (_, n) => [`${n}`, `${word} ${n + 1}`] as const);

export function Monsters(props: Props) {
  const { form, change, choices } = props;
  function add() {
    const free = (key: "seat" | "side") =>
      [...Array(MOST).keys()].find((n) => form.figures.every((f) => f[key] !== n)) ?? 0;
    const fresh = choices.find(
      ({ value, mine }) => !mine && form.figures.every((figure) => figure.monster !== value),
    );
    change({
      figures: [
        ...form.figures,
        { monster: fresh?.value ?? "The Mass", seat: free("seat"), side: free("side") },
      ],
    });
  }
  return (
    <section class="stack">
      <h2>Monsters</h2>
      {form.figures.map((figure, index) => (
        <Row key={index} {...props} figure={figure} index={index} />
      ))}
      <button type="button" disabled={form.figures.length >= MOST} onClick={add}>
        Add a monster
      </button>
    </section>
  );
}

function Row({
  form,
  change,
  choices,
  player,
  figure,
  index,
}: Props & { figure: FigurePlan; index: number }) {
  const chosen = choices.find((choice) => choice.value === figure.monster);
  const [choosing, setChoosing] = useState(false);
  const name = chosen?.label ?? figure.monster.trim().split("\n")[0];
  const edit = (changes: Partial<FigurePlan>, needs: string[] = []) =>
    change({
      figures: form.figures.with(index, { ...figure, ...changes }),
      options: including(form.options, needs),
    });
  const firstOfSeat = form.figures.findIndex((other) => other.seat === figure.seat) === index;
  return (
    <div class={`card contender seat seat-${figure.side}`}>
      <button
        type="button"
        class="pictured"
        aria-label={`Change monster ${index + 1}`}
        onClick={() => setChoosing(true)}
      >
        <Portrait
          looks={
            chosen ? looksOfDesign(chosen.design) : looksOf({ name: figure.monster, kingdom: "", rules: [] })
          }
        />
        <small>Change</small>
      </button>
      <div class="wraps">
        <h3>{name}</h3>
        {chosen && <p class="faint">{chosen.design.description.slice(0, 200) || summary(chosen)}</p>}
      </div>
      <div class="row bottom">
        {firstOfSeat ? (
          player(figure.seat, form.seats[figure.seat] ?? newSeat(figure.seat), (seat) =>
            change({ seats: form.seats.with(figure.seat, seat) }),
          )
        ) : (
          <span class="faint">Played by seat {figure.seat + 1}.</span>
        )}
        <Select
          bare
          label={`Team of monster ${index + 1}`}
          value={`${figure.side}`}
          options={numbered("Team")}
          onChange={(side) => edit({ side: +side })}
        />
        <Select
          bare
          label={`Seat of monster ${index + 1}`}
          value={`${figure.seat}`}
          options={numbered("Seat")}
          onChange={(seat) => edit({ seat: +seat })}
        />
        <Check checked={figure.good ?? false} onChange={(good) => edit({ good })}>
          Protects the city
        </Check>
        {form.figures.length > 2 && (
          <button
            type="button"
            class="small"
            onClick={() => change({ figures: form.figures.toSpliced(index, 1) })}
          >
            Remove
          </button>
        )}
      </div>
      {choosing && (
        <Gallery
          title={`Monster ${index + 1}`}
          chosen={chosen && keyOf(chosen)}
          exhibits={choices.map((choice) => ({
            key: keyOf(choice),
            name: choice.label,
            about: summary(choice),
            picture: () => <Portrait looks={looksOfDesign(choice.design)} />,
          }))}
          onChoose={(key) => {
            const next = choices.find((choice) => keyOf(choice) === key);
            if (next) edit({ monster: next.value }, next.options);
          }}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}

const keyOf = (choice: Choice) => choice.mine ?? choice.value;

/** What it fights with. */
function summary({ design }: Choice): string {
  const slugs = [
    ...design.enhancements.map((each) => each.enhancement),
    ...design.units.map((unit) => unit.kind),
  ];
  const names = [...new Set(slugs)].map((slug) => slug.replaceAll("-", " "));
  return capital([design.members > 1 && `a swarm of ${design.members}`, ...names].filter(Boolean).join(", "));
}
