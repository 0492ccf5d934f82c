import type { MapPlan } from "../api/types";
import { type Ground, Scenery } from "../rampage/Scenery";

export function groundOf({ buildings, terrain }: MapPlan, size: number): Ground {
  return {
    size,
    buildings: buildings.map((plan, index) => ({
      ...plan,
      id: `b${index}`,
      name: plan.name || `building b${index}`,
      max_sections: plan.sections,
      toughness: plan.toughness ?? 4,
    })),
    terrain: terrain.map((plan) => ({ ...plan, name: plan.kind, radius: plan.radius ?? 0 })),
  };
}

export function MapPicture({ plan, size }: { plan: MapPlan; size: number }) {
  return (
    <svg
      class="battlefield picture"
      viewBox={`0 ${-size} ${size} ${size}`}
      role="img"
      aria-label={`The map: ${plan.name}`}
    >
      <Scenery {...groundOf(plan, size)} />
    </svg>
  );
}
