import { useLayoutEffect, useRef, useState } from "preact/hooks";

const ROOMY = { width: 700, height: 420 }; // pixels of table that leave room for a list beside a target

/** Measures the part of the screen that the style sheet keeps clear of panels. */
export function useFreeArea() {
  const free = useRef<HTMLDivElement>(null);
  const [area, setArea] = useState({ insets: { top: 0, right: 0, bottom: 0, left: 0 }, compact: false });
  useLayoutEffect(() => {
    const element = free.current as HTMLElement;
    const measure = () => {
      const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = element;
      const { clientWidth = 0, clientHeight = 0 } = element.parentElement ?? {};
      setArea({
        insets: { left, top, right: clientWidth - left - width, bottom: clientHeight - top - height },
        compact: width < ROOMY.width || height < ROOMY.height,
      });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return { free, ...area };
}
