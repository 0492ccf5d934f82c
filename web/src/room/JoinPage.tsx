import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { gameApi } from "../api/routes";
import type { Schemas } from "../api/types";
import { TextField } from "../ui/Inputs";
import { Problem, Waiting } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { useTitle } from "../ui/route";
import { useStored } from "../ui/stored";
import { capital } from "../ui/words";
import { GuestMonster } from "./GuestMonster";

const enter = (id: string) => location.replace(`#/game/${id}`);

export function JoinPage({ id, token }: { id: string; token: string }) {
  useTitle("Invitation");
  const { data: invited, error } = useLoaded(async () => {
    const invited = await gameApi(id).invitation(token);
    if (invited.seat === null && invited.yours) enter(id);
    return invited;
  }, token);
  const [insisting, setInsisting] = useState(false);
  if (!invited) return <Waiting what="the invitation" error={error} />;
  const page = (title: string, body: ComponentChildren) => (
    <main class="page narrow">
      <h1>{title}</h1>
      <p class="wraps">{invited.title}</p>
      {body}
    </main>
  );

  if (invited.finished) return page("This game is over", <a href={`#/game/${id}`}>See how it ended</a>);
  if (invited.seat === null)
    return page(
      "This invitation has been used",
      <p>
        Ask the host for a new link, or <a href={`#/game/${id}`}>watch the game</a>.
      </p>,
    );
  if ((invited.hosting || invited.yours) && !insisting)
    return page(
      invited.hosting ? "This is your own invitation" : "You already have a seat in this game",
      <div class="card stack">
        <p>
          This link is for another player to open, on their own device. It works once: if you take the seat
          here, it is played at this screen.
        </p>
        <div class="row">
          <a class="button primary" href={`#/game/${id}`}>
            Back to the game
          </a>
          <button type="button" onClick={() => setInsisting(true)}>
            Play that seat here
          </button>
        </div>
      </div>,
    );
  return page(`You are invited to ${capital(invited.game)}`, <Joining {...{ id, token, invited }} />);
}

function Joining({ id, token, invited }: { id: string; token: string; invited: Schemas["Invited"] }) {
  const [name, setName] = useStored("name", "");
  const [monster, setMonster] = useState<string | null>("");
  const job = useJob();

  function join(event: Event) {
    event.preventDefault();
    job.run(async () => {
      if (monster === null) throw new Error("Paste your monster's text, or choose a monster from the list.");
      await gameApi(id).join({ token, name, monster });
      enter(id);
    });
  }

  return (
    <form class="card stack" onSubmit={join}>
      {invited.started ? (
        <p>The game is under way.</p>
      ) : (
        <TextField label="Your name" most={40} value={name} onChange={setName} />
      )}
      {invited.blind && (
        <p>
          This seat's surprises are hidden already. They still work, but you will not be shown where they are.
        </p>
      )}
      {invited.monster !== null && (
        <GuestMonster {...{ id, token }} hosts={invited.monster} onChange={setMonster} />
      )}
      <Problem>{job.error}</Problem>
      <button type="submit" class="primary big" disabled={job.busy}>
        Take my seat
      </button>
    </form>
  );
}
