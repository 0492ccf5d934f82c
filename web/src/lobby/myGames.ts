import { api } from "../api/client";
import type { Setup } from "../api/types";
import { go } from "../ui/route";
import { recall, remember } from "../ui/stored";

/** A game that this browser has seats in. */
export interface MyGame {
  id: string;
  tokens: (string | null)[];
  setup: Setup;
  players: string[];
}

const key = (id: string) => `game.${id}`;

export const myGameIds = () => recall<string[]>("games", []);
export const myGame = (id: string) => recall<MyGame | null>(key(id), null);

export async function startGame(setup: Setup, players: string[]): Promise<void> {
  const { id, tokens } = await api.create(setup, players);
  remember(key(id), { id, tokens, setup, players });
  remember("games", [id, ...myGameIds()]);
  go("game", id);
}
