import type { Book, Campaign } from "../api/campaigns";
import type { Point } from "../api/types";
import { Star } from "../art/Star";
import { Hero, nextMission } from "./parts";
import { HEIGHT, WIDTH, World } from "./World";

/** Where each mission is, in the picture's units. The way winds up from the shore. */
const STOPS: Point[] = [
  [80, 452],
  [235, 432],
  [385, 446],
  [535, 418],
  [548, 285],
  [400, 272],
  [245, 288],
  [88, 262],
  [92, 112],
  [240, 100],
  [392, 112],
  [545, 96],
];

function wayThrough(stops: Point[]): string {
  const legs = stops.slice(1).map(([x, y], index) => {
    const [fromX = 0, fromY = 0] = stops[index] ?? [];
    const bend = x > WIDTH / 2 ? 85 : -85;
    return Math.abs(y - fromY) > 80
      ? `C${fromX + bend} ${fromY - 20} ${x + bend} ${y + 20} ${x} ${y}`
      : `C${(fromX + x) / 2} ${fromY + 14} ${(fromX + x) / 2} ${y - 14} ${x} ${y}`;
  });
  return `M${stops[0]}${legs.join("")}`;
}

interface Props {
  book: Book;
  campaign: Campaign;
  chosen: string;
  onChoose(name: string): void;
}

export function WorldMap({ book, campaign, chosen, onChoose }: Props) {
  const reached = campaign.missions.filter(({ open }) => open).length;
  const here = nextMission(campaign) ?? campaign.missions.at(-1);
  return (
    <section class="world" aria-label="The campaign map">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <World acts={book.acts} />
        <g fill="none" stroke-linecap="round">
          <path d={wayThrough(STOPS)} stroke="#1d1720" stroke-width="4" stroke-dasharray="1 11" />
          <path d={wayThrough(STOPS.slice(0, reached))} stroke="#1d1720" stroke-width="10" />
          <path d={wayThrough(STOPS.slice(0, reached))} stroke="#ffc93c" stroke-width="6" />
        </g>
      </svg>
      <ol class="plain">
        {campaign.missions.map((record, index) => {
          const { name, open, stars, best } = record;
          const [x = 0, y = 0] = STOPS[index] ?? [];
          const title = book.missions[index]?.view.mission?.title;
          return (
            <li key={name} style={{ left: `${(100 * x) / WIDTH}%`, top: `${(100 * y) / HEIGHT}%` }}>
              {record === here && <Hero campaign={campaign} />}
              <button
                type="button"
                class={`stop ${open ? (best ?? "next") : "locked"}`}
                aria-current={name === chosen}
                onClick={() => onChoose(name)}
              >
                <span class="unseen">
                  Mission {index + 1}: {title}. {open ? `${stars.length} of 3 stars` : "Locked"}
                </span>
                <b aria-hidden="true">{index + 1}</b>
                {open && (
                  <span class="stars">
                    {[0, 1, 2].map((goal) => (
                      <Star key={goal} state={stars.includes(goal) ? "met" : "open"} />
                    ))}
                  </span>
                )}
                {open && (
                  <span class="title" aria-hidden="true">
                    {title}
                  </span>
                )}
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
