import "./news.css";
import bangers from "@fontsource/bangers/files/bangers-latin-400-normal.woff2?inline";
import { toBlob } from "html-to-image";
import { useMemo, useRef } from "preact/hooks";
import { gameApi } from "../../api/routes";
import type { RampageView, Schemas } from "../../api/types";
import { looksOfFigure } from "../../art/looks";
import { Portrait } from "../../art/Monster";
import { viewsOf } from "../../replay/frames";
import { download } from "../../ui/files";
import { Problem } from "../../ui/Notice";
import { useJob, useLoaded } from "../../ui/requests";
import { percent } from "../../ui/words";
import { groupName, spoken } from "../names";
import { Aftermath, Snapshot } from "./photographs";
import { type Battle, damageOf, headlineOf, isDestroyed, leadersOf, momentsOf, reportOf } from "./story";

const DOLLARS = new Intl.NumberFormat("en", {
  style: "currency",
  currency: "USD",
  notation: "compact",
  maximumSignificantDigits: 2,
});
const QUOTES = [
  "“I had only just parked,” said one witness.",
  "“We remain open for business,” said the mayor, from a boat.",
  "“Nothing in the policy covers this,” said an insurer.",
  "“It looked smaller on television,” said a general.",
  "“Expect some delays,” said the tram company.",
];
const PICTURE_WIDTH = 1600;

/** The end of a battle, as the next morning's paper has it. */
export function FrontPage({ id, result }: { id: string; result: Schemas["Result"] }) {
  const { data: replay, error } = useLoaded(gameApi(id).replay);
  const holder = useRef<HTMLDivElement>(null);
  const job = useJob();
  const paper = useMemo(() => {
    if (!replay) return null;
    const views = viewsOf(replay.frames) as RampageView[];
    return (
      <Paper
        id={id}
        battle={{ events: replay.events, views, counts: replay.frames.map((frame) => frame.events), result }}
      />
    );
  }, [replay]);

  async function save() {
    const page = holder.current?.firstElementChild as HTMLElement;
    const picture = await toBlob(page, {
      pixelRatio: PICTURE_WIDTH / page.offsetWidth,
      fontEmbedCSS: `@font-face { font-family: Bangers; src: url(${bangers}); }`,
    });
    if (!picture) throw new Error("This browser could not make the picture.");
    download(`${page.querySelector("h3")?.textContent?.replace(/!$/, "")}.png`, picture);
  }

  if (!paper) return error ? <Problem>{error}</Problem> : <p>The presses are rolling…</p>;
  return (
    <>
      <div ref={holder}>{paper}</div>
      <button type="button" class="save" disabled={job.busy} onClick={() => job.run(save)}>
        Save as an image
      </button>
      <Problem>{job.error}</Problem>
    </>
  );
}

function Paper({ id, battle }: { id: string; battle: Battle }) {
  const view = battle.views.at(-1) as RampageView;
  const { flattened, lost, share, bill } = damageOf(view);
  const headline = headlineOf(view, battle);
  const wounds = battle.events.reduce(
    (sum, each) =>
      sum + (each.type === "wound" && view.figures.some(({ id }) => id === each.target) ? each.wounds : 0),
    0,
  );
  const damage = view.buildings.length
    ? [
        [`${flattened} of ${view.buildings.length}`, "buildings down"],
        [percent(share), `of the city, or ${lost} sections`],
        [DOLLARS.format(bill), "to rebuild"],
        [wounds, "wounds dealt"],
      ]
    : [
        [wounds, "wounds dealt"],
        [view.round, "rounds fought"],
      ];
  return (
    <article class="newspaper">
      <p class="nameplate">
        <span>Extra! Extra!</span>
        <b>The Daily Rumble</b>
        <span>Monstertable edition</span>
      </p>
      <h3 class={headline.length > 34 ? "long" : ""}>{headline}</h3>
      <p class="standfirst">{spoken(battle.result.reason)}</p>
      <Aftermath battle={battle} label="The table as the battle left it" />
      <div class="story">
        <p>{reportOf(view)}</p>
        {view.buildings.length > 0 && <p class="quote">{QUOTES[battle.events.length % QUOTES.length]}</p>}
        <dl class="damage">
          {damage.map(([figure, words]) => (
            <div key={words}>
              <dt>{words}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
        <ol class="plain placings" aria-label="Scores">
          {leadersOf(view)
            .toSorted(
              (a, b) =>
                Number(battle.result.winners.includes(b.seat)) -
                  Number(battle.result.winners.includes(a.seat)) || b.score - a.score,
            )
            .map((figure) => (
              <li key={figure.id}>
                <Portrait looks={looksOfFigure(view, figure)} />
                <span>
                  {groupName(figure)}
                  <small>
                    {[view.names[figure.seat], isDestroyed(view, figure) && "out"].filter(Boolean).join(", ")}
                  </small>
                </span>
                <b>{figure.score}</b>
              </li>
            ))}
        </ol>
      </div>
      <ol class="plain moments" aria-label="The biggest moments">
        {momentsOf(battle).map((moment) => (
          <li key={moment.index}>
            <a href={`#/replay/${id}/${Math.max(0, moment.move - 1)}/play`}>
              <Snapshot {...{ battle, moment }} />
              <small>Round {moment.round} </small>
              {moment.title}
            </a>
          </li>
        ))}
      </ol>
    </article>
  );
}
