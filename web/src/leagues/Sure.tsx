import { useState } from "preact/hooks";

/** A button that asks once more, in its own place. */
export function Sure({ label, warning, onSure }: { label: string; warning: string; onSure(): void }) {
  const [asking, setAsking] = useState(false);
  return (
    <span class="row">
      <button type="button" aria-expanded={asking} onClick={() => setAsking(!asking)}>
        {label}
      </button>
      {asking && (
        <span class="row problem" role="alert">
          {warning}
          <button type="button" class="primary" onClick={onSure}>
            Yes, do it
          </button>
        </span>
      )}
    </span>
  );
}
