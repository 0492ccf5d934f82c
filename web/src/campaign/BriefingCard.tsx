import "../rampage/hud/goals.css";
import type { ComponentChildren } from "preact";
import type { Briefing, Mission } from "../api/campaigns";
import { looksOfDesign } from "../art/looks";
import { Portrait } from "../art/Monster";
import { Star } from "../art/Star";
import { TablePicture } from "../rampage/Battlefield";
import { Advice } from "../rampage/hud/Goals";
import { counted } from "../ui/words";

interface Props {
  briefing: Briefing;
  /** The player's monster, if it is not the one in the briefing. */
  hero?: string;
  /** What to say after each goal. */
  rewards?: string[];
  stars?: number[];
  /** The controls that start it. */
  children: ComponentChildren;
}

export function BriefingCard({ briefing: { view, monsters }, hero, rewards, stars = [], children }: Props) {
  const mission = view.mission as Mission;
  const [suggested] = monsters;
  const story = hero && suggested ? mission.story.split(suggested.name).join(hero) : mission.story;
  const enemies = monsters.filter((_, index) => view.figures[index]?.side !== 0);
  return (
    <>
      <h2 class="wraps">{mission.title}</h2>
      {story && <p class="story wraps">{story}</p>}
      <ol class="plain wanted">
        {mission.goals.map(({ text }, index) => (
          <li key={index}>
            <Star state={stars.includes(index) ? "met" : "open"} />
            <span class="grow wraps">
              <span class="unseen">{index ? "Side goal: " : "Main goal: "}</span>
              {text}
            </span>
            <span class="faint reward">{stars.includes(index) ? "met" : rewards?.[index]}</span>
          </li>
        ))}
      </ol>
      <Advice mission={mission} />
      {children}
      <div class="theatre">
        <TablePicture ground={view} label={`The map of ${mission.title}`} />
        <ul class="plain stack">
          <li class="faint">
            {counted(view.rounds, "round")} on {mission.difficulty}, against
          </li>
          {enemies.map((design, index) => (
            <li key={index} class="wraps">
              <Portrait looks={looksOfDesign(design)} />
              {design.name}
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
