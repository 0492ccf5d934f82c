import "./kit.css";
import { useState } from "preact/hooks";
import type { RampageView, Schemas } from "../../api/types";
import { looksOfFigure } from "../../art/looks";
import { Check } from "../../ui/Inputs";
import { Waiting } from "../../ui/Notice";
import { useLoaded } from "../../ui/requests";
import { useTitle } from "../../ui/route";
import { length } from "../../ui/units";
import { realApi } from "../api";
import { Building, Plan } from "./Buildings";
import { Base, FacingGuide, Standee, Token } from "./Figures";
import { Area, Strip } from "./Templates";

type Kit = Schemas["Kit"];
const PARTS = ["Figures", "Tokens", "Templates", "Buildings", "Rubble"] as const;
const TAPE = 24;

export function KitPage({ id }: { id: string }) {
  useTitle("A kit to print");
  const { data, error } = useLoaded(() => Promise.all([realApi(id).read(), realApi(id).kit()]));
  const [left, setLeft] = useState<string[]>([]);
  if (data?.[0].view.game !== "rampage") return <Waiting what="the kit" error={error} />;
  const [{ view, title }, kit] = data as [{ view: RampageView; title: string }, Kit];
  const parts = { Figures, Tokens, Templates, Buildings, Rubble };
  const offered = PARTS.filter((part) => kit.buildings.length || !["Buildings", "Rubble"].includes(part));
  return (
    <main class="kit-page">
      <div class="page screen-only">
        <h1>A kit for {title}</h1>
        <p>
          Print it at 100% on A4 or Letter, on card if you have some. Cut solid lines and fold dashed ones.
        </p>
        <div class="row">
          {offered.map((part) => (
            <Check
              key={part}
              checked={!left.includes(part)}
              onChange={(on) => setLeft(on ? left.filter((each) => each !== part) : [...left, part])}
            >
              {part}
            </Check>
          ))}
        </div>
        <div class="row">
          <button type="button" class="primary big" onClick={() => print()}>
            Print
          </button>
          <a class="button big" href={`#/real/${id}`}>
            Back to the game
          </a>
        </div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard has to reach it */}
      <section class="kit" aria-label="The kit" tabIndex={0}>
        <div>
          {offered
            .filter((part) => !left.includes(part))
            .map((part) => {
              const Part = parts[part];
              return <Part key={part} view={view} kit={kit} />;
            })}
        </div>
      </section>
    </main>
  );
}

interface Props {
  view: RampageView;
  kit: Kit;
}

function Figures({ view, kit }: Props) {
  const figures = view.figures.filter(({ role }) => role !== "copy");
  const [first] = figures;
  return (
    <>
      <h2>Figures</h2>
      <p>
        Fold each into a tent, and stick its feet to its base with the picture facing the arrow.{" "}
        {first && `The first base is ${length(2 * first.radius)} across: if not, print again at 100%.`}
      </p>
      {figures.flatMap((figure) => [
        <Base key={`base ${figure.id}`} figure={figure} kit={kit} />,
        <Standee key={figure.id} figure={figure} looks={looksOfFigure(view, figure)} />,
      ])}
    </>
  );
}

function Tokens({ kit }: Props) {
  return (
    <>
      <h2>Tokens</h2>
      <p>The page gives each token on the table a number. Pencil it on.</p>
      {kit.tokens.flatMap((token) =>
        Array.from({ length: token.copies }, (_, copy) => <Token key={`${token.name} ${copy}`} {...token} />),
      )}
    </>
  );
}

function Templates({ kit }: Props) {
  return (
    <>
      <h2>Templates</h2>
      <p>Join the parts of a strip by their grey tabs. Every length starts at the edge of a base.</p>
      {kit.sprays.map(({ name, reach, width }) => (
        <Strip key={name} name={`${name} spray`} inches={reach} width={width} />
      ))}
      <Strip name="Tape" inches={TAPE} width={0.5} />
      <FacingGuide kit={kit} />
      {kit.areas.map((area) => (
        <Area key={`${area.name} ${area.width}`} {...area} />
      ))}
    </>
  );
}

function Buildings({ view, kit }: Props) {
  return (
    <>
      <h2>Buildings</h2>
      <p>Fold the walls down, and stick each tab inside the next wall.</p>
      {kit.mapped && <Plan view={view} />}
      {kit.buildings.map((building) => (
        <Building key={building.number} {...building} />
      ))}
    </>
  );
}

function Rubble({ kit }: Props) {
  return (
    <>
      <h2>Rubble</h2>
      {kit.buildings.map(({ number, rubble }) => (
        <Token key={number} name={`Rubble of ${number}`} width={rubble} length={0} />
      ))}
    </>
  );
}
