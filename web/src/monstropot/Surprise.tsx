import type { GameEvent, MonstropotView } from "../api/types";
import { D6 } from "../art/Die";

/** The latest surprise, with its roll. */
export function Surprise({ events, view }: { events: GameEvent[]; view: MonstropotView }) {
  const index = events.findLastIndex((event) => event.type === "surprise");
  const event = events[index];
  if (event?.type !== "surprise") return null;
  return (
    <section key={index} class="card surprise" aria-label="The latest surprise">
      <D6 value={event.roll} />
      <div>
        <h2>{event.name}!</h2>
        <p class="faint">
          {view.names[event.seat]} rolled {event.roll} on {event.square}
          {event.result !== event.roll && `, which counts as ${event.result} on its own bottle`}.
        </p>
        <p>{event.effect}</p>
      </div>
    </section>
  );
}
