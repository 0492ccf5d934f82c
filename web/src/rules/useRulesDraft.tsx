import { useState } from "preact/hooks";
import { Refusal } from "../api/client";
import { type Kept, myRules } from "../api/routes";
import type { Rules, Schemas } from "../api/types";
import { ConflictDialog, copyOf } from "../versions/ConflictDialog";
import { same } from "../versions/changes";
import { type Draft, useDraft } from "../versions/drafts";
import type { Conflict } from "../versions/saving";
import { ApplyDialog } from "./ApplyDialog";
import { type Foreseen, foresee } from "./consequences";
import { putInForce, rulesChanged } from "./inForce";

export const FIRST_NAME = "My house rules";

/** Edits to the rules in force, which wait in the browser until they are applied. Built-in rules get a new set. */
export function useRulesDraft(kept: Kept<Rules>, own: boolean) {
  const [found, store] = useDraft<Rules>(kept.id);
  const [pending, setPending] = useState(found ?? null);
  const [conflict, setConflict] = useState<Conflict<Rules> | null>(null);
  const [preview, setPreview] = useState<{ foreseen: Foreseen; asNew: boolean } | null>(null);
  // Between a save and the reload that follows it, `kept` is out of date.
  const [applied, setApplied] = useState<{ over: Kept<Rules>; body: Rules } | null>(null);
  const applying = applied?.over === kept;
  const saved = applying ? applied.body : kept.body;
  const draft = pending ?? { version: kept.version, base: saved, body: saved };

  function keep(next: Draft<Rules> | null) {
    const changed = next && !same(next.base, next.body) ? next : null;
    store(changed);
    setPending(changed);
  }
  const change = (body: Rules) => keep({ ...draft, body });

  /** The version to save over, unless the player has to choose first. */
  async function current(): Promise<number | null> {
    const { versions, deleted } = await myRules.history(kept.id);
    const theirs = versions[0] as Kept<Rules>;
    if (!deleted && (same(theirs.body, draft.base) || same(theirs.body, draft.body))) return theirs.version;
    setPreview(null);
    setConflict({ theirs, deleted });
    return null;
  }

  async function commit(asNew: boolean, monsters: Schemas["EditedMonster"][]) {
    // A new set stays empty, and so out of the picker, until it is saved together with its monsters.
    const target = asNew ? (await myRules.add({}))[0] : { id: kept.id, version: await current() };
    if (!target?.version) return;
    const named = { ...draft.body, name: draft.body.name || FIRST_NAME };
    const body = !asNew ? draft.body : own && draft.body.name === kept.body.name ? copyOf(named) : named;
    try {
      await myRules.save(target.id, body, target.version, monsters);
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 409)) throw error;
      setPreview({ foreseen: await foresee(draft.base, draft.body), asNew });
      throw new Error(
        "A monster was changed somewhere else, so nothing was applied. This list is now up to date.",
      );
    }
    await putInForce(target.id);
    setApplied({ over: kept, body });
    keep(null);
    setPreview(null);
  }

  async function apply(asNew = !own) {
    if (!asNew && (await current()) === null) return;
    const foreseen = await foresee(draft.base, draft.body);
    if (foreseen.affected.length || foreseen.refitted.length) setPreview({ foreseen, asNew });
    else await commit(asNew, []);
  }

  async function revise(body: Rules, unrelated?: string[]) {
    const foreseen = await foresee(draft.base, body, unrelated ?? preview?.foreseen.unrelated);
    change(body);
    setPreview((last) => last && { ...last, foreseen });
  }

  function settle({ theirs }: Conflict<Rules>, body: Rules) {
    keep({ version: theirs.version, base: theirs.body, body });
    setConflict(null);
    rulesChanged();
  }

  const dialogs = (
    <>
      {conflict && (
        <ConflictDialog
          {...{ shelf: myRules, draft, ...conflict }}
          onChoose={(body) => settle(conflict, body)}
          onAbandon={() => settle(conflict, conflict.theirs.body)}
          onClose={() => setConflict(null)}
        />
      )}
      {preview && (
        <ApplyDialog
          foreseen={preview.foreseen}
          onLimit={(point_limit) => revise({ ...draft.body, point_limit })}
          onUnrelated={(names) => revise(draft.body, names)}
          onApply={(monsters) => commit(preview.asNew, monsters)}
          onClose={() => setPreview(null)}
        />
      )}
    </>
  );
  return { draft, change, discard: () => keep(null), apply, applying, dialogs };
}
