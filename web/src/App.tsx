import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { LabPage } from "./lab/LabPage";
import { SamplePage, StudyPage } from "./lab/StudyPage";
import { Home } from "./lobby/Home";
import { Recover } from "./lobby/Recover";
import { StartMonstropot } from "./lobby/StartMonstropot";
import { MapsPage } from "./maps/MapsPage";
import { ReplayPage } from "./replay/ReplayPage";
import { JoinPage } from "./room/JoinPage";
import { arrive } from "./room/links";
import { HouseRulesPage } from "./rules/HouseRulesPage";
import { ReferencePage } from "./rules/ReferencePage";
import { RulebookPage } from "./rules/RulebookPage";
import { SetupPage } from "./setup/SetupPage";
import { GamePage } from "./table/GamePage";
import { Lazy } from "./ui/Lazy";
import { Notice, Waiting } from "./ui/Notice";
import { OutOfTouch } from "./ui/OutOfTouch";
import { useLoaded } from "./ui/requests";
import { useRoute } from "./ui/route";
import { Select } from "./ui/Select";
import { ThemeSwitch } from "./ui/ThemeSwitch";
import { UNITS, useUnits } from "./ui/units";
import { BuilderPage } from "./workshop/BuilderPage";
import { OddsPage } from "./workshop/OddsPage";
import { PrintPage } from "./workshop/PrintPage";
import { SharedPage } from "./workshop/SharedPage";
import { WorkshopPage } from "./workshop/WorkshopPage";

export function App() {
  const route = useRoute();
  const [units, setUnits] = useUnits();
  const arrived = useLoaded(arrive);
  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          Monstertable
        </a>
        <nav aria-label="Site">
          <a href="#/">Play</a>
          <a href="#/leagues">Leagues</a>
          <a href="#/workshop">Workshop</a>
          <a href="#/maps">Maps</a>
          <a href="#/lab">Lab</a>
          <a href="#/rules">Rules</a>
        </nav>
        <span class="row">
          <Select bare label="Units" value={units} options={UNITS} onChange={setUnits} />
          <ThemeSwitch />
        </span>
      </header>
      <OutOfTouch />
      {arrived.data ? (
        <Safely key={route.slice(0, ["rules", "lab", "puzzles"].includes(route[0] ?? "") ? 1 : 2).join()}>
          {pageAt(route)}
        </Safely>
      ) : (
        <Waiting what="Monstertable" error={arrived.error} />
      )}
    </>
  );
}

function pageAt([page = "", part = "", more = ""]: string[]) {
  const leagues = () => <Lazy what="the leagues" load={() => import("./leagues")} route={[page, part]} />;
  const puzzles = () => <Lazy what="the puzzles" load={() => import("./puzzles")} route={[page, part]} />;
  const pages: Record<string, () => ComponentChildren> = {
    "": () => <Home />,
    new: () => (part === "monstropot" ? <StartMonstropot /> : <SetupPage preset={more} />),
    game: () => <GamePage id={part} />,
    join: () => <JoinPage id={part} token={more} />,
    replay: () => <ReplayPage id={part} moment={more} />,
    recover: () => <Recover secret={part} />,
    workshop: () => (part ? <BuilderPage id={part} /> : <WorkshopPage />),
    monster: () => <SharedPage id={part} />,
    print: () => <PrintPage ids={part.split(",")} />,
    odds: () => <OddsPage first={part} />,
    campaign: () => <Lazy what="the campaign" load={() => import("./campaign")} route={[part, more]} />,
    leagues,
    league: leagues,
    puzzles,
    retry: puzzles,
    real: () => <Lazy what="the referee" load={() => import("./referee")} route={[part, more]} />,
    maps: () => <MapsPage id={part} />,
    lab: () => <LabPage kind={part} />,
    study: () => (more ? <SamplePage id={part} index={+more} /> : <StudyPage id={part} />),
    rules: () => <RulebookPage slug={part} />,
    "house-rules": () => <HouseRulesPage />,
    reference: () => <ReferencePage game={part} />,
  };
  return Object.hasOwn(pages, page) ? pages[page]?.() : <Notice title="There is no such page" />;
}

function Safely({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary((cause) => console.error(cause));
  return error ? (
    <Notice title="This page cannot be shown">Nothing is lost. Reload to try again.</Notice>
  ) : (
    children
  );
}
