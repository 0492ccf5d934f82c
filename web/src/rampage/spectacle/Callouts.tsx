import type { ComponentChildren } from "preact";
import type { RampageView } from "../../api/types";
import { D10 } from "../../art/Die";
import { capital, signed } from "../../ui/words";
import { thing } from "../geometry";
import { Caption } from "../scene/Caption";
import { easeOut, span } from "../scene/motion";
import { IMPACT } from "./attacks";
import type { Beat } from "./beat";

/** What a rule is called: by its owner, by the effect that it left, or else after its slug. */
export function titleOf(view: RampageView, rule: string, id?: string): string {
  const owned = view.figures.find((each) => each.id === id)?.owned.find((each) => each.rule === rule);
  const effect = [...view.effects, ...view.in_force].find((each) => each.rule === rule);
  return owned?.label || owned?.name || effect?.name || rule.split("-").map(capital).join(" ");
}

const [GOOD, GOLD] = ["#8ff0a4", "#ffc93c"];

function Word({
  text,
  t,
  fill = "#fff",
  size = 26,
  y = 0,
}: {
  text: string;
  t: number;
  fill?: string;
  size?: number;
  y?: number;
}) {
  const grown = 1 + 0.5 * (1 - easeOut(span(t, 0, 0.25)));
  return t <= 0 ? null : (
    <text
      class="word"
      font-size={size}
      fill={fill}
      transform={`translate(0 ${y - 10 * t}) rotate(-4) scale(${grown})`}
    >
      {text}
    </text>
  );
}

function Die({
  value,
  t,
  good,
  x = 0,
}: {
  value: number;
  t: number;
  good: boolean | null | undefined;
  x?: number;
}) {
  const settled = easeOut(span(t, 0, 0.35));
  const fill = good == null || settled < 1 ? "#fff" : good ? GOOD : "#ffb3a6";
  return (
    <g transform={`translate(${x} -18) rotate(${-300 * (1 - settled)}) scale(${8 + 10 * settled})`}>
      <D10 value={value} fill={fill} />
    </g>
  );
}

/** The dice, numbers and words that explain the event that is being played out. */
export function Callouts({ beat }: { beat: Beat }) {
  const { event, t, view, before } = beat;
  const figure = "figure" in event ? event.figure : null;
  const over = (id: string | null | undefined, children: ComponentChildren, width = 90) => {
    const at = (thing(view, id) ?? thing(before, id))?.at;
    return at ? (
      <Caption {...{ at, width }} of={id} height={62}>
        {children}
      </Caption>
    ) : null;
  };
  const word = (id: typeof figure, text: string, fill?: string, size = 26) =>
    over(id, <Word {...{ text, t, fill, size }} />, text.length * size * 0.48);
  switch (event.type) {
    case "use":
      return word(figure, titleOf(view, event.rule, event.figure), GOLD);
    case "to-hit": {
      const outcome = beat.ahead.find(({ type }) => type === "wound" || type === "to-hit");
      const haymaker = outcome?.type === "wound" && /haymaker/.test(outcome.cause);
      return over(
        event.target,
        <>
          <Die value={event.roll} t={t} good={event.passed} x={-34} />
          <text class="label" x="-34" y="14">{`needs ${event.target_number}`}</text>
          <g transform={`translate(${haymaker ? 62 : 20} 0)`}>
            <Word
              text={haymaker ? "Haymaker!" : event.passed ? "Hit!" : "Miss"}
              t={span(t, IMPACT, 1)}
              fill={event.passed ? GOLD : "#d9dde6"}
              size={32}
            />
          </g>
        </>,
        haymaker ? 270 : 130,
      );
    }
    case "absorb": {
      const rolls = event.rolls?.slice(0, 6) ?? [event.roll ?? 0];
      return over(
        event.target ?? figure,
        <>
          {rolls.map((value, index) => (
            <Die
              key={index}
              value={value}
              t={t}
              good={event.passed}
              x={(index - (rolls.length - 1) / 2) * 36}
            />
          ))}
          <text class="label" y="14">
            {event.passed === undefined ? "to absorb" : event.passed ? "absorbed" : "not absorbed"}
          </text>
        </>,
        Math.max(90, rolls.length * 36),
      );
    }
    case "wound": {
      const score = (from: RampageView) => from.figures.find(({ id }) => id === event.by)?.score ?? 0;
      const scorer = thing(view, event.by);
      const gain = score(view) - score(before);
      return (
        <>
          {word(event.target, signed(-event.wounds), "#fff", 56)}
          {gain !== 0 && scorer && (
            <Caption at={scorer.at} width={90} height={20} down={72}>
              <Word text={`${signed(gain)} score`} t={t} fill={GOLD} size={22} />
            </Caption>
          )}
        </>
      );
    }
    case "healed":
      return word(figure, signed(event.wounds), GOOD, 42);
    case "power":
      return word(figure, `${event.power ?? event.roll} power`, GOLD, 20);
    case "bid":
    case "energy":
      return word(figure, `${event.energy} power`, GOLD, 20);
    case "demolished":
      return word(event.target, "Kra-koom!", GOLD, 36);
    case "poison":
      return word(figure, `Poison: ${event.statistic}`, "#c6f05a");
    case "status": {
      const borne = view.effects.find((each) => each.figure === figure && each.rule === event.rule);
      // One that has run out by the next view is still named as it begins.
      const name = borne?.name ?? (event.rule && / is /.test(event.text) && titleOf(view, event.rule));
      return name ? word(figure, name, "#8ae8ff", 22) : null;
    }
    case "check":
    case "chart":
    case "count":
    case "distance":
      return over(
        figure,
        <>
          <Die value={event.roll} t={t} good={event.passed} />
          <text class="label" y="14">
            {event.type === "distance"
              ? "how far"
              : event.type === "count"
                ? "how many"
                : event.text.match(/: ([\w ]+)\.$/)?.[1]}
          </text>
        </>,
      );
    default: {
      const text = WORDS[event.type];
      return text ? word(figure, text, undefined, 30) : null;
    }
  }
}

const WORDS: Record<string, string> = {
  crash: "Crash!",
  knockdown: "Down!",
  cancelled: "Blocked!",
  lost: "Fizzles",
  clash: "Clash!",
  drained: "Drained",
};
