import "./rampage.css";
import "./hud/hud.css";
import "./hud/cards.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { RampageView } from "../api/types";
import { Talk } from "../room/Talk";
import { Prompt } from "../table/Prompt";
import type { Table } from "../table/useTable";
import { Actions } from "./Actions";
import { Goals } from "./hud/Goals";
import { MonsterCard } from "./hud/MonsterCard";
import { Preferences } from "./hud/Preferences";
import { Status } from "./hud/Status";
import { useFreeArea } from "./hud/useFreeArea";
import { spoken } from "./names";
import { PlayTable } from "./PlayTable";
import { useAutoplay } from "./useAutoplay";
import { usePlan } from "./usePlan";

interface Props {
  table: Table;
  view: RampageView;
  menu: ComponentChildren;
}

/** The table fills the screen, and the panels lie round its edge. */
export function RampageScreen({ table: live, view, menu }: Props) {
  const autoplay = useAutoplay(live, view);
  const { turn, told } = autoplay;
  const table = { ...live, turn };
  const plan = usePlan(autoplay, view);
  const { free, insets, compact } = useFreeArea();
  const [open, setOpen] = useState<"log" | "menu" | null>(null);
  const toggle = (panel: typeof open) => setOpen(open === panel ? null : panel);
  const monsters = view.figures.filter((figure) => figure.id === `m${figure.monster}`);
  return (
    <main
      class="battle"
      data-decision={turn?.decision.number}
      data-busy={plan?.busy || undefined}
      data-open={open}
      data-monsters={monsters.length > 4 ? "many" : monsters.length > 2 ? "several" : "two"}
      onKeyDown={(event) => event.key === "Escape" && setOpen(null)}
    >
      <h1 class="unseen">Rampage</h1>
      <div class="scene">
        <PlayTable {...{ table, view, plan, insets, compact }} />
      </div>
      <div class="free" ref={free} />
      <div class="dock">
        <Prompt table={table} note={told.map(spoken).join(" ")}>
          {turn && plan && <Actions {...{ turn, plan, view, autoplay, compact }} />}
        </Prompt>
      </div>
      <div class="scoreboard">
        <Status table={table} view={view} />
        {monsters.map((figure, index) => (
          <MonsterCard key={figure.id} {...{ table, view, figure }} late={index >= monsters.length / 2} />
        ))}
        {view.mission && <Goals mission={view.mission} />}
      </div>
      <div class="toolbar">
        <button type="button" class="small" aria-expanded={open === "menu"} onClick={() => toggle("menu")}>
          Menu
        </button>
        <button type="button" class="small" aria-expanded={open === "log"} onClick={() => toggle("log")}>
          Full log
        </button>
        <div class="panel stack settings">
          <div class="row game-menu">
            <a class="button small" href="#/" aria-label="Monstertable: leave the table">
              Leave
            </a>
            {menu}
          </div>
          {open === "menu" && <Preferences {...{ table, view, autoplay }} />}
        </div>
      </div>
      <Talk table={table} />
    </main>
  );
}
