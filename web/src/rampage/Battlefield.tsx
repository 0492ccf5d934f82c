import "./battlefield.css";
import type { ComponentChildren } from "preact";
import type { GameEvent, Point, RampageView } from "../api/types";
import type { Shown } from "../table/playback";
import { useLoaded } from "../ui/requests";
import type { Ground } from "./scene/land";
import type { Box } from "./scene/projection";

/** What a player pointed at. */
export interface Pick {
  /** The ground under the pointer, in inches. */
  at: Point;
  /** The figure, building or token that was meant. */
  id: string | null;
  element: Element;
  touch: boolean;
}

export interface BattlefieldProps {
  view: RampageView;
  /** The log so far, which ends with the event that is `playing`. */
  events: GameEvent[];
  playing: Shown["playing"];
  /** The figure that has the decision. */
  active?: string | null;
  /** The pixels along each edge that panels cover. */
  insets?: Partial<Box>;
  /** Ids to keep in sight: whatever hides them fades. Figures always are. */
  targets?: readonly string[];
  /** Spots of ground to keep in sight. */
  reveal?: readonly Point[];
  /** Spots of ground for the camera to keep clear of the panels. */
  frame?: readonly Point[];
  /** A click passes through what is not, to the ground behind it. */
  pickable?(id: string): boolean;
  onPick?(pick: Pick): void;
  onHover?(pick: Pick | null): void;
  /** Returns a function that follows the pointer, if this press starts a drag of the caller's own. */
  onGrab?(pick: Pick): ((at: Point) => void) | null;
  onKeyDown?(event: KeyboardEvent): void;
  label?: string;
  /** SVG in inches, as (x, -y), that lies under all that stands on the table. */
  ground?: ComponentChildren;
  /** The same, over it. */
  over?: ComponentChildren;
  /** HTML over the table, such as an `Anchor`. */
  children?: ComponentChildren;
}

let drawing: typeof import("./scene/index") | undefined;

/** The code that draws a table is fetched when the first one is shown. */
export function useDrawing() {
  const { error } = useLoaded(async () => (drawing = await import("./scene/index")));
  if (error) throw new Error(error);
  return drawing;
}

/** The table of a battle, as a diorama or a plan. It fills its parent. */
export function Battlefield(props: BattlefieldProps) {
  const Stage = useDrawing()?.Stage;
  return Stage ? <Stage {...props} /> : <div class="battle-field" />;
}

/** A still diorama of a map. */
export function TablePicture(props: { ground: Ground; label: string }) {
  const Still = useDrawing()?.MapStill;
  return Still ? <Still {...props} /> : <svg class="table-picture" role="img" aria-label={props.label} />;
}
