import type { GameEvent, GameState } from "../api/types";
import { spoken } from "../rampage/names";
import { capital } from "../ui/words";

/** Names and chat are people's own text, so nothing in a line may be read as Markdown or HTML. */
const plain = (text = "") => text.replace(/[\\`*_[\]<>#|~&]/g, "\\$&");

/** The game so far, in Markdown. */
export function report({ view, result }: GameState, events: GameEvent[]): string {
  const monsters =
    view.game === "rampage" ? view.figures.filter((each) => each.id === `m${each.monster}`) : [];
  const sides = view.names.map((name, seat) => {
    const own = monsters.filter((each) => each.seat === seat).map((each) => each.label);
    return `- **${plain(name)}**${own.length ? ` with ${plain(own.join(" and "))}` : ""}: ${view.scores[seat]}`;
  });
  const lines = events
    .filter((event) => event.type !== "mark") // a secret, while the game runs
    .map((event) =>
      event.type === "round" ? `\n## Round ${event.round}\n` : `- ${plain(spoken(event.text))}`,
    );
  const ending = plain(result?.reason ?? "The game is not over yet.");
  return [
    `# ${capital(view.game)}: ${plain(view.names.join(" v "))}\n`,
    `${ending}\n`,
    ...sides,
    "\n## The start\n",
    ...lines,
    "",
  ].join("\n");
}
