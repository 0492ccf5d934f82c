import { request } from "../api/client";
import type { MonstropotView, Schemas } from "../api/types";

export type Scene = Omit<Schemas["PuzzleScene"], "view"> & { view: MonstropotView };
export type Attempt = Omit<Schemas["PuzzleAttempt"], "scenes"> & { scenes: [Scene, ...Scene[]] };
export type Clue = Schemas["PuzzleClue"];
export type Card = Schemas["PuzzleCard"];
export type Shelf = Schemas["PuzzleShelf"];
export type Mistake = Omit<Schemas["Mistake"], "opening" | "answers"> & {
  opening: Attempt;
  answers: Record<string, Attempt>;
};

/** Answers for the player's moves so far. Each is safe to ask twice. */
export interface Judge {
  attempt(moves: string[]): Promise<Attempt>;
  hint(moves: string[]): Promise<Clue>;
  solution(moves: string[]): Promise<Attempt>;
}

/** By this device's clock and time zone. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const readShelf = (day: string) => request<Shelf>(`puzzles?today=${day}`);

export function puzzleJudge(id: string, day: string): Judge {
  const path = `puzzles/${encodeURIComponent(id)}`;
  return {
    attempt: (moves) => request(`${path}/attempts?today=${day}`, { moves }),
    hint: (moves) => request(`${path}/hints`, { moves }),
    solution: (moves) => request(`${path}/solutions`, { moves }),
  };
}

export function retryApi(id: string) {
  const path = `games/${encodeURIComponent(id)}/retry`;
  return {
    read: () => request<{ mistake: Mistake | null }>(path),
    playOn: (frame: number, move: string) => request<Schemas["Created"]>(path, { frame, move }),
  };
}
