import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { MonstropotView, RampageView, Schemas } from "../api/types";
import { looksOfFigure } from "../art/looks";
import { Portrait } from "../art/Monster";
import { Pot } from "../art/Pot";
import type { RealState } from "./api";

interface Props {
  state: RealState;
  onOpen(owner: string): void;
}

const UNTIL: Record<Schemas["Until"], string> = {
  phase: "this phase",
  turn: "this turn",
  "next turn": "until its turn",
  round: "this round",
  game: "",
};

export const countsOf = ({ game }: RealState["view"]) =>
  game === "rampage" ? ["wounds", "power", "score"] : ["score", "bonus", "bottles"];

export function Cards({ state: { view, ask }, onOpen }: Props) {
  const cards = view.game === "rampage" ? monsters(view, ask?.figure) : pots(view, ask?.seat);
  const labels = countsOf(view);
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
  }, [ask?.figure]);
  return (
    <ul ref={list} class="plain cards" aria-label="The players">
      {cards.map(({ name, seat, asked, out, picture, numbers, tags }) => (
        <li key={name}>
          <button
            type="button"
            class={`player seat-${seat}${out ? " out" : ""}`}
            aria-current={asked}
            onClick={() => onOpen(name)}
          >
            {picture}
            <span class="who">
              <span class="name">{name}</span>{" "}
              {tags.map((tag) => (
                <span key={tag} class="tag state">
                  {tag}
                </span>
              ))}
            </span>
            {numbers.map((value, index) => (
              <span key={index}>
                <span class="count">{value}</span>
                <span class="unseen"> {labels[index]} </span>
              </span>
            ))}
          </button>
        </li>
      ))}
      {view.game === "rampage" && <Surroundings view={view} />}
    </ul>
  );
}

function Surroundings({ view }: { view: RampageView }) {
  const weather = view.in_force.filter(({ until }) => until !== "game");
  const damaged = view.buildings.flatMap(({ sections, max_sections }, index) =>
    sections && sections !== max_sections ? [`no. ${index + 1} has ${sections}`] : [],
  );
  return (
    <>
      {weather.length > 0 && <li class="aside">{weather.map(({ name }) => name).join(", ")}, this round</li>}
      {damaged.length > 0 && <li class="aside">Sections left: {damaged.join(", ")}</li>}
    </>
  );
}

interface Card {
  name: string;
  seat: number;
  asked: boolean;
  out: boolean;
  picture: ComponentChildren;
  numbers: number[];
  tags: string[];
}

/** In the order of play. */
function monsters(view: RampageView, asked?: string | null): Card[] {
  const rank = (monster: number) =>
    view.order.includes(monster) ? view.order.indexOf(monster) : 9 + monster;
  const figures = view.figures.filter(({ id, monster, wounds }) => wounds || id === `m${monster}`);
  return figures
    .toSorted((a, b) => rank(a.monster) - rank(b.monster))
    .map((figure) => {
      const first = figure.id === `m${figure.monster}`;
      const effects = view.effects.filter((effect) => effect.figure === figure.id);
      const limited = figure.owned.filter(({ uses_left }) => first && uses_left !== null);
      return {
        name: figure.label,
        seat: figure.side,
        asked: figure.id === asked,
        out: !figure.wounds,
        picture: <Portrait looks={looksOfFigure(view, figure)} />,
        numbers: first ? [figure.wounds, figure.power, figure.score] : [figure.wounds],
        tags: [
          ...(figure.prone ? ["Prone"] : figure.flying ? ["Flying"] : []),
          ...effects.map(({ name, until }) => `${name} ${UNTIL[until]}`.trim()),
          ...limited.map(({ name, uses_left }) => `${name}: ${uses_left}`),
        ],
      };
    });
}

function pots(view: MonstropotView, asked?: number | null): Card[] {
  return view.names.map((name, seat) => ({
    name,
    seat,
    asked: seat === asked,
    out: false,
    picture: (
      <svg class="portrait" viewBox="-50 -50 100 100" aria-hidden="true">
        <Pot seat={seat} />
      </svg>
    ),
    numbers: [view.scores[seat] ?? 0, view.bonus[seat] ?? 0, view.bottles[seat]?.length ?? 0],
    tags: view.effects[seat]?.map((effect) => effect.name) ?? [],
  }));
}
