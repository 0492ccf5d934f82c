import { useState } from "preact/hooks";
import { type Book, campaignsApi, type Difficulty } from "../api/campaigns";
import type { Design } from "../api/types";
import { Monster } from "../art/Monster";
import { TextField } from "../ui/Inputs";
import { Problem } from "../ui/Notice";
import { useJob } from "../ui/requests";
import { go, useTitle } from "../ui/route";
import { agedLooks, DIFFICULTY_NOTES, DifficultyChoice } from "./parts";

export function HatchPage({ book }: { book: Book }) {
  useTitle("Campaign");
  const [egg, setEgg] = useState(book.eggs[0] as Design);
  const [own, setOwn] = useState<Partial<Design>>({});
  const [difficulty, setDifficulty] = useState<Difficulty>("normal");
  const job = useJob();
  const monster = { ...egg, ...own, description: "" };
  function hatch(event: Event) {
    event.preventDefault();
    job.run(async () => go("campaign", (await campaignsApi.hatch(monster, difficulty)).id));
  }
  return (
    <main class="page campaign narrow">
      <h1>Something is hatching</h1>
      <p>
        Raise a monster from an egg, through twelve missions in three acts. Each takes about ten minutes and
        teaches one new idea. A loss costs nothing but another try.
      </p>
      <form class="card hatchery" onSubmit={hatch}>
        <svg key={egg.name} class="nest" viewBox="-60 -56 120 112" aria-hidden="true">
          <circle r="54" fill="#ffc93c" />
          <ellipse cy="48" rx="52" ry="7" fill="#8a6a3c" />
          <g class="hatchling">
            <Monster looks={agedLooks(monster, book.hatchling_points)} />
          </g>
          <g class="shell left">
            <Shell colour={monster.colour} half={-1} />
          </g>
          <g class="shell right">
            <Shell colour={monster.colour} half={1} />
          </g>
        </svg>
        <div class="stack">
          <fieldset class="eggs">
            <legend>Choose an egg</legend>
            {book.eggs.map((each) => (
              <button key={each.name} type="button" aria-pressed={each === egg} onClick={() => setEgg(each)}>
                <svg viewBox="-34 -36 68 88" aria-hidden="true">
                  <Shell colour={each.colour} half={-1} />
                  <Shell colour={each.colour} half={1} />
                </svg>
                {each.kingdom.replace("Mutated ", "")}
              </button>
            ))}
          </fieldset>
          <p aria-live="polite">{egg.description}</p>
          <div class="row bottom">
            <TextField label="Name" value={monster.name} onChange={(name) => setOwn({ ...own, name })} />
            <label class="field">
              <span>Colour</span>
              <input
                type="color"
                value={monster.colour}
                onInput={(event) => setOwn({ ...own, colour: event.currentTarget.value })}
              />
            </label>
            <DifficultyChoice value={difficulty} onChange={setDifficulty} />
          </div>
          <Problem>{job.error}</Problem>
          <button type="submit" class="primary big" disabled={job.busy}>
            Hatch it
          </button>
          <p class="faint">{DIFFICULTY_NOTES[difficulty]} You can change all of this later.</p>
        </div>
      </form>
      <p class="faint">
        Written a mission of your own? <a href="#/campaign/file">Play a mission file</a>.
      </p>
    </main>
  );
}

const CRACK = "M0-32l5 14-9 12 9 13-8 13 7 14-4 14";

/** One side of an egg, which stands on the line at 48. */
function Shell({ colour, half }: { colour: string; half: -1 | 1 }) {
  return (
    <g stroke="#1d1720" stroke-width="1.7" stroke-linejoin="round" stroke-linecap="round">
      <path d={`${CRACK}C${40 * half} 48 ${36 * half}-32 0-32z`} fill="#fff3cf" />
      <path
        d={half < 0 ? "M-13-8h.1M-18 16h.1M-11 34h.1" : "M13-12h.1M17 8h.1M14 28h.1"}
        stroke={colour}
        stroke-width="8"
      />
    </g>
  );
}
