import { request } from "../api/client";
import { playable } from "../api/routes";
import type { Schemas, Setup } from "../api/types";

export type RealState = Schemas["RealState"];
export type Ask = Schemas["Ask"];
export type Row = Schemas["Row"];
export type Intent = Schemas["Intent"];
export type Reply = Schemas["RealReply"]["reply"];
export type Scenery = Schemas["Scenery"];

export const realGames = {
  mine: () => request<Schemas["Summaries"]>("real-games"),
  start: async (setup: Setup, real_dice: boolean, scenery: Scenery | null) =>
    request<RealState>("real-games", { setup: await playable(setup), real_dice, scenery }),
  startInLeague: (league: string, real_dice: boolean) =>
    request<RealState>(`real-games?league=${encodeURIComponent(league)}`, { real_dice }),
};

export function realApi(id: string) {
  const path = `real-games/${encodeURIComponent(id)}`;
  return {
    read: () => request<RealState>(path),
    join: () => request<RealState>(`${path}/members`, {}, "PUT"),
    leave: () => request(path, undefined, "DELETE"),
    log: () => request<Schemas["RealLog"]>(`${path}/log`),
    rules: () => request<Schemas["Rulebooks"]>(`${path}/rules`),
    kit: () => request<Schemas["Kit"]>(`${path}/kit`),
    reply: (number: number, reply: Reply) => request<RealState>(`${path}/replies`, { number, reply }),
    slip: (number: number, intent: Intent) => request<Schemas["Slip"]>(`${path}/slips`, { number, intent }),
    undo: (number: number) => request<RealState>(`${path}/undo`, { number }),
    credit: (monster: number) => request<RealState>(`${path}/experience`, { monster }),
  };
}
