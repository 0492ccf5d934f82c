import "./monstropot.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MonstropotView } from "../api/types";
import { Talk } from "../room/Talk";
import { RuleLink } from "../rules/RuleLink";
import { Hint } from "../table/Hint";
import { Prompt } from "../table/Prompt";
import { lastUndo } from "../table/undo";
import type { Table } from "../table/useTable";
import { useAnswer } from "../ui/requests";
import { counted } from "../ui/words";
import { Board } from "./Board";
import { Cover, useCover } from "./Cover";
import { Players } from "./Players";
import { Surprise } from "./Surprise";

const ADVICE: Record<string, string> = {
  corner: "Click a corner of the board for your pot.",
  place:
    "Click an empty square. Your opponents score by eating your bottles, so keep them far from their pots, and out of your own way.",
  mark: "Click bottles of yours to hide a surprise in them. Whoever eats one rolls a die for its effect.",
  step: "Eat enemy bottles: each is a point, and an extra step next turn. Your own bottles score for the others.",
  push: "Click a marked square. Pushing a pot onto its own bottle scores a point for you.",
};

const DOING: Record<string, [string, string?]> = {
  corner: ["Start on"],
  place: ["Put a bottle on"],
  mark: ["Hide surprises in", "Hide no surprise"],
  step: ["Step to", "Stop here"],
  push: ["Push it to", "Leave it where it is"],
};

function inWords(kind: string, move: string): string {
  const [doing, passing = ""] = DOING[kind] ?? [];
  return move === "pass" ? passing : `${doing} ${move.replaceAll(" ", ", ")}`;
}

interface Props {
  table: Table;
  view: MonstropotView;
  menu: ComponentChildren;
}

export function MonstropotScreen({ table, view, menu }: Props) {
  const { turn, playing } = table;
  const { kind = "", seat = -1, number = -1, options } = turn?.decision ?? {};
  const cover = useCover(table, view);
  const [marking, setMarking] = useState({ number: -2, marks: [] as string[] });
  const marks = marking.number === number ? marking.marks : [];
  const [placedFrom, setPlacedFrom] = useState<Record<number, number>>({});
  const undone = lastUndo(table.id);
  // An undo takes the placing back into the player's hands.
  const automatic = kind === "place" && (placedFrom[seat] ?? -1) >= Math.max(0, undone);
  const covered = cover.down;

  const suggested = useAnswer(automatic && turn ? turn.api.suggestion : null, number);
  useEffect(() => {
    if (suggested.data) turn?.play(suggested.data.move);
    else if (suggested.error) setPlacedFrom({});
  }, [suggested.data, suggested.error]);

  const own = view.bottles[seat] ?? [];
  const known = cover.bottles;
  const bottles =
    kind === "mark"
      ? known.with(
          seat,
          own.map((b) => (marks.includes(b) ? `${b}!` : b)),
        )
      : known;
  const markable = marks.length < view.max_surprises ? own : marks;
  const legal =
    covered || automatic
      ? []
      : kind === "mark"
        ? markable
        : (options ?? []).filter((move) => move !== "pass");

  function pick(square: string) {
    if (kind !== "mark") return turn?.play(square);
    const next = marks.includes(square) ? marks.filter((mark) => mark !== square) : [...marks, square];
    setMarking({ number, marks: next });
  }

  return (
    <>
      <div class="stage">
        <div class="row spread stage-bar">
          <b>
            {view.phase === "play"
              ? `Round ${view.round}`
              : view.phase === "over"
                ? "Game over"
                : "Setting up"}
          </b>
          <span class="grow">
            <RuleLink rule="pot-steps">Steps</RuleLink> · <RuleLink rule="pot-surprises">Surprises</RuleLink>
          </span>
          {menu}
        </div>
        <Board
          {...{ view, bottles, legal }}
          hinted={turn?.hint.shown?.move.split(" ").filter((word) => word !== "pass") ?? []}
          mover={view.phase === "play" ? (view.pushing ?? view.turn) : null}
          eater={playing?.event.type === "eat" ? playing.event.seat : null}
          onPick={pick}
        />
        {covered && (
          <Cover
            name={view.names[seat] ?? ""}
            onLift={cover.lift}
            onCancel={kind === "mark" ? null : cover.toggle}
          />
        )}
      </div>
      <Prompt table={table}>
        <h3 aria-live="polite">{turn?.decision.prompt}</h3>
        {kind === "step" && <p class="steps">{counted(view.steps_left, "step")} left</p>}
        <p class="faint">{automatic ? "Placing your bottles…" : ADVICE[kind]}</p>
        <div class="row">
          {kind === "place" && !automatic && (
            <button
              type="button"
              class="primary"
              onClick={() => setPlacedFrom({ ...placedFrom, [seat]: number })}
            >
              Place the rest for me
            </button>
          )}
          {kind === "mark" && !covered && (
            <button type="button" class="primary" onClick={() => turn?.play(marks.join(" ") || "pass")}>
              Done: {marks.length} of {view.max_surprises} hidden
            </button>
          )}
          {kind !== "mark" && options?.includes("pass") && (
            <button type="button" onClick={() => turn?.play("pass")}>
              {kind === "push" ? "Leave it where it is" : "Stop here"}
            </button>
          )}
          {cover.needed && view.phase === "play" && (
            <button type="button" aria-pressed={cover.shown} onClick={cover.toggle}>
              Show my surprises
            </button>
          )}
        </div>
        {table.room?.seats[seat]?.blind && (
          <p class="faint">
            This seat's surprises were hidden before you took it, so you are not shown them.
          </p>
        )}
        {turn && !covered && !automatic && <Hint turn={turn} named={(move) => inWords(kind, move)} />}
      </Prompt>
      <div class="players stack">
        <Surprise events={table.events} view={view} />
        <Players table={table} view={view} />
      </div>
      <Talk table={table} />
    </>
  );
}
