import { useLayoutEffect, useRef } from "preact/hooks";

const DOUBLE_CLICK = 450; // milliseconds

/**
 * The next decision's buttons lie where the last one's did, so the second half of a double click would
 * answer it unseen. This keeps the pointer off them until a click could no longer be that.
 */
export function useDoubleClickGuard(decision: number | undefined) {
  const ref = useRef<HTMLElement>(null);
  const clicked = useRef(Number.NEGATIVE_INFINITY);
  useLayoutEffect(() => {
    const [panel, left] = [ref.current, clicked.current + DOUBLE_CLICK - performance.now()];
    if (!panel || left <= 0) return;
    panel.dataset.settling = "";
    const timer = setTimeout(() => delete panel.dataset.settling, left);
    return () => {
      clearTimeout(timer);
      delete panel.dataset.settling;
    };
  }, [decision]);
  function onClickCapture(event: MouseEvent) {
    if (event.detail > 0) clicked.current = performance.now(); // a key's click has no count
  }
  return { ref, onClickCapture };
}
