import "./print.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const [LARGEST, SMALLEST] = [11, 3];
const CREDITS = {
  rampage:
    "Giant Monster Rampage is by Ken Lewis (Radioactive Press); its core rules here are a reconstruction.",
  monstropot: "Monstropot belongs to its makers; these are its rules in our own words, with our rulings.",
};

interface Props {
  game: keyof typeof CREDITS;
  /** The title of the rules that its numbers come from. */
  rules?: string;
  children: ComponentChildren;
}

/** A page that fits both A4 and Letter. Its type shrinks until all of it is on the page. */
export function OnePage({ game, rules, children }: Props) {
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const sheet = page.current;
    sheet?.parentElement?.classList.add("measured"); // at the paper's size, on any screen
    for (let points = LARGEST; sheet && points >= SMALLEST; points -= 0.5) {
      sheet.style.setProperty("--fitting", `${points}pt`);
      // Paper lays text out a little differently from a screen, so some room is left over.
      if ((sheet.firstElementChild?.scrollHeight ?? 0) <= sheet.clientHeight * 0.96) break;
    }
    sheet?.parentElement?.classList.remove("measured");
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
    <div class="paper" tabIndex={0}>
      <article class="sheet" ref={page}>
        <div class="stack">
          {children}
          <small>
            {rules && `Rules: ${rules}. `}Monstertable, an unofficial fan project. {CREDITS[game]}
          </small>
        </div>
      </article>
    </div>
  );
}

export function PrintButton() {
  return (
    <button type="button" class="primary" onClick={() => print()}>
      Print
    </button>
  );
}
