import { looksOfDesign } from "../art/looks";
import { Portrait } from "../art/Monster";
import { type FigurePlan, type Form, including, MOST } from "../setup/form";
import { Select } from "../ui/Select";
import type { Choice } from "../workshop/bench";

interface Props {
  form: Form;
  change(changes: Partial<Form>): void;
  choices: Choice[];
}

const PASTED = "";
const TEAMS = Array.from({ length: MOST }, (_, n) => [`${n}`, `Team ${n + 1}`] as const);
const isOneFigure = ({ members, units }: Choice["design"]) => (members ?? 1) === 1 && !units?.length;

/** The monsters of a battle, each picked or pasted. */
export function Lineup({ form, change, choices }: Props) {
  const { figures } = form;
  const options = [
    [PASTED, "Paste a monster…"] as const,
    ...choices.map(({ value, label }) => [value, label] as const),
  ];
  const edit = (index: number, changes: Partial<FigurePlan>, needs: string[] = []) =>
    change({
      figures: figures.map((figure, n) => (n === index ? { ...figure, ...changes } : figure)),
      options: including(form.options, needs),
    });

  function add() {
    const free = (key: "seat" | "side") => TEAMS.findIndex((_, n) => figures.every((f) => f[key] !== n));
    const fresh = choices.find(
      ({ value, mine, design }) =>
        !mine && isOneFigure(design) && figures.every(({ monster }) => monster !== value),
    );
    change({
      figures: [...figures, { monster: fresh?.value ?? PASTED, seat: free("seat"), side: free("side") }],
      options: including(form.options, fresh?.options ?? []),
    });
  }

  return (
    <section class="stack" aria-label="Monsters">
      {figures.map((figure, index) => {
        const chosen = choices.find(({ value }) => value === figure.monster);
        return (
          <div key={figure.seat} class={`card lineup seat-${figure.side}`}>
            {chosen && <Portrait looks={looksOfDesign(chosen.design)} />}
            <Select
              bare
              label={`Monster ${index + 1}`}
              value={chosen?.value ?? PASTED}
              options={options}
              onChange={(monster) =>
                edit(index, { monster }, choices.find(({ value }) => value === monster)?.options)
              }
            />
            {!chosen && (
              <textarea
                rows={6}
                aria-label={`The sheet of monster ${index + 1}`}
                placeholder="Its name, statistics and enhancements, as on its sheet"
                value={figure.monster}
                onInput={(event) => edit(index, { monster: event.currentTarget.value })}
              />
            )}
            {figures.length > 2 && (
              <div class="row spread">
                <Select
                  bare
                  label={`Team of monster ${index + 1}`}
                  value={`${figure.side}`}
                  options={TEAMS}
                  onChange={(side) => edit(index, { side: +side })}
                />
                <button type="button" onClick={() => change({ figures: figures.toSpliced(index, 1) })}>
                  Remove
                </button>
              </div>
            )}
          </div>
        );
      })}
      <button type="button" disabled={figures.length >= MOST} onClick={add}>
        Add a monster
      </button>
    </section>
  );
}
