import { api } from "../api/routes";
import type { Setup, TimeControl } from "../api/types";
import { keepInvitation } from "../room/links";
import { rulesInForce } from "../rules/inForce";
import { go } from "../ui/route";

export async function startGame(
  setup: Setup,
  players: string[],
  created?: (id: string) => void,
  clock?: TimeControl | null,
): Promise<void> {
  const { id, tokens } = await api.create(setup, players, clock);
  tokens.forEach((token, seat) => {
    if (token && players[seat] === "guest") keepInvitation(id, seat, token);
  });
  created?.(id);
  go("game", id);
}

/** The usual game, under the rules in force. */
export async function startQuickGame(game: string, players: string[]): Promise<void> {
  await startGame(game === "rampage" ? { game, rules: (await rulesInForce()).rules } : { game }, players);
}
