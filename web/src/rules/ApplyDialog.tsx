import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { looksOfDesign } from "../art/looks";
import { Portrait } from "../art/Monster";
import { Dialog } from "../ui/Dialog";
import { Check } from "../ui/Inputs";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { counted } from "../ui/words";
import type { Foreseen } from "./consequences";

interface Props {
  foreseen: Foreseen;
  onLimit(limit: number): Promise<unknown>;
  onUnrelated(names: string[]): Promise<unknown>;
  onApply(monsters: Schemas["EditedMonster"][]): Promise<unknown>;
  onClose(): void;
}

const toggled = (list: string[], item: string, on: boolean) =>
  on ? [...list, item] : list.filter((other) => other !== item);

/** What new rules would do, with an offer for each monster that they make illegal. */
export function ApplyDialog({ foreseen, onLimit, onUnrelated, onApply, onClose }: Props) {
  const { affected, renames, refitted, skipped, unrelated } = foreseen;
  const [chosen, setChosen] = useState<string[]>([]);
  const job = useJob();
  const illegal = affected.filter(({ problems }) => problems.length);
  const edits = affected.flatMap(({ id, version, design, refit, renamed }) => {
    if (refit && chosen.includes(id)) return [{ id, version, body: refit.design }];
    return renamed.some((name) => !unrelated.includes(name)) ? [{ id, version, body: design }] : [];
  });
  return (
    <Dialog title="Before these rules apply" onClose={onClose}>
      {skipped.map(({ text }) => (
        <p key={text} class="problem">
          This will be skipped: {text}
        </p>
      ))}
      {renames.map(({ old, new: name }) => {
        const owners = affected.filter(({ renamed }) => renamed.includes(old));
        return (
          owners.length > 0 && (
            <Check
              key={old}
              checked={!unrelated.includes(old)}
              disabled={job.busy}
              onChange={(on) => job.run(() => onUnrelated(toggled(unrelated, old, !on)))}
            >
              {old} becomes {name} for {owners.map(({ design }) => design.name).join(", ")}
            </Check>
          )
        );
      })}
      {illegal.length > 0 && (
        <section class="stack">
          <div class="row spread">
            <h3>{illegal.length} of your monsters would not be legal</h3>
            {illegal.length > 1 && (
              <button type="button" class="small" onClick={() => setChosen(illegal.map(({ id }) => id))}>
                Refit them all
              </button>
            )}
          </div>
          <ul class="plain stack">
            {illegal.map(({ id, design, problems, refit, limit }) => (
              <li key={id} class="card stack">
                <div class="row">
                  <Portrait looks={looksOfDesign(design)} />
                  <p class="grow wraps">
                    <b>{design.name}.</b> {problems.join(" ")}
                  </p>
                </div>
                {refit ? (
                  <Check checked={chosen.includes(id)} onChange={(on) => setChosen(toggled(chosen, id, on))}>
                    Refit to {refit.points} points: {refit.steps.join(", ")}
                  </Check>
                ) : (
                  <p class="faint">No refit makes it legal under these rules.</p>
                )}
                {limit !== null && (
                  <div>
                    <button
                      type="button"
                      class="small"
                      disabled={job.busy}
                      onClick={() => job.run(() => onLimit(limit))}
                    >
                      Raise the point limit to {limit}
                    </button>
                  </div>
                )}
              </li>
            ))}
          </ul>
          <p class="faint">
            One that you leave unticked stays as it is, and cannot fight under these rules. A refit can be
            undone from the monster's earlier versions.
          </p>
        </section>
      )}
      {!illegal.length && <p>None of your monsters becomes illegal.</p>}
      {refitted.length > 0 && (
        <details>
          <summary>
            {counted(refitted.length, "ready-made monster")} would not be legal, and will play with the
            smallest refit
          </summary>
          <p class="faint">{refitted.join(", ")}.</p>
        </details>
      )}
      <Problem>{job.error}</Problem>
      <button type="button" class="primary" disabled={job.busy} onClick={() => job.run(() => onApply(edits))}>
        Apply the rules
      </button>
    </Dialog>
  );
}
