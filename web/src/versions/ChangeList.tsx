import { changes, inWords } from "./changes";

const MOST = 8;

export function ChangeList({ from, to }: { from: unknown; to: unknown }) {
  const lines = changes(from, to).map(inWords);
  return (
    <ul class="plain wraps">
      {lines.slice(0, MOST).map((line) => (
        <li key={line}>{line}</li>
      ))}
      {lines.length > MOST && <li class="faint">and {lines.length - MOST} more</li>}
    </ul>
  );
}

export const when = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
