import "@fontsource/bangers/latin-400.css";
import "./ui/theme.css";
import "./ui/controls.css";
import { render } from "preact";
import { App } from "./App";
import { reloadForMissingCode } from "./ui/missingCode";

reloadForMissingCode();

const root = document.getElementById("app");
if (root) render(<App />, root);
