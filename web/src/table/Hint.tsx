import { useEffect, useRef } from "preact/hooks";
import type { Schemas } from "../api/types";
import { Problem } from "../ui/Notice";
import { inUnits } from "../ui/units";
import type { Turn } from "./useTable";

/** `named` says a hinted move in the game's own words. */
export function Hint({ turn, named }: { turn: Turn; named(hint: Schemas["Hinted"]): string }) {
  const { shown, busy, error, ask, dismiss } = turn.hint;
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => void (shown && panel.current?.scrollIntoView({ block: "nearest" })), [shown]);
  return (
    <div ref={panel} class={shown ? "stack hint open" : "stack hint"}>
      <p aria-live="polite" class={shown ? "" : "unseen"}>
        {shown && (
          <>
            <b>{named(shown)}.</b> {inUnits(shown.reason)}
          </>
        )}
      </p>
      <div class="row">
        <button type="button" class="small" onClick={() => (shown ? dismiss() : busy || ask(turn.api))}>
          {shown ? "Hide the hint" : busy ? "Thinking…" : "Hint"}
        </button>
        {shown && (
          <button type="button" class="small primary" onClick={() => turn.play(shown.move)}>
            Play this move
          </button>
        )}
      </div>
      <Problem>{error}</Problem>
    </div>
  );
}
