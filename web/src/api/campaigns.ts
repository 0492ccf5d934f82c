import { request } from "./client";
import type { Design, Schemas } from "./types";

export type Book = Schemas["CampaignBook"];
export type Briefing = Schemas["Briefing"];
export type Campaign = Schemas["Campaign"];
export type Difficulty = Campaign["difficulty"];
export type Mission = Schemas["MissionView"];

export const campaignsApi = {
  book: () => request<Book>("missions"),
  check: (file: Schemas["MissionFile"]) => request<Schemas["CheckedMission"]>("missions/checks", file),
  mine: () => request<Schemas["CampaignList"]>("campaigns"),
  hatch: (monster: Design, difficulty: Difficulty) => request<Campaign>("campaigns", { monster, difficulty }),
  attempt: (game: string) => request<Schemas["Attempt"]>(`campaigns/attempts/${encodeURIComponent(game)}`),
};

export function campaignApi(id: string) {
  const path = `campaigns/${encodeURIComponent(id)}`;
  return {
    read: () => request<Campaign>(path),
    remove: () => request<Schemas["Done"]>(path, undefined, "DELETE"),
    grow: (monster: Design, version: number) =>
      request<Campaign>(`${path}/monster`, { monster, version }, "PUT"),
    setDifficulty: (difficulty: Difficulty) => request<Campaign>(`${path}/difficulty`, { difficulty }, "PUT"),
    start: (mission: string, instead_of: string | null = null) =>
      request<Schemas["Created"]>(`${path}/attempts`, { mission, instead_of }),
  };
}
