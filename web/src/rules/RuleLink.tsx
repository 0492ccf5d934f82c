import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import type { RuleEntry, Schemas } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { Entry } from "./Entry";
import { chapters } from "./entries";

const Rules = createContext({
  entries: new Map<string, RuleEntry>(),
  settings: [] as Schemas["Rulebook"]["settings"],
  open: (_rule: string) => {},
});

/** Lets every name below it open its rule. */
export function RulesProvider({
  data,
  children,
}: {
  data?: Schemas["Rulebooks"];
  children: ComponentChildren;
}) {
  const [opened, open] = useState("");
  const rules = useMemo(() => {
    const all = data ? chapters(data).flatMap((chapter) => chapter.entries) : [];
    return {
      entries: new Map(all.map((entry) => [entry.slug, entry])),
      settings: data?.rampage.settings ?? [],
      open,
    };
  }, [data]);
  const entry = rules.entries.get(opened);
  return (
    <Rules.Provider value={rules}>
      {children}
      {entry && (
        <Dialog title={entry.name} onClose={() => open("")}>
          <Entry entry={entry} />
          <a href={`#/rules/${entry.slug}`} target="_blank" rel="noopener">
            Open the rulebook here
          </a>
        </Dialog>
      )}
    </Rules.Provider>
  );
}

export function useRule(rule: string): RuleEntry | undefined {
  return useContext(Rules).entries.get(rule);
}

/** A number of Rampage's rules, once they have come. */
export function useSetting(name: string): number | undefined {
  const setting = useContext(Rules).settings.find((each) => each.name === name);
  return setting && Number(setting.value);
}

export function RuleLink({ rule, children }: { rule: string; children?: ComponentChildren }) {
  const { entries, open } = useContext(Rules);
  const entry = entries.get(rule);
  if (!entry) return <>{children}</>;
  return (
    <button type="button" class="link" title={entry.text} onClick={() => open(rule)}>
      {children ?? entry.name}
    </button>
  );
}
