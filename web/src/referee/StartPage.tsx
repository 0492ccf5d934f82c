import { useState } from "preact/hooks";
import { useUnderRules } from "../rules/inForce";
import { RulesProvider } from "../rules/RuleLink";
import { RulesPicker } from "../rules/RulesPicker";
import { type Form, fromSetup, tableSize, toSetup } from "../setup/form";
import { MapChoice } from "../setup/MapChoice";
import { loadStock, type Stock } from "../setup/stock";
import { Scenario, Toggles } from "../setup/Variants";
import { Check, NumberField, TextField } from "../ui/Inputs";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { go, useTitle } from "../ui/route";
import { useStored } from "../ui/stored";
import { realGames, type Scenery } from "./api";
import { Either } from "./Either";
import { LeagueGames } from "./LeagueGames";
import { Lineup } from "./Lineup";
import { MyRealGames } from "./MyRealGames";

export function StartPage() {
  useTitle("At a real table");
  const [game, setGame] = useStored("real.game", "rampage");
  const [dice, setDice] = useStored("real.dice", "real");
  const { data, error } = useUnderRules(loadStock);
  return (
    <main class="page real-start">
      <h1>At a real table</h1>
      <p>
        Put a phone beside your game. It runs the turns and keeps the score. If you have no miniatures, it
        prints them.
      </p>
      <MyRealGames />
      <LeagueGames realDice={dice === "real"} />
      <Either
        label="Game"
        value={game}
        options={[
          ["rampage", "Rampage"],
          ["monstropot", "Monstropot"],
        ]}
        onChange={setGame}
      />
      {game === "monstropot" ? (
        <PotsForm dice={{ value: dice, onChange: setDice }} />
      ) : data ? (
        <RulesProvider data={data.books}>
          <BattleForm stock={data} dice={{ value: dice, onChange: setDice }} />
        </RulesProvider>
      ) : (
        <p class="faint">{error ?? "Loading the monsters…"}</p>
      )}
    </main>
  );
}

interface Dice {
  value: string;
  onChange(value: string): void;
}

function BattleForm({ stock, dice }: { stock: Stock; dice: Dice }) {
  const { library, books, maps, usualMap } = stock;
  const [chosen, setChosen] = useState<Partial<Form>>({});
  const [scenery, setScenery] = useStored<Scenery>("real.scenery", {
    buildings: 6,
    sections: 4,
    terrain: [],
  });
  const [table, setTable] = useStored("real.table", "own");
  const form: Form = { ...fromSetup({}), map: usualMap, ...chosen };
  const change = (changes: Partial<Form>) => setChosen((last) => ({ ...last, ...changes }));
  const { names: _, ...setup } = toSetup(form, stock.rules).setup;
  const shared = { form, change, book: books.rampage };
  const extras = form.options.length + form.conditions.length;
  const kinds = books.rampage.terrain.filter(({ slug }) => slug !== "landmark");
  const { terrain } = scenery;
  return (
    <>
      <Lineup {...{ form, change }} choices={stock.choices} />
      <RulesPicker />
      <section class="stack">
        <Either
          label="Scenery"
          value={table}
          options={[
            ["own", "Our scenery"],
            ["map", "Lay out a map"],
          ]}
          onChange={setTable}
        />
        {table === "map" ? (
          <MapChoice
            {...shared}
            builtIn={library.maps}
            mine={maps}
            size={tableSize(setup.rules, library.standard)}
          />
        ) : (
          <div class="card stack">
            <div class="row">
              <NumberField
                label="Buildings"
                value={scenery.buildings}
                onChange={(buildings = 0) => setScenery({ ...scenery, buildings })}
              />
              <NumberField
                label="Sections in each"
                value={scenery.sections}
                onChange={(sections = 1) => setScenery({ ...scenery, sections })}
              />
            </div>
            <details>
              <summary>Terrain on the table{terrain.length ? ` (${terrain.length})` : ""}</summary>
              <div class="row">
                {kinds.map(({ slug, name }) => (
                  <Check
                    key={slug}
                    checked={terrain.includes(slug)}
                    onChange={(on) =>
                      setScenery({
                        ...scenery,
                        terrain: on ? [...terrain, slug] : terrain.filter((kind) => kind !== slug),
                      })
                    }
                  >
                    {name}
                  </Check>
                ))}
              </div>
            </details>
          </div>
        )}
      </section>
      <details class="card">
        <summary>Scenario, weather and optional rules{extras ? ` (${extras})` : ""}</summary>
        <div class="stack">
          <Scenario {...shared} standard={library.standard} />
          {form.figures.map((figure, index) => (
            <Check
              key={figure.seat}
              checked={figure.good ?? false}
              onChange={(good) => change({ figures: form.figures.with(index, { ...figure, good }) })}
            >
              Monster {index + 1} protects the city
            </Check>
          ))}
          <Toggles {...shared} category="conditions" title="Conditions" />
          <Toggles {...shared} category="options" title="Optional rules" />
        </div>
      </details>
      <Begin
        key={JSON.stringify([setup, scenery, table])}
        dice={dice}
        start={(real) =>
          realGames.start({ ...setup, game: "rampage" }, real, table === "map" ? null : scenery)
        }
      />
    </>
  );
}

function PotsForm({ dice }: { dice: Dice }) {
  const [names, setNames] = useStored("real.names", ["", "", "", ""]);
  const [seats, setSeats] = useStored("real.seats", "2");
  const playing = names.slice(0, +seats);
  return (
    <>
      <Either
        label="Players"
        value={seats}
        options={["2", "3", "4"].map((count) => [count, `${count} players`])}
        onChange={setSeats}
      />
      {playing.map((name, seat) => (
        <TextField
          key={seat}
          label={`Player ${seat + 1}`}
          placeholder="Name, if you like"
          most={40}
          value={name}
          onChange={(next) => setNames(names.with(seat, next))}
        />
      ))}
      <Begin
        dice={dice}
        start={(real) => realGames.start({ game: "monstropot", seats: +seats, names: playing }, real, null)}
      />
    </>
  );
}

function Begin({ dice, start }: { dice: Dice; start(realDice: boolean): Promise<{ id: string }> }) {
  const job = useJob();
  return (
    <div class="stack begin">
      <Problem>{job.error.replace(/^setup: /, "")}</Problem>
      <Either
        label="Dice"
        {...dice}
        options={[
          ["real", "We roll real dice"],
          ["page", "The page rolls"],
        ]}
      />
      <button
        type="button"
        class="primary big"
        disabled={job.busy}
        onClick={() => job.run(async () => go("real", (await start(dice.value === "real")).id))}
      >
        Start the game
      </button>
    </div>
  );
}
