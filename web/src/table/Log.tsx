import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameEvent } from "../api/types";
import { spoken } from "../rampage/names";
import { sum } from "../rampage/Odds";
import { RuleLink } from "../rules/RuleLink";

export function Log({ events }: { events: GameEvent[] }) {
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (box.current && following.current) box.current.scrollTop = box.current.scrollHeight;
  });
  const scrolled = () => {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = box.current ?? {};
    following.current = scrollHeight - scrollTop - clientHeight < 60;
  };
  return (
    <div
      class="log"
      role="log"
      aria-label="What has happened"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
      tabIndex={0}
      ref={box}
      onScroll={scrolled}
    >
      {events.length === 0 && <p class="faint">Everything that happens is listed here.</p>}
      {events.map((event, index) => (
        <p key={index} class={`event-${event.type}`}>
          {"rule" in event && event.rule ? (
            <RuleLink rule={event.rule}>{spoken(event.text)}</RuleLink>
          ) : (
            spoken(event.text)
          )}
          {event.type === "to-hit" && event.modifiers.length > 1 && (
            <span class="faint"> {sum(event.modifiers)}</span>
          )}
        </p>
      ))}
    </div>
  );
}
