import { useEffect, useRef, useState } from "preact/hooks";
import { workshopApi } from "../api/routes";
import type { Design, Schemas } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { base64, FileButton } from "../ui/files";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { useStored } from "../ui/stored";
import { capital, counted } from "../ui/words";
import type { Bench } from "./bench";
import { gathered, NUMBERS, purchaseName } from "./parts";

const TYPED = "The text";
const LINE = /: line (\d+): /;

interface Props {
  bench: Bench;
  /** The dialog stays, with its text, unless this resolves. */
  onKeep(designs: Design[]): Promise<unknown>;
  onClose(): void;
}

export function ImportDialog({ bench, onKeep, onClose }: Props) {
  const [text, setText] = useStored("draft.import", "");
  const [found, setFound] = useState<Schemas["Imported"] | null>(null);
  const edits = useRef(0);
  const box = useRef<HTMLTextAreaElement>(null);
  const job = useJob();
  const read = (source: Blob, name: string) =>
    job.run(async () => {
      const before = edits.current;
      const reply = await workshopApi.import(name, await base64(source, name), bench.rules);
      if (edits.current !== before) return; // typed meanwhile, so the reply is about other text
      setFound(reply);
      if (reply.text) setText(reply.text);
    });
  const readText = (typed: string) => read(new Blob([typed]), TYPED);
  useEffect(() => void (text.trim() && readText(text)), []);

  function edit(typed: string) {
    edits.current++;
    setText(typed);
    setFound(null);
  }

  function mend({ start, end, suggestion }: Schemas["Fix"]) {
    const points = [...text]; // the server counts code points
    const mended = points.slice(0, start).join("") + suggestion + points.slice(end).join("");
    edit(mended);
    readText(mended);
  }

  function show(line: number) {
    const lines = text.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    box.current?.setSelectionRange(start, start); // a field that takes the focus scrolls to its caret
    box.current?.focus();
    box.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  }

  const keep = (designs: Design[]) =>
    job.run(async () => {
      await onKeep(designs);
      setText("");
      onClose();
    });

  const monsters = found?.monsters ?? [];
  return (
    <Dialog title="Import monsters" onClose={onClose}>
      <label class="field">
        <span>Paste them as the book prints them, from a forum post, or from a spreadsheet</span>
        <textarea
          ref={box}
          rows={8}
          value={text}
          onInput={({ currentTarget: { value }, inputType }) => {
            edit(value);
            if (inputType === "insertFromPaste" && value.trim()) readText(value);
          }}
        />
      </label>
      <div class="row">
        <button type="button" disabled={!text.trim() || job.busy} onClick={() => readText(text)}>
          Read the text
        </button>
        <FileButton label="Choose a file" onFile={(file) => read(file, file.name)} />
        <span class="faint">Priced by {bench.title}</span>
      </div>
      {found?.refusal && (
        <div class="stack" role="alert">
          {found.faults.map(({ text: fault, fix }, index) => (
            <div key={index} class="problem row wraps fault">
              <p class="grow">{fault.replace(`${TYPED}: `, "").replace(/^(line|monster) /, capital)}</p>
              {LINE.test(fault) && (
                <button type="button" class="small" onClick={() => show(Number(LINE.exec(fault)?.[1]))}>
                  Show the line
                </button>
              )}
              {fix && (
                <button type="button" class="small" disabled={job.busy} onClick={() => mend(fix)}>
                  Change it to {fix.suggestion}
                </button>
              )}
            </div>
          ))}
        </div>
      )}
      <ul class="plain stack">
        {monsters.map((monster, index) => (
          <Found key={index} bench={bench} {...monster} />
        ))}
      </ul>
      {!monsters.length && <Problem>{job.error}</Problem>}
      {monsters.length > 0 && (
        <div class="row keeping">
          <button
            type="button"
            class="primary"
            disabled={job.busy}
            onClick={() => keep(monsters.map(({ design }) => design))}
          >
            Keep {counted(monsters.length, "monster")}
          </button>
          {monsters.some(({ problems }) => problems.length) && (
            <span class="faint">One that is not legal can be mended in the builder.</span>
          )}
          <Problem>{job.error}</Problem>
        </div>
      )}
    </Dialog>
  );
}

function Found({ bench, design, points, problems, warnings, notes }: Schemas["Found"] & { bench: Bench }) {
  const { name, units, enhancements } = design;
  return (
    <li class="card stack wraps">
      <p>
        <b>{name}</b>, with{" "}
        {units.length ? counted(units.length, "unit") : counted(enhancements.length, "enhancement")}: {points}{" "}
        points, {problems.length ? "not legal" : "legal"}.
      </p>
      <p class="faint">
        {units.length
          ? units.map(({ kind }) => capital(kind)).join(", ")
          : NUMBERS.map(([key, title]) => `${title}\u00a0${design[key]}`).join(", ")}
        <br />
        {gathered(design)
          .map((bought) => purchaseName(bench, bought))
          .join(" · ")}
      </p>
      {problems.map((problem) => (
        <p key={problem} class="problem">
          {problem}
        </p>
      ))}
      {warnings.map((warning) => (
        <p key={warning}>
          <b>Warning:</b> {warning}
        </p>
      ))}
      {notes.map((note) => (
        <p key={note} class="faint">
          {note}
        </p>
      ))}
    </li>
  );
}
