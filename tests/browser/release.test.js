// What a learner's browser kept, and the links that they shared, with the release of format 1.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, control, copy, open, repository, seeds } from "./site.js";

const site = build("tests/data/format-1/course", "released");
const kept = JSON.parse(readFileSync(join(repository, "tests/data/format-1/browser.json"), "utf8"));

test("stored progress and the stored game open whole", async () => {
  const store = `localStorage.setItem("ubao:${new URL(site).pathname}", '${JSON.stringify(kept.stored)}')`;
  const page = await open(site, "en/index.html", {}, (fresh) => fresh.addInitScript(store));
  assert.deepEqual(await page.locator(".progress").allTextContents(), ["✓ Done", "2 of 3 solved"]);
  assert.match(await page.getByRole("link", { name: "Continue" }).getAttribute("href"), /10-puzzles/);
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");

  await page.goto(`${site}en/practice.html`);
  const board = page.locator(".practice");
  assert.equal(await board.locator(".record [aria-current]").textContent(), "1. A3L>");
  await control(board, "Redo").click();
  assert.equal(await copy(board, "Link to this game"), `${site}en/practice.html#${kept.game}`);
});

test("its links open the same positions, which are copied as they were", async () => {
  const linked = async (link) => (await open(site, `en/practice.html#${link}`)).locator(".practice");
  assert.equal(await seeds(await linked(kept.figure), "A5"), 7);
  assert.equal(await seeds(await linked(kept.position), "A3"), 4);
  const board = await linked(kept.game);
  assert.equal(await copy(board, "Link to this position"), `${site}en/practice.html#${kept.position}`);
  // One of this course's lessons is in another notation, so the step now names its own.
  assert.equal(await copy(board, "Lesson step"), kept.step.replace("    play:", "    notation: donkers\n    play:"));
  assert.equal(await copy(board, "Game record"), kept.record);
});
