import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Refusal } from "../api/client";
import type { Draft } from "./drafts";
import { Saving } from "./saving";

type Body = { name: string };

/** Keeps versions as the server does. */
class Shelf {
  names = ["first"];
  losesNextReply = false;

  save = async (_: string, { name }: Body, version: number) => {
    if (name === "too large") throw new Refusal(413, "Too large.");
    if (name !== this.names.at(-1)) {
      if (version !== this.names.length) throw new Refusal(409, "Stale.");
      this.names.push(name);
    }
    if (!this.losesNextReply) return { version: this.names.length };
    this.losesNextReply = false;
    throw new Refusal(0, "No reply.");
  };

  history = async () => ({
    deleted: false,
    versions: this.names.map((name, at) => ({ id: "", body: { name }, version: at + 1, saved: 0 })).reverse(),
  });
}

function open(shelf: Shelf, left: Partial<Draft<Body>> = {}) {
  const body = { name: "first" };
  return new Saving<Body>(shelf, "", { version: 1, base: body, body, ...left }, () => {});
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("a save whose reply was lost is not taken for someone else's", async () => {
  const shelf = new Shelf();
  const tab = open(shelf);
  shelf.losesNextReply = true;
  tab.change({ name: "a" });
  tab.change({ name: "ab" });
  await vi.runAllTimersAsync();
  expect([shelf.names, tab.status, tab.conflict]).toEqual([["first", "a", "ab"], "Saved", null]);
});

test("a stale tab saves nothing until the player has chosen", async () => {
  const shelf = new Shelf();
  const tab = open(shelf);
  await open(shelf).change({ name: "theirs" });
  await tab.change({ name: "mine" });
  await tab.change({ name: "mine again" });
  expect([shelf.names, tab.conflict?.theirs.body.name]).toEqual([["first", "theirs"], "theirs"]);
  await tab.settle(tab.draft.body);
  expect([shelf.names, tab.unsaved]).toEqual([["first", "theirs", "mine again"], false]);
});

test("a draft that arrived as its page closed gives way to later changes", async () => {
  const shelf = new Shelf();
  shelf.names.push("a", "later");
  const tab = open(shelf, { body: { name: "a" }, sent: { name: "a" } });
  await tab.flush();
  expect([tab.draft.body.name, tab.conflict, shelf.names.length]).toEqual(["later", null, 3]);
});

test("a refused body stays as a draft, and the next change is tried", async () => {
  const shelf = new Shelf();
  const tab = open(shelf);
  await tab.change({ name: "too large" });
  expect([tab.status, tab.unsaved]).toEqual(["Not saved: Too large.", true]);
  await tab.change({ name: "small" });
  expect([tab.status, shelf.names]).toEqual(["Saved", ["first", "small"]]);
});
