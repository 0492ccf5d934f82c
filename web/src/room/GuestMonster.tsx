import { useLayoutEffect } from "preact/hooks";
import { gameApi } from "../api/routes";
import { Problem } from "../ui/Notice";
import { useLoaded } from "../ui/requests";
import { Select } from "../ui/Select";
import { useStored } from "../ui/stored";
import { loadChoices } from "../workshop/bench";

const PASTED = "pasted";
const BATCH = 40;

interface Props {
  id: string;
  token: string;
  /** The name of the monster that the host chose. */
  hosts: string;
  /** Blank keeps the host's choice. Null: the guest has yet to paste one. */
  onChange(monster: string | null): void;
}

/** The guest's own monsters and the roster's, each with the reason why this game cannot take it, if any. */
async function candidates(id: string, token: string) {
  const { choices } = await loadChoices();
  const refusals: (string | null)[] = [];
  for (let start = 0; start < choices.length; start += BATCH) {
    const monsters = choices.slice(start, start + BATCH).map(({ value }) => value);
    refusals.push(...(await gameApi(id).refusals(token, monsters)).refusals);
  }
  // Without their points, which the host's rules may count differently.
  return choices.map(({ value, design, mine }, index) => ({
    value,
    label: `${mine ? "Mine: " : ""}${design.name}`,
    refusal: refusals[index],
  }));
}

export function GuestMonster({ id, token, hosts, onChange }: Props) {
  const { data = [], error } = useLoaded(() => candidates(id, token));
  const refused = data.filter(({ refusal }) => refusal);
  const [form, setForm] = useStored(`draft.guest.${id}`, { chosen: "", pasted: "" });
  const change = (changes: Partial<typeof form>) => setForm({ ...form, ...changes });
  const monster = form.chosen !== PASTED ? form.chosen : form.pasted.trim() ? form.pasted : null;
  useLayoutEffect(() => onChange(monster), [monster]);
  return (
    <>
      <Select
        label="Your monster"
        value={form.chosen}
        options={[
          ["", `The host's choice: ${hosts}`],
          [PASTED, "Paste a monster of my own…"],
          ...data.filter(({ refusal }) => !refusal).map(({ value, label }) => [value, label] as const),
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
      {refused.length > 0 && (
        <details>
          <summary>Monsters that this game cannot take ({refused.length})</summary>
          <ul>
            {refused.map(({ value, label, refusal }) => (
              <li key={value} class="wraps">
                <b>{label}.</b> {refusal}
              </li>
            ))}
          </ul>
        </details>
      )}
      <Problem>{error}</Problem>
      <p class="faint">
        Or build one in the <a href="#/workshop">workshop</a> first, and then open this link again.
      </p>
    </>
  );
}
