import type { ComponentChildren } from "preact";
import type { MonstropotView } from "../api/types";
import { Bottle, Pot } from "../art/Pot";

const FILES = [..."abcdefgh"];
const RANKS = [..."87654321"];
const SQUARES = RANKS.flatMap((rank) => FILES.map((file) => file + rank));
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -8, ArrowDown: 8 };

export function centre(square: string): [number, number] {
  return [FILES.indexOf(square.charAt(0)) * 100 + 50, RANKS.indexOf(square.charAt(1)) * 100 + 50];
}

interface Props {
  view: MonstropotView;
  /** With "!" on the surprises that may be shown. */
  bottles: string[][];
  legal: string[];
  hinted: string[];
  /** The pot that is to move, and the one that is eating. */
  mover: number | null;
  eater: number | null;
  onPick(square: string): void;
  /** Drawn over the pieces. */
  children?: ComponentChildren;
}

export function Board({ view, bottles, legal, hinted, mover, eater, onPick, children }: Props) {
  const contents = new Map<string, string>();
  bottles.forEach((own, seat) => {
    for (const bottle of own) {
      contents.set(bottle.slice(0, 2), `${view.names[seat]}'s ${bottle[2] ? "surprise" : "bottle"}`);
    }
  });
  view.pots.forEach((pot, seat) => {
    if (pot) contents.set(pot, `${view.names[seat]}'s pot`);
  });

  function pressed(event: KeyboardEvent, square: string) {
    const step = ARROWS[event.key];
    if (step) document.getElementById(`square-${SQUARES[SQUARES.indexOf(square) + step]}`)?.focus();
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (legal.includes(square)) onPick(square);
    event.preventDefault();
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset
    <svg class="board" viewBox="-34 -34 868 868" role="group" aria-label="The board">
      <rect class="desk" x="-34" y="-34" width="868" height="868" rx="18" />
      <g class="coordinates">
        {FILES.map((file, index) => (
          <g key={file}>
            <text x={index * 100 + 50} y="824">
              {file}
            </text>
            <text x="-17" y={index * 100 + 57}>
              {RANKS[index]}
            </text>
          </g>
        ))}
      </g>
      {SQUARES.map((square, index) => {
        const [x, y] = centre(square);
        const open = legal.includes(square);
        return (
          // biome-ignore lint/a11y/useSemanticElements: a drawing cannot hold a button element
          <g
            key={square}
            id={`square-${square}`}
            class={`square ${(index + (index >> 3)) % 2 ? "dark" : "light"}`}
            role="button"
            aria-label={contents.has(square) ? `${square}, ${contents.get(square)}` : square}
            aria-disabled={!open}
            tabindex={open && (legal.length <= 12 || square === legal[0]) ? 0 : -1}
            onClick={() => open && onPick(square)}
            onKeyDown={(event) => pressed(event, square)}
          >
            <rect x={x - 50} y={y - 50} width="100" height="100" />
            {open && (
              <circle
                class={contents.has(square) ? "ring" : "dot"}
                cx={x}
                cy={y}
                r={contents.has(square) ? 44 : 12}
              />
            )}
          </g>
        );
      })}
      <g pointer-events="none">
        {bottles.flatMap((own, seat) =>
          own.map((bottle) => (
            <g key={bottle.slice(0, 2)} transform={`translate(${centre(bottle)})`}>
              <Bottle seat={seat} surprise={bottle.endsWith("!")} />
            </g>
          )),
        )}
        {view.pots.map((pot, seat) => {
          if (!pot) return null;
          const [x, y] = centre(pot);
          return (
            <g
              key={seat}
              class={seat === eater ? "pot gulp" : "pot"}
              style={{ transform: `translate(${x}px, ${y}px)` }}
            >
              {seat === mover && <rect class="mover" x="-48" y="-48" width="96" height="96" rx="10" />}
              <Pot seat={seat} />
            </g>
          );
        })}
        {children}
      </g>
      {hinted.map(centre).map(([x, y]) => (
        <rect key={`${x} ${y}`} class="hinted" x={x - 46} y={y - 46} width="92" height="92" rx="12" />
      ))}
    </svg>
  );
}
