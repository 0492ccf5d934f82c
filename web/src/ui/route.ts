import { useEffect, useState } from "preact/hooks";

const parts = () => location.hash.split("/").slice(1);

export function useRoute(): string[] {
  const [route, setRoute] = useState(parts);
  useEffect(() => {
    const changed = () => {
      setRoute(parts());
      scrollTo(0, 0);
    };
    addEventListener("hashchange", changed);
    return () => removeEventListener("hashchange", changed);
  }, []);
  return route;
}

export function go(...route: string[]): void {
  location.hash = `#/${route.join("/")}`;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Monstertable` : "Monstertable";
  }, [title]);
}
