import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import type { Playing } from "../../table/playback";
import { stillness } from "./motion";

const TICK = 220;
/** The pixels that an event shakes the table by. */
const TREMORS: Record<string, number> = {
  crash: 7,
  demolished: 9,
  explosion: 9,
  destroyed: 10,
  wound: 3,
  knockdown: 4,
};

/** Shakes the table at a heavy blow, and keeps its fires flickering, a few pictures a second to spare the battery. */
export function useLife(svg: RefObject<SVGSVGElement | null>, playing: Playing | null): void {
  useEffect(() => {
    let tick = 0;
    const timer = setInterval(
      () => stillness() || svg.current?.setAttribute("data-tick", `${tick++ % 4}`),
      TICK,
    );
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    const most = playing && TREMORS[playing.event.type];
    if (!most || stillness()) return;
    const translate = [0, 1, -0.8, 0.6, -0.45, 0.3, -0.15, 0].map(
      (share) => `${share * most * 0.6}px ${share * most}px`,
    );
    const tremor = svg.current?.animate({ translate }, playing.duration * 0.6);
    return () => tremor?.cancel();
  }, [playing]);
}
