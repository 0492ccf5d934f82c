import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Schemas } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Notice";
import { useLoaded } from "../ui/requests";
import { inUnits } from "../ui/units";
import type { RealState } from "./api";
import { Briefing } from "./Briefing";
import type { RealGame } from "./useRealGame";

type Step = Schemas["LoggedStep"];

interface Props {
  steps: Step[];
  label: string;
  live?: boolean;
  /** It comes after them. */
  children?: ComponentChildren;
}

function Lines({ steps, label, live, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const last = steps.findLast((step) => step.lines.length);
  useLayoutEffect(() => box.current?.scrollTo(0, 0), [last?.number]);
  return (
    <div
      ref={box}
      class="lines"
      role="log"
      aria-label={label}
      aria-live={live ? "polite" : "off"}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard has to reach it
      tabIndex={0}
    >
      <div>
        {steps.flatMap((step) =>
          step.lines.map(({ type, text }, index) => (
            <p key={`${step.number} ${index}`} class={`line-${type}${step === last ? " fresh" : ""}`}>
              {step.undone ? <del>{inUnits(text)}</del> : inUnits(text)}
            </p>
          )),
        )}
        {children}
      </div>
    </div>
  );
}

const isOrder = ({ type }: Schemas["Line"]) => type === "do";

const isAside = ({ type }: Schemas["Line"]) => ["undo", "correction", "note"].includes(type);

/** The step that led to the question. What it ordered still stands after an undo or a correction. */
const leading = (log: Step[]) =>
  log.findLast(({ undone, lines }) => !undone && !(lines.length && lines.every(isAside)));

export function Latest({ state }: { state: RealState }) {
  const { log, can_undo } = state;
  const steps = log.map((step) =>
    step === leading(log) ? { ...step, lines: step.lines.filter((line) => !isOrder(line)) } : step,
  );
  return (
    <Lines live label="What has happened" steps={steps}>
      {!can_undo && <Briefing state={state} />}
    </Lines>
  );
}

/** What the last step has told people to do on the table. */
export function Orders({ state: { log } }: { state: RealState }) {
  const orders = leading(log)?.lines.filter(isOrder) ?? [];
  return orders.length ? (
    <div class="orders" role="status">
      {orders.map(({ text }, index) => (
        <p key={index}>{inUnits(text)}</p>
      ))}
    </div>
  ) : null;
}

export function WholeLog({ game, onClose }: { game: RealGame; onClose(): void }) {
  const { data, error } = useLoaded(game.api.log, game.state.number);
  return (
    <Dialog title="The log" onClose={onClose}>
      <Problem>{error}</Problem>
      <Lines label="The whole log" steps={data?.steps ?? game.state.log} />
    </Dialog>
  );
}
