import { Home } from "./lobby/Home";
import { StartMonstropot } from "./lobby/StartMonstropot";
import { StartRampage } from "./lobby/StartRampage";
import { RulebookPage } from "./rules/RulebookPage";
import { GamePage } from "./table/GamePage";
import { Notice } from "./ui/Notice";
import { useRoute } from "./ui/route";
import { ThemeSwitch } from "./ui/ThemeSwitch";

export function App() {
  const route = useRoute();
  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          Monstertable
        </a>
        <nav aria-label="Site">
          <a href="#/">Play</a>
          <a href="#/rules">Rules</a>
        </nav>
        <ThemeSwitch />
      </header>
      <Page route={route} />
    </>
  );
}

function Page({ route: [page, part] }: { route: string[] }) {
  if (!page) return <Home />;
  if (page === "game" && part) return <GamePage key={part} id={part} />;
  if (page === "new" && part === "monstropot") return <StartMonstropot />;
  if (page === "new" && part === "rampage") return <StartRampage />;
  if (page === "rules") return <RulebookPage slug={part} />;
  return <Notice title="There is no such page" />;
}
