import type { Design } from "../api/types";
import { looksOfDesign } from "../art/looks";
import { Portrait } from "../art/Monster";
import { capital } from "../ui/words";
import { NUMBERS } from "../workshop/parts";

export function MonsterFacts({ design, points }: { design: Design; points: number | null }) {
  const { enhancements, units } = design;
  const slugs = [...enhancements.map(({ enhancement }) => enhancement), ...units.map(({ kind }) => kind)];
  return (
    <div class="monster-facts wraps">
      <Portrait looks={looksOfDesign(design)} />
      <div class="stack">
        <p>
          <b>{design.name}</b> <span class="faint">{points} points</span>
        </p>
        {!units.length && (
          <p class="faint">{NUMBERS.map(([key, name]) => `${name}\u00a0${design[key]}`).join(" · ")}</p>
        )}
        <p class="row">
          {[...new Set(slugs)].map((slug) => {
            const count = slugs.filter((each) => each === slug).length;
            return (
              <span key={slug} class="tag">
                {capital(slug.replaceAll("-", " "))}
                {count > 1 && ` ×${count}`}
              </span>
            );
          })}
        </p>
      </div>
    </div>
  );
}
