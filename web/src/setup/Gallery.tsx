import "./setup.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { TextField } from "../ui/Inputs";

const SEARCHABLE = 12; // with more than this, there is a field to find one
const SHOWN = 60;

export interface Exhibit {
  key: string;
  name: string;
  /** Shown under the name, and searched with it. */
  about: string;
  picture(): ComponentChildren;
}

interface Props {
  title: string;
  exhibits: Exhibit[];
  chosen?: string;
  onChoose(key: string): void;
  onClose(): void;
}

/** A choice among pictures. Choosing one closes it. */
export function Gallery({ title, exhibits, chosen, onChoose, onClose }: Props) {
  const [sought, setSought] = useState("");
  const words = sought.toLowerCase().split(" ");
  const found = exhibits.filter(({ name, about }) =>
    words.every((word) => `${name} ${about}`.toLowerCase().includes(word)),
  );
  return (
    <Dialog title={title} onClose={onClose}>
      {exhibits.length > SEARCHABLE && (
        <TextField label="Find" most={60} value={sought} onChange={setSought} />
      )}
      <form method="dialog" class="gallery">
        {found.slice(0, SHOWN).map(({ key, name, about, picture }) => (
          <button key={key} type="submit" aria-pressed={key === chosen} onClick={() => onChoose(key)}>
            {picture()}
            <b>{name}</b>
            <small>{about}</small>
          </button>
        ))}
      </form>
      {found.length === 0 && <p>Nothing here matches that.</p>}
      {found.length > SHOWN && <p class="faint">There are {found.length - SHOWN} more. Type to find one.</p>}
    </Dialog>
  );
}
