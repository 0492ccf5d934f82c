import { useState } from "preact/hooks";
import { api } from "../api/client";
import { Problem, Waiting } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { useTitle } from "../ui/route";
import { Select } from "../ui/Select";
import { startGame } from "./myGames";
import { newSeat, SeatFields } from "./SeatFields";

const MOST = 8;

export function StartRampage() {
  useTitle("New Rampage battle");
  const library = useLoaded(api.library);
  const [seats, setSeats] = useState(
    ["Orchidosaur", "The Mass"].map((monster, i) => ({ ...newSeat(i), monster })),
  );
  const [map, setMap] = useState("city");
  const job = useJob();
  if (!library.data) return <Waiting what="the form" error={library.error} />;
  const { bots, roster, maps } = library.data;
  const monsters = roster.map(({ design, points }) => [design.name, `${design.name} (${points})`] as const);

  function start(event: Event) {
    event.preventDefault();
    const figures = seats.map(({ monster }) => ({ monster }));
    const setup = { game: "rampage", map, figures, names: seats.map((seat) => seat.name) };
    const players = seats.map((seat) => seat.player);
    job.run(() => startGame(setup, players));
  }

  const add = () => {
    const monster = roster[seats.length % roster.length]?.design.name ?? "";
    setSeats([...seats, { ...newSeat(seats.length), monster }]);
  };

  return (
    <main class="page narrow">
      <h1>New Rampage battle</h1>
      <form class="stack" onSubmit={start}>
        {seats.map((seat, index) => (
          <div key={index} class={`card row bottom seat seat-${index}`}>
            <Select
              label={`Monster ${index + 1}`}
              value={seat.monster}
              options={monsters}
              onChange={(monster) => setSeats(seats.with(index, { ...seat, monster }))}
            />
            <SeatFields
              {...{ index, seat, bots }}
              onChange={(next) => setSeats(seats.with(index, { ...seat, ...next }))}
            />
            {seats.length > 2 && (
              <button type="button" onClick={() => setSeats(seats.toSpliced(index, 1))}>
                Remove
              </button>
            )}
          </div>
        ))}
        <div class="row bottom spread">
          <button type="button" disabled={seats.length >= MOST} onClick={add}>
            Add a monster
          </button>
          <Select label="Map" value={map} options={Object.entries(maps)} onChange={setMap} />
        </div>
        <Problem>{job.error}</Problem>
        <button type="submit" class="primary big" disabled={job.busy}>
          Start the battle
        </button>
      </form>
    </main>
  );
}
