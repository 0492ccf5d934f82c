import type { RampageView } from "../../api/types";

export type Ground = Pick<RampageView, "size" | "buildings" | "terrain">;

/** The country that a map is set in, to judge by its terrain. */
export interface Land {
  name: "town" | "snow" | "ash" | "jungle" | "sky";
  snowy: boolean;
  soil: string;
  /** Patches and tufts on it. */
  patch: string;
  paving: string;
  road: string;
}

const LANDS: Record<Land["name"], Omit<Land, "name" | "snowy">> = {
  town: { soil: "#a3b86c", patch: "#93ab60", paving: "#d9cfba", road: "#666577" },
  snow: { soil: "#eef3f8", patch: "#dbe6f1", paving: "#cfd8e2", road: "#a9b6c6" },
  ash: { soil: "#8a7670", patch: "#7b6863", paving: "#ab9a8c", road: "#62555a" },
  jungle: { soil: "#9aab58", patch: "#8a9e4e", paving: "#cdb884", road: "#b99a62" },
  sky: { soil: "#7fbdea", patch: "#92c9f0", paving: "#7fbdea", road: "#7fbdea" },
};

export function landOf({ buildings, terrain }: Ground, climates: [string, unknown][] = []): Land {
  const snowing = climates.some(([rule]) => rule === "blizzard");
  const has = (kind: string) => terrain.some((piece) => piece.kind.endsWith(kind));
  const wild = buildings.length < 15;
  const cases: [boolean, Land["name"]][] = [
    [!buildings.length && has("cloud"), "sky"],
    [wild && has("ice"), "snow"],
    [wild && has("lava"), "ash"],
    [wild && has("jungle"), "jungle"],
  ];
  const name = cases.find(([fits]) => fits)?.[1] ?? "town";
  const snowy = name === "snow" || (snowing && name !== "sky");
  return { name, snowy, ...LANDS[snowy ? "snow" : name] };
}

export const isRubble = ({ kind }: { kind: string }) => kind.endsWith("rubble");
