import { useState } from "preact/hooks";
import { workshopApi } from "../api/routes";
import type { Design, Rules, Schemas } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { base64, FileButton } from "../ui/files";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { counted } from "../ui/words";

interface Props {
  rules: Rules;
  onKeep(designs: Design[]): void;
  onClose(): void;
}

export function ImportDialog({ rules, onKeep, onClose }: Props) {
  const [text, setText] = useState("");
  const [found, setFound] = useState<Schemas["Imported"] | null>(null);
  const job = useJob();
  const read = (source: Blob, name: string) =>
    job.run(async () => {
      const reply = await workshopApi.import(name, await base64(source, name), rules);
      setFound(reply);
      setText(reply.text);
    });
  const readText = (typed: string) => read(new Blob([typed]), "The text");
  const [word, suggestion] = found?.fix ?? [];
  return (
    <Dialog title="Import monsters" onClose={onClose}>
      <label class="field">
        <span>Paste them as the book prints them, from a forum post, or from a spreadsheet</span>
        <textarea
          rows={8}
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setFound(null);
          }}
        />
      </label>
      <div class="row">
        <button type="button" disabled={!text.trim() || job.busy} onClick={() => readText(text)}>
          Read the text
        </button>
        <FileButton label="Choose a file" onFile={(file) => read(file, file.name)} />
      </div>
      <Problem>{job.error || found?.refusal}</Problem>
      {word && suggestion && (
        <button type="button" class="primary" onClick={() => readText(corrected(text, word, suggestion))}>
          Change it to {suggestion}
        </button>
      )}
      <ul class="plain stack">
        {found?.monsters.map(({ design, warnings }, index) => (
          <li key={index} class="wraps">
            <b>{design.name}</b>, with {counted(design.enhancements.length, "enhancement")}
            {warnings.map((warning) => (
              <p key={warning} class="problem">
                {warning}
              </p>
            ))}
          </li>
        ))}
      </ul>
      {found && !found.refusal && (
        <form method="dialog">
          <button
            type="submit"
            class="primary"
            onClick={() => onKeep(found.monsters.map(({ design }) => design))}
          >
            Keep {counted(found.monsters.length, "monster")}
          </button>
        </form>
      )}
    </Dialog>
  );
}

/** Whole words only, wrapped over lines or not, so that "Wing" does not spoil "Wings". */
function corrected(text: string, word: string, suggestion: string): string {
  const pattern = word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/\s+/g, "\\s+");
  return text.replace(new RegExp(`(?<![\\p{L}\\d])${pattern}(?![\\p{L}\\d])`, "gu"), () => suggestion);
}
