import "./start.css";
import "./table.css";
import "./asking.css";
import { KitPage } from "./kit/KitPage";
import { RealGamePage } from "./RealGamePage";
import { StartPage } from "./StartPage";

export default function Referee({ route: [id = "", part] }: { route: string[] }) {
  if (!id) return <StartPage />;
  return part === "kit" ? <KitPage id={id} /> : <RealGamePage id={id} />;
}
