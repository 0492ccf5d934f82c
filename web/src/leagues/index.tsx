import "./leagues.css";
import { LeaguePage } from "./LeaguePage";
import { LeaguesPage } from "./LeaguesPage";
import { NewLeague } from "./NewLeague";

export default function Leagues({ route: [page, part = ""] }: { route: string[] }) {
  if (page === "league") return <LeaguePage id={part} />;
  return part === "new" ? <NewLeague /> : <LeaguesPage />;
}
