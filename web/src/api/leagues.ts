import { request } from "./client";
import type { Schemas } from "./types";

export type League = Schemas["LeagueView"];
export type Player = Schemas["LeaguePlayer"];
export type Pairing = Schemas["LeaguePairing"];
export type Score = Schemas["Score"];
export type Schedule = Pick<Schemas["Schedule"], "name" | "format"> & Partial<Schemas["Schedule"]>;
export type Charter = Schedule & Pick<Schemas["Charter"], "game"> & Partial<Schemas["Charter"]>;

export const leaguesApi = {
  mine: () => request<Schemas["LeagueSummaries"]>("leagues").then(({ leagues }) => leagues),
  create: (charter: Charter) => request<League>("leagues", charter),
};

export function leagueApi(id: string) {
  const path = `leagues/${encodeURIComponent(id)}`;
  const change = (route: string, body?: unknown, method = "POST") =>
    request<League>(path + route, body, method);
  return {
    csv: `api/${path}/standings.csv`,
    read: () => request<League>(path),
    version: () => request<Schemas["LeagueVersion"]>(`${path}/version`),
    history: (before: number) => request<Schemas["LeagueHistory"]>(`${path}/history?before=${before}`),
    check: (monster: string) => request<Schemas["MonsterCheck"]>(`${path}/monster-checks`, { monster }),
    remove: () => request<Schemas["Done"]>(path, undefined, "DELETE"),
    reschedule: (schedule: Schedule) => change("/schedule", schedule, "PUT"),
    startRound: (number: number) => change("/rounds", { number }),
    moveDeadline: (due: number) => change("/deadline", { due }, "PUT"),
    end: () => change("/end"),
    join: (name: string, monster: string) => change("/players", { name, monster }),
    addBot: (bot: string) => change("/bots", { bot }),
    withdraw: (player: number) => change(`/players/${player}`, undefined, "DELETE"),
    bringBack: (player: number) => change(`/players/${player}/return`),
    standIn: (player: number, bot: string | null) => change(`/players/${player}/stand-in`, { bot }, "PUT"),
    grow: (player: number, monster: string) => change(`/players/${player}/monster`, { monster }, "PUT"),
    play: (pairing: number) => request<Schemas["PairingGame"]>(`${path}/pairings/${pairing}/game`, {}),
    token: (pairing: number) => request<Schemas["SeatToken"]>(`${path}/pairings/${pairing}/token`, {}),
    report: (pairing: number, score: Score) => change(`/pairings/${pairing}/report`, score),
    dispute: (pairing: number) => change(`/pairings/${pairing}/dispute`),
    rule: (pairing: number, ruling: Schemas["Ruling"]) =>
      change(`/pairings/${pairing}/result`, ruling, "PUT"),
  };
}
