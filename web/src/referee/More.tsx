import { Dialog } from "../ui/Dialog";
import { Briefing } from "./Briefing";
import { Either } from "./Either";
import type { RealGame } from "./useRealGame";

export function More({ game, onClose }: { game: RealGame; onClose(): void }) {
  const { view, real_dice, ask } = game.state;
  return (
    <Dialog title="This table" onClose={onClose}>
      {ask && (
        <Either
          label="Dice"
          value={real_dice ? "real" : "page"}
          options={[
            ["real", "We roll real dice"],
            ["page", "The page rolls"],
          ]}
          onChange={(dice) =>
            (dice === "real") !== real_dice && game.reply({ type: "dice", real: !real_dice })
          }
        />
      )}
      <Briefing state={game.state} />
      {view.game === "rampage" && (
        <p class="faint">For a random direction, 12 o'clock is the edge opposite the first monster's own.</p>
      )}
      <a class="button" href="#/real">
        Leave it for another day
      </a>
    </Dialog>
  );
}
