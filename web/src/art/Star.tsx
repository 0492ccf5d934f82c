export const STAR =
  "M0-10 2.900-3.600 9.800-2.900 4.600 1.800 6.100 8.600 0 5.100-6.100 8.600-4.600 1.800-9.800-2.900-2.900-3.600z";

/** A goal's star: hollow while it is open, gold once it is met, and struck out when it has failed. */
export function Star({ state }: { state: "open" | "met" | "failed" }) {
  return (
    <svg class={`star ${state}`} viewBox="-12 -12 24 24" width="1.25em" height="1.25em" aria-hidden="true">
      <path
        d={STAR}
        fill={state === "met" ? "#ffc93c" : "#8882"}
        stroke={state === "met" ? "#201a17" : "currentColor"}
        stroke-width="1.5"
        stroke-linejoin="round"
      />
      {state === "failed" && <path d="m-8-8 16 16M8-8-8 8" stroke="#d3352b" stroke-width="3" />}
    </svg>
  );
}
