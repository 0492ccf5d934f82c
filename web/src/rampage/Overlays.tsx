import { useContext } from "preact/hooks";
import type { Point, RampageView } from "../api/types";
import { looksOfFigure } from "../art/looks";
import { Monster } from "../art/Monster";
import { length } from "../ui/units";
import { percent } from "../ui/words";
import { fieldOf, regionOf } from "./draft";
import { line, onScreen, outlines, thing, toward } from "./geometry";
import { Base, Marks } from "./Marks";
import { SceneContext, Upright } from "./scene/anchors";
import type { Plan } from "./usePlan";

const LIKENESS = 0.036; // of the figure's art, for each pixel of its base's radius
const FEW = 5; // with more buildings than this in range, they are outlined but not labelled

interface Props {
  plan: Plan;
  view: RampageView;
}

/** The chance of the likeliest attack on each thing: now, or after the planned move. */
function chancesOf({ draft, outlook, subject }: Plan): Map<string, number | undefined> {
  if (subject?.strike)
    return new Map(subject.strike.preview.attacks.map((each) => [each.target, each.chance]));
  const field = fieldOf(draft?.offer, "targets");
  if (field)
    return new Map(
      field.candidates.flatMap((each) => (each.refusal ? [] : [[each.id, each.attack?.chance]])),
    );
  return new Map(
    outlook?.strikes.map(({ target, preview }) => [
      target,
      preview.attacks.find((each) => each.target === target)?.chance,
    ]),
  );
}

/** Under the figures: where the move can go, and what it can reach. */
export function Reach({ plan, view }: Props) {
  const { draft, paces, subject, outlook, stance } = plan;
  const offer = draft?.offer;
  const shown = !offer ? [] : paces.includes(offer) ? paces.toReversed() : [offer];
  const regions = shown.map((each) => outlines(regionOf(each, each === offer ? (draft?.choices ?? {}) : {})));
  const chosen = subject ? [subject.id] : (draft?.targets ?? []);
  const from = stance?.at ?? plan.figure.at;
  const threats =
    outlook?.threats.filter((threat) => !threat.after_moving).map((threat) => threat.figure) ?? [];
  const struck = [...chancesOf(plan).keys()];
  const lines =
    fieldOf(offer, "targets") || subject
      ? chosen.filter((id) => struck.includes(id))
      : struck.filter((id) => id.startsWith("m"));
  return (
    <g pointer-events="none" clip-path="url(#table-top)">
      {regions[0] && <path class="beyond" d={`M0 0H${view.size}V${-view.size}H0z${regions[0]}`} />}
      {shown.map((each, index) => (
        <path key={each.rule} class={each === paces[1] ? "reach far" : "reach"} d={regions[index]} />
      ))}
      <Marks marks={subject?.strike?.preview.marks ?? plan.preview?.marks ?? offer?.marks ?? []} />
      {[...new Set([...struck, ...chosen])].map((id) => (
        <Sights key={id} {...{ view, id }} chosen={chosen.includes(id)} />
      ))}
      {from &&
        [threats, lines].map((ids, own) =>
          ids.map((id) => (
            <path
              key={id}
              class={own ? "fire" : "fire incoming"}
              d={line([from, thing(view, id)?.at ?? from])}
            />
          )),
        )}
    </g>
  );
}

function Sights({ view, id, chosen }: { view: RampageView; id: string; chosen: boolean }) {
  const [target, size] = [thing(view, id), view.buildings.find((each) => each.id === id)?.size];
  if (!target) return null;
  const [across, deep] = (size ?? [2 * target.radius, 2 * target.radius]).map((side) => side + 0.7) as Point;
  return (
    <rect
      class={chosen ? "sights chosen" : "sights"}
      x={target.at[0] - across / 2}
      y={-target.at[1] - deep / 2}
      width={across}
      height={deep}
      rx={size ? 0.3 : across / 2}
    />
  );
}

/** Over the figures: the path, where it ends, the chances, and the handle that turns the figure. */
export function Intent({ plan, view, compact }: Props & { compact: boolean }) {
  const { draft, preview, stance, figure, outlook } = plan;
  const spots = fieldOf(draft?.offer, "points");
  const direction = draft?.choices[fieldOf(draft.offer, "direction")?.key ?? ""];
  const from = thing(view, draft?.targets[0] ?? figure.id)?.at;
  const { camera } = useContext(SceneContext);
  const fixed = plan.canConfirm || !fieldOf(draft?.offer, "path");
  const handle =
    stance && fixed && !plan.subject?.strike && toward(stance.at, stance.facing, figure.radius + 2);
  const chances = [...chancesOf(plan)];
  const crowded =
    chances.filter(([id]) => id.startsWith("b")).length > (compact && plan.paces.length ? 0 : FEW);
  const labelled = chances.filter(
    ([id]) => !crowded || !id.startsWith("b") || draft?.targets.includes(id) || plan.subject?.id === id,
  );
  const elsewhere = stance && `${stance.at}` !== `${figure.at}`;
  return (
    <g class={`intent seat-${figure.side}`}>
      <g pointer-events="none">
        {preview && preview.path.length > 1 && (
          <>
            <path class="route-edge" d={line(preview.path)} />
            <path class="route" d={line(preview.path)} />
          </>
        )}
        {draft?.goal && !preview?.arrives && (
          <circle class="goal" cx={draft.goal[0]} cy={-draft.goal[1]} r="0.25" />
        )}
        {spots &&
          !stance &&
          draft?.points.map((at) => (
            <circle key={at} class="spot" cx={at[0]} cy={-at[1]} r={spots.radius || 0.3} />
          ))}
        {direction && from && <path class="route" d={line([from, toward(from, +direction, 5)])} />}
      </g>
      {stance && (elsewhere || draft?.facing != null) && (
        <g class={fixed ? "ghost fixed" : "ghost"} data-ghost={(elsewhere && !plan.subject) || undefined}>
          <g transform={`translate(${onScreen(stance.at)})`}>
            <Base radius={figure.radius} facing={stance.facing} arc={view.front_arc} />
          </g>
          {elsewhere && (
            <Upright at={stance.at}>
              <g
                class="likeness"
                transform={`scale(${LIKENESS * figure.radius * camera.scale}) translate(0 -46)`}
              >
                <Monster looks={looksOfFigure(view, figure)} />
              </g>
              {preview?.allowance != null && (
                <text class="label" y="26">
                  {plan.subject?.strike?.going || draft?.offer.name} {length(preview.cost)}
                  {preview.warnings.length > 0 && " !"}
                </text>
              )}
            </Upright>
          )}
        </g>
      )}
      {handle && (
        <g class="handle" data-handle transform={`translate(${onScreen(handle)}) rotate(${-stance.facing})`}>
          <circle r="0.9" fill="transparent" />
          <path d="M-1.8 0H-.6" />
          <circle class="knob" r="0.55" />
          <path d="M-.15-.28.2 0l-.35.28" />
        </g>
      )}
      <g pointer-events="none">
        {labelled.map(
          ([id, chance]) =>
            chance !== undefined && <Badge key={id} of={id} kind="strike" text={percent(chance)} />,
        )}
        {outlook?.threats.map(({ figure: id, after_moving }) => (
          <Badge
            key={id}
            of={id}
            kind="threat"
            text={outlook.threats.length > 2 ? "!" : after_moving ? "can reach you" : "can hit you"}
            raised={labelled.some(([other]) => other === id)}
          />
        ))}
      </g>
    </g>
  );
}

function Badge({ of, kind, text, raised }: { of: string; kind: string; text: string; raised?: boolean }) {
  const width = text.length * (kind === "strike" ? 9 : 6.8) + 14;
  return (
    <Upright of={of}>
      <g class={`badge ${kind}`} transform={`translate(0 ${raised ? -35 : -13})`}>
        <rect x={-width / 2} y="-10" width={width} height="20" rx="10" />
        <text y="4.5">{text}</text>
      </g>
    </Upright>
  );
}
