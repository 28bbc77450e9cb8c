import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, assertAccessible, build, control, hears, hole, open, repository, scratch, seeds, ubao, write } from "./site.js";

const site = write("games", {
  "a.yaml": `title: Games
steps:
  - id: game
    game: {south: Ana, north: Bo}
    text: North could answer 1... a6R instead, and the hole A4 matters.
    play: |
      1. A6L*! {A quiet start [#]} a5R {Here a6R A4L is another way.}
      (1... a6R?! 2. A4R (2. A4L {Left, with no A3R.}) a6R) 2. A3R a5R
  - id: backed
    board: 0 0 0 0 0 0 0 0 / 1 0 1 8 1 2 0 0 / 0 0 0 0 7 0 2 1 / 0 0 0 0 0 0 0 0
    play: A5R
    text: A5R goes on, and A5L would stop at once.
    variations: [{play: A5L}]
`,
});

async function game(options) {
  const page = await open(site, "en/a.html", options);
  await page.locator(".annotated").waitFor();
  return [page, page.locator("#game")];
}

const shown = async (step) => (await step.locator("figcaption .screen-only").textContent()).trim();

test("the keyboard walks a game, into its side lines and out again", async () => {
  const [page, step] = await game();
  assert.equal(await seeds(step, "A5"), 6);
  await step.locator(".game .move").first().focus();
  for (const [key, move] of [
    ["ArrowRight", "1. A6L*"], ["ArrowRight", "1... a5R"], ["ArrowDown", "1... a6R"], ["ArrowRight", "2. A4R"],
    ["ArrowDown", "2. A4L"], ["ArrowRight", "2. A4L"], ["ArrowUp", "2. A4R"], ["ArrowRight", "2... a6R"],
    ["ArrowLeft", "2. A4R"], ["ArrowLeft", "1... a6R"], ["ArrowLeft", "1. A6L*"], ["End", "2... a5R"],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await shown(step), move, key);
    assert.ok(await step.locator(".game [aria-current=true]").evaluate((own) => own === document.activeElement));
  }
  assert.deepEqual([await seeds(step, "A5"), await seeds(step, "a5")], [8, 8]);
  await assertAccessible(page);
  await page.keyboard.press("Home");
  assert.equal(await seeds(step, "A5"), 6);
});

test("on a phone, a tap in a nested line shows it on a board that is in sight", async () => {
  const [page, step] = await game({ ...PHONE, colorScheme: "dark" });
  await step.locator(".side .move", { hasText: "A4L" }).tap();
  assert.deepEqual([await shown(step), await seeds(step, "a5"), await seeds(step, "A1")], ["2. A4L", 0, 1]);
  const [board, list] = [await step.locator(".board").boundingBox(), await step.locator(".game").boundingBox()];
  assert.ok(board.y < list.y && list.y + list.height - board.y < PHONE.viewport.height);
  await control(step, "Previous move").tap();
  await control(step, "Next move").tap();
  assert.equal(await shown(step), "2. A4R");
  await control(step, "Play").tap();
  await hears(step, /^2\. A4R: /);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  await assertAccessible(page);
});

test("a move that a text names can be tapped, and a hole can't", async () => {
  const [page, step] = await game();
  assert.deepEqual(await step.locator(".named").allTextContents(), ["1... a6R", "a6R", "A4L"]);
  await step.locator(".prose .named").click();
  assert.equal(await shown(step), "1... a6R");
  await step.locator(".comment .named").last().click();
  assert.equal(await shown(step), "2. A4L");
  const backed = page.locator("#backed");
  for (const [name, count] of [["A5L", 1], ["A5R", 0]]) {
    await control(backed.locator(".prose"), name).click();
    assert.equal(await seeds(backed, "A1"), count);
  }
});

test("on paper a game has the diagrams that its author asks for", async () => {
  const [page, step] = await game();
  assert.ok(await step.locator(".diagram").isHidden());
  await control(step, "Next move").click();
  await page.emulateMedia({ media: "print" });
  assert.equal(await step.locator("figcaption .moves:visible").textContent(), "2... a5R");
  assert.ok((await step.locator(".diagram").isVisible()) && (await step.locator(".stage").isHidden()));
});

test("the analysed master game prints on four pages or fewer", async () => {
  writeFileSync(join(scratch, "1994.txt"), readFileSync(join(repository, "tests/data/ramadhan-kijumbe-1994.txt")));
  assert.equal(ubao("analyse", "1994.txt", "--out", "analysed/a.yaml").status, 0);
  const page = await open(build(join(scratch, "analysed"), "analysed-site"), "en/a.html");
  const pages = (await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/Type \/Page\b/g).length;
  assert.ok(pages <= 4, `${pages} pages`);
});

test("a review finds the learner's mistake, and lets them try it again", async () => {
  const position = "4,0,2,2,2,2,2,2/6,3,1,1,1,0,0,1/0,0,3,1,18,2,4,1/2,0,2,0,1,0,1,0_south_0,0_A_-";
  const page = await open(site, `en/practice.html#zanzibar;${position};A7L,b8R`, PHONE);
  const board = page.locator(".practice");
  await control(board, "Review this game").tap();
  assert.match(await board.locator(".mistakes li").textContent(), /^1\. A7L\? That lets North win in 4 moves/);
  for (const [name, verdict, scope] of [["A7", /✗ A7L/, ".mistakes"], ["A6", /✓ A6L/, ".stage"]]) {
    await control(board.locator(scope), "Try again").click();
    await hole(board, name).click();
    await board.locator(".stage .primary").first().click();
    await hears(board, verdict);
  }
  await assertAccessible(page);
  await control(board.locator(".stage"), "Back to the game").click();
  assert.equal(await board.locator("ol.record button").count(), 2);
});
