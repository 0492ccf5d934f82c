import "./result.css";
import { useState } from "preact/hooks";
import { gameApi } from "../api/routes";
import type { Schemas } from "../api/types";
import { groupName, spoken } from "../rampage/names";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Notice";
import { useJob, useLoaded } from "../ui/requests";
import { go } from "../ui/route";
import { recall } from "../ui/stored";
import { withForfeits } from "./Clock";
import type { Table } from "./useTable";

interface Props {
  table: Table;
  result: Schemas["Result"];
}

export function Result({ table, result }: Props) {
  const { view } = table.state;
  const newsworthy = view.game === "rampage";
  // Whoever plays at instant speed wants no ceremony.
  const [reading, setReading] = useState(newsworthy && recall<string>("speed", "") !== "instant");
  return (
    <div class="stack result">
      <h2>{headline(table, result.winners)}</h2>
      <p>{withForfeits(table, spoken(result.reason))}</p>
      <ul class="plain row">
        {result.scores.map((score, seat) => (
          <li key={seat} class="tag">
            {nameOfSeat(table, seat)}: {score}
          </li>
        ))}
      </ul>
      {reading ? (
        <Dialog title="The front page" onClose={() => setReading(false)}>
          <News id={table.id} result={result} />
          <Onward table={table} />
        </Dialog>
      ) : (
        <Onward table={table} onRead={newsworthy ? () => setReading(true) : undefined} />
      )}
    </div>
  );
}

function News(props: { id: string; result: Schemas["Result"] }) {
  const { data, error } = useLoaded(() => import("../rampage/news/FrontPage"));
  return data ? <data.FrontPage {...props} /> : <Problem>{error}</Problem>;
}

function Onward({ table, onRead }: { table: Table; onRead?(): void }) {
  const job = useJob();
  const { id, room, seats } = table;
  const rematch = async () => go("game", (await gameApi(id).rematch()).id);
  return (
    <div class="row onward">
      {room?.league ? (
        <a class="button primary big grow" href={`#/league/${room.league}`}>
          Back to the league
        </a>
      ) : (
        (seats.length > 0 || room?.host) && (
          <button type="button" class="primary big grow" disabled={job.busy} onClick={() => job.run(rematch)}>
            {room?.rematch ? "Join the rematch" : "Rematch"}
          </button>
        )
      )}
      {onRead && (
        <button type="button" class="big" onClick={onRead}>
          Front page
        </button>
      )}
      {table.state.view.game === "monstropot" && seats.length === 1 && (
        <a class="button big" href={`#/retry/${id}`}>
          Retry my costliest move
        </a>
      )}
      <a class="button big" href={`#/replay/${id}`}>
        Replay
      </a>
      <a class="button big" href="#/">
        Home
      </a>
      <Problem>{job.error}</Problem>
    </div>
  );
}

/** In Rampage a seat goes by its monsters' names. */
function namesOf({ state: { view } }: Table, seat: number): string[] {
  if (view.game !== "rampage") return [view.names[seat] ?? ""];
  return view.figures.filter((each) => each.seat === seat && each.id === `m${each.monster}`).map(groupName);
}

const nameOfSeat = (table: Table, seat: number) => namesOf(table, seat).join(" and ");

function headline(table: Table, winners: number[]): string {
  const { view } = table.state;
  const figures = view.game === "rampage" ? view.figures.filter((f) => winners.includes(f.seat)) : [];
  const oneTeam = new Set(figures.map((figure) => figure.side)).size === 1;
  const names = winners.flatMap((seat) => namesOf(table, seat));
  if (!winners.length || (winners.length === view.names.length && !oneTeam)) return "A draw";
  if (winners.length > 1 && !oneTeam) return `${names.join(" and ")} share the win`;
  if (table.seats.length === 1 && winners.includes(table.seats[0] ?? -1)) return "You win!";
  return `${names.join(" and ")} ${names.length > 1 ? "win" : "wins"}!`;
}
