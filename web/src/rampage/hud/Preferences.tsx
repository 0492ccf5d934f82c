import { seatApi } from "../../api/routes";
import type { RampageView } from "../../api/types";
import type { Table } from "../../table/useTable";
import { Check } from "../../ui/Inputs";
import { KEYS } from "../keys";
import type { Autoplay } from "../useAutoplay";
import { Orders } from "./Orders";

/** How much the page decides for its player, and the keys. */
export function Preferences({
  table,
  view,
  autoplay,
}: {
  table: Table;
  view: RampageView;
  autoplay: Autoplay;
}) {
  const { seats } = table;
  return (
    <div class="stack preferences">
      <Check checked={autoplay.enabled} onChange={autoplay.enable}>
        Answer for me when there is one sensible answer
      </Check>
      {seats.map((seat) => (
        <Orders
          key={seat}
          api={seatApi(table.id, seat)}
          title={seats.length > 1 ? `${view.names[seat]}'s reactions` : "Your reactions"}
          owned={view.figures.flatMap((figure) => (figure.seat === seat ? figure.enhancements : [])).join()}
        />
      ))}
      <dl class="keys" aria-label="Keys, on the table">
        {KEYS.map(([key, does]) => (
          <div key={key}>
            <dt>{key}</dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
