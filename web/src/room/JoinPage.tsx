import { useState } from "preact/hooks";
import { gameApi } from "../api/routes";
import { TextField } from "../ui/Inputs";
import { Problem, Waiting } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { useTitle } from "../ui/route";
import { Select } from "../ui/Select";
import { useStored } from "../ui/stored";
import { capital } from "../ui/words";
import { loadChoices } from "../workshop/bench";

const PASTED = "pasted";

export function JoinPage({ id, token }: { id: string; token: string }) {
  useTitle("Invitation");
  const api = gameApi(id);
  const enter = () => location.replace(`#/game/${id}`);
  const { data, error } = useLoaded(async () => {
    const [invited, { choices }] = await Promise.all([api.invitation(token), loadChoices()]);
    if (invited.seat === null && invited.yours) enter();
    return { invited, choices };
  }, token);
  const [name, setName] = useStored("name", "");
  const [monster, setMonster] = useState("");
  const [pasted, setPasted] = useState("");
  const job = useJob();
  if (!data) return <Waiting what="the invitation" error={error} />;
  const { invited, choices } = data;

  function join(event: Event) {
    event.preventDefault();
    job.run(() => api.join({ token, name, monster: monster === PASTED ? pasted : monster }).then(enter));
  }

  return (
    <main class="page narrow">
      <h1>
        {invited.seat === null
          ? "This invitation has been used"
          : `You are invited to ${capital(invited.game)}`}
      </h1>
      <p class="wraps">{invited.title}</p>
      {invited.seat === null ? (
        <p>
          Ask the host for a new link, or <a href={`#/game/${id}`}>watch the game</a>.
        </p>
      ) : (
        <form class="card stack" onSubmit={join}>
          {invited.started ? (
            <p>The game is under way.</p>
          ) : (
            <TextField label="Your name" most={40} value={name} onChange={setName} />
          )}
          {invited.monster !== null && (
            <>
              <Select
                label="Your monster"
                value={monster}
                options={[
                  ["", `The host's choice: ${invited.monster}`],
                  [PASTED, "Paste a monster of my own…"],
                  ...choices.map(({ value, label }) => [value, label] as const),
                ]}
                onChange={setMonster}
              />
              {monster === PASTED && (
                <textarea
                  aria-label="Your monster's text"
                  rows={7}
                  value={pasted}
                  onInput={(event) => setPasted(event.currentTarget.value)}
                />
              )}
              <p class="faint">
                Or build one in the <a href="#/workshop">workshop</a> first, and then open this link again.
              </p>
            </>
          )}
          <Problem>{job.error}</Problem>
          <button type="submit" class="primary big" disabled={job.busy}>
            Take my seat
          </button>
        </form>
      )}
    </main>
  );
}
