import { useState } from "preact/hooks";
import { api, gameApi } from "../api/routes";
import { RulesProvider } from "../rules/RuleLink";
import { FileButton } from "../ui/files";
import { Problem, Waiting } from "../ui/Notice";
import { useAnswer, useLoaded } from "../ui/requests";
import { useRoute, useTitle } from "../ui/route";
import { Player } from "./Player";

const KEPT = "monstertable.record";

/** A record that was opened in this tab is kept for a reload, if the browser has room for it. */
async function keep(record: File): Promise<void> {
  const text = await record.text();
  try {
    sessionStorage.removeItem(KEPT);
    sessionStorage.setItem(KEPT, text);
  } catch {}
}

function kept(): File | undefined {
  try {
    const text = sessionStorage.getItem(KEPT);
    return text ? new File([text], "record.json") : undefined;
  } catch {}
}

/** A game on this server, or with no id, a record from a file. `moment` is blank until one is open. */
export function ReplayPage({ id, moment }: { id: string; moment: string }) {
  const jump = useRoute(); // new with every link that is followed, even to the same moment
  useTitle("Replay");
  const rules = useLoaded(id ? gameApi(id).rules : api.rules);
  const [{ record, tries }, setRecord] = useState(() => ({
    record: !id && moment ? kept() : undefined,
    tries: 0,
  }));
  const { data: replay, error } = useAnswer(
    id ? gameApi(id).replay : record ? () => open(record) : null,
    tries,
  );
  // The address follows the replay, with no entry in the history for each move.
  const note = (at: number) => history.replaceState(null, "", `#/replay/${id}/${at}`);
  async function open(file: File) {
    const opened = await api.openRecord(file);
    await keep(file);
    note(+moment || 0);
    return opened;
  }

  if (replay) {
    return (
      <RulesProvider data={rules.data}>
        <Player
          {...{ id, replay, record, jump }}
          moment={+moment || 0}
          rolling={jump[3] === "play"}
          onMoment={note}
        />
      </RulesProvider>
    );
  }
  if (id) return <Waiting what="the replay" error={error} />;
  return (
    <main class="page narrow">
      <h1>Open a record</h1>
      <p>A record is the file that a game's Share button downloads, or that a program saves.</p>
      <FileButton label="Choose a record" onFile={(file) => setRecord({ record: file, tries: tries + 1 })} />
      <Problem>{error}</Problem>
    </main>
  );
}
