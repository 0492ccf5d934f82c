import type { Assessment, Design } from "../api/types";
import { useLoaded } from "../ui/requests";
import { counted } from "../ui/words";
import type { Bench } from "../workshop/bench";

const STATISTICS = [
  ["toughness", "Toughness", "Shrug off more wounds."],
  ["dexterity", "Dexterity", "Land more blows, and dodge more."],
  ["distance", "Distance", "Get there sooner."],
  ["wounds", "Wounds", "Last a little longer."],
  ["natural_attacks", "Natural Attacks", "Strike once more in every turn."],
] as const;
const ENHANCEMENTS = [
  ["energy-blast", "A breath weapon with a very long range."],
  ["dirt-blast", "A cheap second shot, which may floor its target."],
  ["wings", "Fly over buildings and bad ground."],
  ["spiny-hide", "Hurt whoever grabs you."],
  ["long-limbs", "Strike from beyond the enemy's reach."],
  ["telescopic-vision", "Hit more often from afar."],
] as const;
const SHOWN = 6;

interface Props {
  bench: Bench;
  design: Design;
  points: number;
  limit: number;
  assess(designs: Design[]): Promise<Assessment[]>;
  change(changes: Partial<Design>): void;
}

/** A few plain steps that it can afford, for whoever does not want to read the whole catalogue. */
export function Ideas({ bench, design, points, limit, assess, change }: Props) {
  const { data } = useLoaded(async () => {
    const ideas = [
      ...STATISTICS.map(([key, name, why]) => ({
        name: `${name} ${design[key] + 1}`,
        why,
        grown: { ...design, [key]: design[key] + 1 },
      })),
      ...ENHANCEMENTS.map(([enhancement, why]) => ({
        name: bench.books.rampage.enhancements.find(({ slug }) => slug === enhancement)?.name,
        why,
        grown: { ...design, enhancements: [...design.enhancements, { enhancement, choice: "", label: "" }] },
      })),
    ];
    const assessed = await assess(ideas.map(({ grown }) => grown));
    const legal = ideas.flatMap((idea, index) => {
      const { points = 0, problems = [] } = assessed[index] ?? {};
      return problems.length ? [] : { ...idea, total: points };
    });
    return { of: design, ideas: legal.slice(0, SHOWN) };
  }, JSON.stringify(design));
  const fresh = JSON.stringify(data?.of) === JSON.stringify(design);
  return (
    <section class="card stack" aria-label="Ideas">
      <h2>{points > limit ? "Over its limit" : `${counted(limit - points, "point")} to spend`}</h2>
      {data?.ideas.length === 0 && (
        <p class="faint">Win missions and side goals for more, or trade something in below.</p>
      )}
      <div class="ideas">
        {data?.ideas.map(({ name, why, grown, total }) => (
          <button key={why} type="button" disabled={!fresh} onClick={() => change(grown)}>
            <span>
              {name} {fresh && <span class="tag">{total - points} pts</span>}
            </span>
            <span class="faint">{why}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
