import { RuleLink, useRule } from "../rules/RuleLink";
import { Dialog } from "../ui/Dialog";
import { Either } from "./Either";
import type { RealGame } from "./useRealGame";

const SURPRISES = ["1-gargling", "2-cold", "3-hypnosis", "4-burp", "5-vitamin", "6-feast"];

export function More({ game, onClose }: { game: RealGame; onClose(): void }) {
  const { id, view, real_dice, ask } = game.state;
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
      {view.game === "rampage" ? (
        <>
          <p class="row">
            In force:
            {view.in_force.map(({ rule, name }) => (
              <RuleLink key={rule} rule={rule}>
                {name}
              </RuleLink>
            ))}
          </p>
          <p class="faint">
            For a random direction, 12 o'clock is the edge opposite the first monster's own.
          </p>
          {view.buildings.length > 0 && (
            <p class="row faint">
              Sections left:
              {view.buildings.map(({ id, name, sections }) => (
                <span key={id} class="tag">
                  {name}: <b>{sections}</b>
                </span>
              ))}
            </p>
          )}
          <a class="button" href={`#/real/${id}/kit`}>
            Print figures, tokens and templates
          </a>
        </>
      ) : (
        <ul class="plain stack" aria-label="The surprises">
          {SURPRISES.map((slug) => (
            <Surprise key={slug} slug={slug} />
          ))}
        </ul>
      )}
      <a class="button" href="#/real">
        Leave it for another day
      </a>
    </Dialog>
  );
}

function Surprise({ slug }: { slug: string }) {
  const entry = useRule(`pot-${slug}`);
  return (
    <li>
      <b>{entry?.name}.</b> {entry?.text}
    </li>
  );
}
