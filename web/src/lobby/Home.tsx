import "./lobby.css";
import type { ComponentChildren } from "preact";
import { DeskScene, PosterScene } from "../art/Scenes";
import { type GameName, startLesson } from "../guide/Coach";
import { RulesPicker } from "../rules/RulesPicker";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { useTitle } from "../ui/route";
import { Select } from "../ui/Select";
import { useStored } from "../ui/stored";
import { capital } from "../ui/words";
import { Continue } from "./Continue";
import { Devices } from "./Devices";
import { MyLeagues } from "./MyLeagues";
import { startQuickGame } from "./start";

const LEVELS = ["easy", "normal", "hard"].map((level) => [level, capital(level)] as const);

export function Home() {
  useTitle("");
  return (
    <main class="page">
      <h1>Two monster games. Every rule remembered.</h1>
      <MyLeagues />
      <div class="games">
        <GameCard game="rampage" name="Rampage" title="Giant Monster Rampage" art={<PosterScene />}>
          Orchidosaur meets The Mass downtown. Stomp, blast and flatten the city. About 15 minutes.
        </GameCard>
        <GameCard game="monstropot" name="Monstropot" title="Monstropot" art={<DeskScene />}>
          Hungry paint pots race to gobble each other's bottles, and some hide a surprise. About 5 minutes.
        </GameCard>
      </div>
      <p class="card row wraps">
        <a class="button" href="#/real">
          At a real table
        </a>
        <span>Miniatures and real dice? A phone beside the table runs the game for you.</span>
      </p>
      <Continue />
      <Devices />
      <footer class="faint">
        An unofficial fan project, not connected with either game's makers. Giant Monster Rampage: Evolution
        is by Ken Lewis (Radioactive Press). Its base book was not available, so the core rules here are our
        reconstruction: the <a href="#/rules">rulebook</a> marks each value stated, inferred or house.
      </footer>
    </main>
  );
}

interface CardProps {
  game: GameName;
  name: string;
  title: string;
  art: ComponentChildren;
  children: ComponentChildren;
}

function GameCard({ game, name, title, art, children }: CardProps) {
  const job = useJob();
  const [stored, setLevel] = useStored(`level.${game}`, "normal");
  const level = LEVELS.some(([known]) => known === stored) ? stored : "normal";
  const play = () => job.run(() => startQuickGame(game, ["human", `bot:${level}`]));
  return (
    <section class="card stack game-card">
      {art}
      <h2>{title}</h2>
      <p>{children}</p>
      <div class="row quick">
        <button type="button" class="primary big grow" disabled={job.busy} onClick={play}>
          Play {name} against the computer
        </button>
        <Select
          bare
          label={`The computer's level in ${name}`}
          value={level}
          options={LEVELS}
          onChange={setLevel}
        />
      </div>
      <div class="row">
        <button
          type="button"
          class="grow learn"
          disabled={job.busy}
          onClick={() => job.run(() => startLesson(game))}
        >
          Learn {name} in 5 minutes
        </button>
        <a class="button grow" href={`#/new/${game}`}>
          Set up a game of {name}
        </a>
      </div>
      {game === "rampage" && (
        <>
          <a class="button" href="#/campaign">
            Campaign
          </a>
          <p class="faint">Hatch a monster of your own, and raise it through twelve missions.</p>
          <RulesPicker />
        </>
      )}
      {game === "monstropot" && (
        <>
          <a class="button" href="#/puzzles">
            Puzzles
          </a>
          <p class="faint">Find the one right step, and keep up a streak with each day's puzzle.</p>
        </>
      )}
      <Problem>{job.error}</Problem>
    </section>
  );
}
