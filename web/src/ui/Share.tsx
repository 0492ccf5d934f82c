import { useState } from "preact/hooks";
import { encode } from "uqr";

/** Browsers withhold the clipboard over plain HTTP, where the old command still works. */
async function copy(text: string, near: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const box = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
    near.after(box); // inside any open dialog, or it could not be selected
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    near.focus();
    return copied;
  }
}

export function CopyButton({ text, label }: { text: string; label: string }) {
  const [outcome, setOutcome] = useState("");
  async function pressed(button: HTMLElement) {
    setOutcome((await copy(text, button)) ? "Copied" : "Could not copy");
    setTimeout(() => setOutcome(""), 2000);
  }
  return (
    <button type="button" aria-live="polite" onClick={(event) => pressed(event.currentTarget)}>
      {outcome || label}
    </button>
  );
}

export function Share({ link, label }: { link: string; label: string }) {
  const { data, size } = encode(link, { border: 3 });
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <div class="row">
      <svg
        class="qr"
        viewBox={`0 0 ${size} ${size}`}
        role="img"
        aria-label={`QR code: ${label}`}
        shape-rendering="crispEdges"
      >
        <path d={dots.join("")} />
      </svg>
      <div class="stack grow">
        <input readOnly aria-label={label} value={link} onFocus={(event) => event.currentTarget.select()} />
        <CopyButton text={link} label="Copy the link" />
      </div>
    </div>
  );
}
