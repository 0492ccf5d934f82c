import { useEffect, useRef } from "preact/hooks";
import { spoken } from "../rampage/names";
import { Problem } from "../ui/Notice";
import type { Turn } from "./useTable";

/** `named` puts the move into words, for a game whose reasons do not begin with it. */
export function Hint({ turn, named }: { turn: Turn; named?(move: string): string }) {
  const { shown, busy, error, ask, dismiss } = turn.hint;
  const [first, ...rest] = `${shown && named ? `${named(shown.move)}. ` : ""}${shown?.reason}`.split(
    /(?<=\.) /,
  );
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => void (shown && panel.current?.scrollIntoView({ block: "nearest" })), [shown]);
  if (turn.unaided) return null;
  return (
    <div ref={panel} class={shown ? "stack hint open" : "stack hint"}>
      <p aria-live="polite" class={shown ? "" : "unseen"}>
        {shown && (
          <>
            <b>{spoken(first)}</b> {spoken(rest.join(" "))}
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
