import { useContext } from "preact/hooks";
import type { GameEvent, RampageView } from "../../api/types";
import type { Playing } from "../../table/playback";
import { nameOf, spoken } from "../names";
import { SceneContext } from "../scene/anchors";
import { middleOf, toPixels } from "../scene/camera";
import { titleOf } from "./Callouts";

function wordsFor(event: GameEvent, view: RampageView): [title: string, detail: string] | null {
  switch (event.type) {
    case "round":
      return [event.round === view.rounds ? "Last round" : `Round ${event.round}`, ""];
    case "goal":
      return ["Goal!", spoken(event.text)];
    case "mission": {
      const goal = view.mission?.goals[event.goal ?? -1];
      return goal ? [event.state === "met" ? "Goal met!" : "Goal lost", goal.text] : null;
    }
    case "destroyed": {
      const monster = view.figures.find(({ id }) => id === event.figure)?.monster;
      const survivors = view.figures.some(
        (each) => each.monster === monster && each.wounds && each.role !== "copy",
      );
      return survivors ? null : ["Knock-out!", spoken(event.text)];
    }
    case "military":
      return ["Air strike!", `The military fires on ${nameOf(view, event.figure ?? "")}.`];
    case "infected":
      return ["Infected!", spoken(event.text)];
    case "status":
      return !event.figure && event.rule ? [titleOf(view, event.rule), spoken(event.text)] : null;
    default:
      return null;
  }
}

/** A title across the table, for what concerns everyone. A screen reader has it from the log. */
export function Banner({ playing, view }: { playing: Playing; view: RampageView }) {
  const [title, detail] = wordsFor(playing.event, view) ?? [];
  const { camera, free, boxOf } = useContext(SceneContext);
  const subject = "figure" in playing.event && boxOf(playing.event.figure ?? "");
  // It keeps to the half of the table where the action is not.
  const low = subject && toPixels(camera, middleOf(subject))[1] < middleOf(free)[1];
  const cheerful = playing.event.type === "mission" && playing.event.state === "met";
  return title ? (
    <div
      class={`field-banner banner-${cheerful ? "goal" : playing.event.type} ${low ? "low" : ""}`}
      style={{ "--time": `${playing.duration}ms` }}
      aria-hidden="true"
    >
      <b>{title}</b>
      {detail && <span>{detail}</span>}
    </div>
  ) : null;
}
