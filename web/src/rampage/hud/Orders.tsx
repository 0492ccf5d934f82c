import { useState } from "preact/hooks";
import type { SeatApi } from "../../api/routes";
import type { Schemas } from "../../api/types";
import { RuleLink } from "../../rules/RuleLink";
import { Problem } from "../../ui/Notice";
import { useJob, useLoaded } from "../../ui/requests";
import { Select } from "../../ui/Select";

const ORDERS = [
  ["ask", "Ask me"],
  ["always", "Always"],
  ["never", "Never"],
] as const;

interface Props {
  api: SeatApi;
  title: string;
  /** Changes when the seat's monsters gain or lose an enhancement. */
  owned: string;
}

/** A seat's standing orders for its reactions. */
export function Orders({ api, title, owned }: Props) {
  const [changes, setChanges] = useState(0);
  const { data } = useLoaded(api.orders, `${owned} ${changes}`);
  const job = useJob();
  const set = (rule: string, order: Schemas["Reaction"]["order"]) =>
    job.run(() => api.setOrders({ [rule]: order }).then(() => setChanges(changes + 1)));
  if (!data?.reactions.length) return null;
  return (
    <section class="orders" aria-label={title}>
      <b>{title}</b>
      {data.reactions.map(({ rule, name, order }) => (
        <div key={rule} class="row spread">
          <RuleLink rule={rule}>{name}</RuleLink>
          <Select
            bare
            label={`When to use ${name}`}
            value={order}
            options={ORDERS}
            onChange={(next) => set(rule, next)}
          />
        </div>
      ))}
      <Problem>{job.error}</Problem>
    </section>
  );
}
