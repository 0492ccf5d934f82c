import { useState } from "preact/hooks";
import { Problem } from "../ui/Notice";
import { useLoaded } from "../ui/requests";
import { Select } from "../ui/Select";
import { loadChoices } from "../workshop/bench";

const PASTED = "pasted";

interface Props {
  id: string;
  token: string;
  /** The name of the monster that the host chose. */
  hosts: string;
  /** Blank keeps the host's choice. Null: the guest has yet to paste one. */
  onChange(monster: string | null): void;
}

export function GuestMonster({ hosts, onChange }: Props) {
  const { data, error } = useLoaded(loadChoices);
  const [form, setForm] = useState({ chosen: "", pasted: "" });
  function change(changes: Partial<typeof form>) {
    const next = { ...form, ...changes };
    setForm(next);
    onChange(next.chosen !== PASTED ? next.chosen : next.pasted.trim() ? next.pasted : null);
  }
  return (
    <>
      <Select
        label="Your monster"
        value={form.chosen}
        options={[
          ["", `The host's choice: ${hosts}`],
          [PASTED, "Paste a monster of my own…"],
          ...(data?.choices ?? []).map(({ value, label }) => [value, label] as const),
        ]}
        onChange={(chosen) => change({ chosen })}
      />
      {form.chosen === PASTED && (
        <textarea
          aria-label="Your monster's text"
          rows={7}
          value={form.pasted}
          onInput={(event) => change({ pasted: event.currentTarget.value })}
        />
      )}
      <Problem>{error}</Problem>
      <p class="faint">
        Or build one in the <a href="#/workshop">workshop</a> first, and then open this link again.
      </p>
    </>
  );
}
