import { useState } from "preact/hooks";
import { TextField } from "../ui/Inputs";
import { Problem } from "../ui/Notice";
import { useStored } from "../ui/stored";
import { MonsterField } from "./MonsterField";
import { type Desk, useChange } from "./useLeague";

export function Join({ desk }: { desk: Desk }) {
  const { league, api } = desk;
  const [name, setName] = useStored("name", "");
  const [monster, setMonster] = useState("");
  // Its organiser, and anyone who comes once it is under way, may only want to look.
  const [open, setOpen] = useState(league.status === "open" && !league.organiser);
  const { busy, error, change } = useChange(desk);
  const battle = league.game === "rampage";
  if (league.closed) return league.organiser ? null : <p class="faint">{league.closed}</p>;
  if (!open)
    return (
      <p class="row">
        <button type="button" onClick={() => setOpen(true)}>
          {league.organiser ? "Play in it yourself" : "Join late"}
        </button>
      </p>
    );

  function join(event: Event) {
    event.preventDefault();
    change(() => api.join(name, monster));
  }

  return (
    <form class="card stack spotlight" onSubmit={join}>
      <h2>Join the league</h2>
      <TextField label="Your name" most={40} value={name} onChange={setName} />
      {battle && <MonsterField desk={desk} label="Your monster" onChange={setMonster} />}
      <Problem>{error}</Problem>
      <div class="row">
        <button type="submit" class="primary big" disabled={busy || (battle && !monster)}>
          Join
        </button>
        {battle && (
          <p class="faint grow">Your monster is then locked, and hidden until you are first paired.</p>
        )}
      </div>
    </form>
  );
}
