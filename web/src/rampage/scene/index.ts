import "./scene.css";

export { Stage } from "./Stage";
export { MapPlan, MapStill } from "./Stills";
