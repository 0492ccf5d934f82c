import "./puzzle.css";
import "./shelf.css";
import { useMemo, useState } from "preact/hooks";
import { Notice, Waiting } from "../ui/Notice";
import { useLoaded } from "../ui/requests";
import { readShelf, today } from "./api";
import { PuzzlePage } from "./PuzzlePage";
import { RetryPage } from "./RetryPage";
import { ShelfPage } from "./ShelfPage";

export default function Puzzles({ route: [page, part = ""] }: { route: string[] }) {
  return page === "retry" ? <RetryPage id={part} /> : <Collection part={part} />;
}

function Collection({ part }: { part: string }) {
  const [noted, setNoted] = useState(0);
  // A puzzle that is begun before midnight counts for that day.
  const day = useMemo(today, [part]);
  const { data: shelf, error } = useLoaded(() => readShelf(day), `${day} ${part} ${noted}`);
  if (!shelf) return <Waiting what="the puzzles" error={error} />;
  if (!part) return <ShelfPage {...{ shelf, day }} />;
  const card = shelf.puzzles.find(({ id }) => id === (part === "daily" ? shelf.daily : part));
  if (card)
    return <PuzzlePage key={card.id} {...{ card, shelf, day }} onNoted={() => setNoted((n) => n + 1)} />;
  return (
    <Notice title="There is no such puzzle">
      <a href="#/puzzles">See all the puzzles</a>
    </Notice>
  );
}
