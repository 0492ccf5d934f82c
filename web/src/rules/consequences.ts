import { myMonsters, rulesApi } from "../api/routes";
import type { Rules, Schemas } from "../api/types";

const BATCH = 100;

/** What a change of rules would do to the visitor's monsters, and to the ready-made ones. */
export async function foresee(before: Rules, after: Rules, unrelated: string[] = []) {
  const kept = await myMonsters.list();
  const starts = Array.from({ length: Math.ceil(kept.length / BATCH) || 1 }, (_, index) => index * BATCH);
  const replies = await Promise.all(
    starts.map(async (start) => {
      const batch = kept.slice(start, start + BATCH);
      const designs = batch.map(({ body }) => body);
      const reply = await rulesApi.consequences({ before, after, designs, unrelated });
      const affected = reply.affected.map((each) => {
        const { id = "", version = 0 } = batch[each.index] ?? {};
        return { ...each, id, version };
      });
      return { ...reply, affected };
    }),
  );
  const { skipped, renames, refitted } = replies[0] as Schemas["Consequences"];
  return { skipped, renames, refitted, unrelated, affected: replies.flatMap(({ affected }) => affected) };
}

export type Foreseen = Awaited<ReturnType<typeof foresee>>;
