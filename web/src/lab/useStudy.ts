import { useEffect, useState } from "preact/hooks";
import { labApi } from "../api/routes";
import { useLoaded } from "../ui/requests";

const POLL = 700;

/** A study's findings, kept fresh for as long as it is under way. */
export function useStudy(id: string) {
  const [looks, setLooks] = useState(0);
  const loaded = useLoaded(() => labApi.read(id), `${id} ${looks}`);
  const data = loaded.data?.progress.id === id ? loaded.data : undefined;
  const underWay = data?.progress.status === "waiting" || data?.progress.status === "running";
  useEffect(() => {
    const timer = underWay ? setTimeout(() => setLooks(looks + 1), POLL) : undefined;
    return () => clearTimeout(timer);
  }, [loaded]);
  return { data, error: loaded.error, underWay };
}
