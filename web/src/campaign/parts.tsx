import type { Campaign, Difficulty } from "../api/campaigns";
import type { Design } from "../api/types";
import { ageAt, looksOfDesign } from "../art/looks";
import { Portrait } from "../art/Monster";
import { Star } from "../art/Star";
import { Select } from "../ui/Select";

export const AGES = ["Hatchling", "Youngster", "Full-grown", "Titan"];

const DIFFICULTIES = [
  ["easy", "Easy"],
  ["normal", "Normal"],
  ["hard", "Hard"],
] as const;

export const DIFFICULTY_NOTES = {
  easy: "On easy the enemy is clumsy, and a race against time has more rounds.",
  normal: "",
  hard: "On hard the enemy thinks ahead, and hits more often. The rewards are the same.",
};

export const starsOf = ({ missions }: Campaign) => missions.reduce((sum, { stars }) => sum + stars.length, 0);

/** The first mission that has not been won, if there is one. */
export const nextMission = ({ missions }: Campaign) => missions.find(({ stars }) => !stars.includes(0));

export const agedLooks = (monster: Design, points: number) => ({
  ...looksOfDesign(monster),
  age: ageAt(points),
});

export function Hero({ campaign }: { campaign: Campaign }) {
  return <Portrait looks={agedLooks(campaign.monster, campaign.points)} />;
}

export function StarCount({ campaign }: { campaign: Campaign }) {
  return (
    <b class="star-count">
      <Star state="met" /> {starsOf(campaign)} of {3 * campaign.missions.length}
      <span class="unseen"> stars</span>
    </b>
  );
}

export function DifficultyChoice(props: { value: Difficulty; onChange(value: Difficulty): void }) {
  return <Select label="Difficulty" options={DIFFICULTIES} {...props} />;
}
