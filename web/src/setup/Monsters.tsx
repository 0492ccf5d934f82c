import type { ComponentChildren } from "preact";
import { looksOfDesign } from "../art/looks";
import { Portrait } from "../art/Monster";
import { newSeat, type SeatPlan } from "../lobby/SeatFields";
import { Check } from "../ui/Inputs";
import { Select } from "../ui/Select";
import type { Choice } from "../workshop/bench";
import { type FigurePlan, type Form, including, MOST } from "./form";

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
  const listed = choices.map(({ value, label }) => [value, label] as const);
  const edit = (changes: Partial<FigurePlan>, needs: string[] = []) =>
    change({
      figures: form.figures.with(index, { ...figure, ...changes }),
      options: including(form.options, needs),
    });
  const firstOfSeat = form.figures.findIndex((other) => other.seat === figure.seat) === index;
  return (
    <div class={`card stack seat seat-${figure.side}`}>
      <div class="row bottom">
        {chosen && <Portrait looks={looksOfDesign(chosen.design)} />}
        <Select
          label={`Monster ${index + 1}`}
          value={figure.monster}
          options={
            chosen ? listed : [[figure.monster, figure.monster.trim().split("\n")[0] ?? ""], ...listed]
          }
          onChange={(monster) =>
            edit({ monster }, choices.find((choice) => choice.value === monster)?.options)
          }
        />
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
      </div>
      {chosen?.design.description && <p class="faint wraps">{chosen.design.description.slice(0, 200)}</p>}
      <div class="row bottom">
        {firstOfSeat ? (
          player(figure.seat, form.seats[figure.seat] ?? newSeat(figure.seat), (seat) =>
            change({ seats: form.seats.with(figure.seat, seat) }),
          )
        ) : (
          <span class="faint">Played by seat {figure.seat + 1}.</span>
        )}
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
    </div>
  );
}
