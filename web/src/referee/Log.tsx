import { useLayoutEffect, useRef } from "preact/hooks";
import type { Schemas } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Notice";
import { useLoaded } from "../ui/requests";
import { inUnits } from "../ui/units";
import type { RealState } from "./api";
import type { RealGame } from "./useRealGame";

type Step = Schemas["LoggedStep"];

function Lines({ steps, label, live }: { steps: Step[]; label: string; live?: boolean }) {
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
      </div>
    </div>
  );
}

const isOrder = ({ type }: Schemas["Line"]) => type === "do";

export function Latest({ state: { log } }: { state: RealState }) {
  const steps = log.map((step) =>
    step === log.at(-1) ? { ...step, lines: step.lines.filter((line) => !isOrder(line)) } : step,
  );
  return <Lines live label="What has happened" steps={steps} />;
}

/** What the last step has told people to do on the table. */
export function Orders({ state: { log } }: { state: RealState }) {
  const orders = log.at(-1)?.lines.filter(isOrder) ?? [];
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
