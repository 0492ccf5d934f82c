import { useState } from "preact/hooks";
import { messageOf } from "../api/client";
import type { SeatApi } from "../api/routes";
import type { Schemas } from "../api/types";

export interface Hinting {
  shown?: Schemas["Hinted"];
  busy?: boolean;
  error?: string;
  ask(api: SeatApi): void;
  dismiss(): void;
}

/** A hint lasts for the one decision with this number, so the next player at the screen never sees it. */
export function useHint(number: number | undefined): Hinting {
  const [state, setState] = useState<{ number?: number } & Partial<Hinting>>({});
  const settle = (outcome: Partial<Hinting>) =>
    setState((last) => (last.number === number ? { number, ...outcome } : last));
  return {
    ...(state.number === number && state),
    ask(api) {
      setState({ number, busy: true });
      api.hint().then(
        (shown) => settle(shown.number === number ? { shown } : {}),
        (error) => settle({ error: messageOf(error) }),
      );
    },
    dismiss: () => setState({}),
  };
}
