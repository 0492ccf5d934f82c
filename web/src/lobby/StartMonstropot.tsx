import { useState } from "preact/hooks";
import { api } from "../api/routes";
import type { TimeControl } from "../api/types";
import { Problem, Waiting } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { useTitle } from "../ui/route";
import { Select } from "../ui/Select";
import { useStored } from "../ui/stored";
import { ClockFields } from "./ClockFields";
import { newSeat, SeatFields } from "./SeatFields";
import { startGame } from "./start";

const COUNTS = ["2", "3", "4"].map((count) => [count, `${count} players`] as const);

export function StartMonstropot() {
  useTitle("New game of Monstropot");
  const library = useLoaded(api.library);
  const [seats, setSeats] = useStored("draft.monstropot", [0, 1].map(newSeat));
  const [clock, setClock] = useState<TimeControl | null>(null);
  const job = useJob();
  if (!library.data) return <Waiting what="the form" error={library.error} />;
  const { bots } = library.data;

  function start(event: Event) {
    event.preventDefault();
    const setup = { game: "monstropot", seats: seats.length, names: seats.map((seat) => seat.name) };
    const players = seats.map((seat) => seat.player);
    job.run(() => startGame(setup, players, undefined, clock));
  }

  return (
    <main class="page narrow">
      <h1>New game of Monstropot</h1>
      <form class="stack" onSubmit={start}>
        <Select
          label="Seats"
          value={String(seats.length)}
          options={COUNTS}
          onChange={(count) => setSeats(Array.from({ length: +count }, (_, i) => seats[i] ?? newSeat(i)))}
        />
        {seats.map((seat, index) => (
          <div key={index} class={`card row seat seat-${index}`}>
            <SeatFields {...{ index, seat, bots }} onChange={(next) => setSeats(seats.with(index, next))} />
          </div>
        ))}
        <ClockFields clock={clock} onChange={setClock} />
        <Problem>{job.error}</Problem>
        <button type="submit" class="primary big" disabled={job.busy}>
          Start the game
        </button>
      </form>
    </main>
  );
}
