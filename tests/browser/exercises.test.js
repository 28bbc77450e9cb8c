import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, build, control, doubleTap, hears, hole, open, secondTab, seeds, serve, write } from "./site.js";

const site = build("tests/browser/course", "trial");
const MOVING = { reducedMotion: "no-preference" };
const BOARD = "0,0,0,0,0,0,0,0/1,0,1,8,1,2,0,0/0,0,0,0,7,0,2,1/0,0,0,0,0,0,0,0 south 9,9 Aa -";

test("a double tap presses nothing that comes after it", async () => {
  const page = await open(site, "en/2-solving.html", { ...PHONE, ...MOVING });
  for (const gap of [0, 700]) {
    const box = page.locator("#safari");
    await hole(box, "A3").tap();
    await doubleTap(control(box, "Enter at A1"));
    await doubleTap(control(box, "Skip"), gap);
    assert.match(await box.locator(".narration").textContent(), /may stop/);
    const place = () => control(box, "Show the solution").evaluate((reveal) => reveal.offsetTop);
    const before = await place();
    await control(box, "Stop in the house").tap();
    await hears(box, /legal, but/);
    assert.equal(await place(), before);
    await doubleTap(control(box, "Try again"), gap);
    assert.match(await box.locator(".narration").textContent(), /Choose a hole/);
    assert.equal(await box.locator("details[open]").count(), 0);
  }
});

test("a prediction changes only the chosen hole, takes digits afresh, and can be reset", async () => {
  const page = await open(site, "en/2-solving.html");
  const box = page.locator("#board");
  const counts = async () => [await seeds(box, "A1"), await seeds(box, "A5"), await seeds(box, "A6")];
  await control(box, "One seed more").click({ force: true });
  assert.deepEqual(await counts(), [0, 7, 0]);
  await hole(box, "A6").click();
  for (const key of ["1", "ArrowLeft", "8"]) await page.keyboard.press(key);
  assert.deepEqual(await counts(), [0, 8, 1]);
  await page.keyboard.press("8");
  assert.deepEqual(await counts(), [0, 8, 1], "88 is no count");
  for (const key of ["ArrowRight", "1", "2", "ArrowLeft"]) await page.keyboard.press(key);
  assert.equal(await box.locator(".chosen").getAttribute("data-hole"), "A5");
  await control(box, "One seed more").click();
  assert.deepEqual(await counts(), [0, 9, 12]);
  await control(box, "Start over").click();
  assert.deepEqual(await counts(), [0, 7, 0]);
});

test("Enter gives an answer without skipping its playback", async () => {
  const page = await open(site, "en/2-solving.html", MOVING);
  const box = page.locator("#many");
  await box.getByRole("spinbutton").fill("1");
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  assert.ok(await control(box, "Skip").isVisible());
  await hears(box, /Correct/);
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Try again");
});

test("a kimbi capture offers only the kichwa that it must enter at", async () => {
  const kimbi = write("kimbi", { "a.yaml": "title: T\nsteps: [{board: 0 3 0 0 0 0 0 1 / 0 1 0 0 0 0 0 0, exercise: {goal: {captured: 3}}}]" });
  const box = (await open(kimbi, "en/a.html")).locator(".exercise");
  await hole(box, "A2").click();
  assert.deepEqual(await box.locator(".bar .primary").allTextContents(), ["←Enter at A1"]);
});

test("progress shows in a second tab, and stays with its exercise when the lesson is rewritten", async () => {
  const step = (words, move) => `  - {text: ${words}, board: "${BOARD}", play: ${move}, exercise: {ask: ends}}\n`;
  const publish = (...steps) => write("changing", { "a.yaml": `title: T\nsteps:\n${steps.join("")}` });
  publish(step("Right", "A5R"), step("Left", "A5L"));
  const served = await serve("changing");
  const stored = `localStorage.length || localStorage.setItem("ubao:${new URL(served).pathname}", '{"format":1,"solved":{"a":["_step-2","gone"]},"read":[]}')`;
  const contents = await open(served, "en/index.html", {}, (fresh) => fresh.addInitScript(stored));
  assert.equal(await contents.locator(".progress").textContent(), "1 of 2 solved");

  publish("  - text: New.\n", step("First", "A5R"), step("Reworded", "A5L"));
  const lesson = await secondTab(contents, `${served}en/a.html`);
  assert.deepEqual(await lesson.locator(".solved").evaluateAll((badges) => badges.map((badge) => !badge.hidden)), [false, true]);
  await hole(lesson.locator("#_step-2"), "A6").click();
  await hears(lesson.locator("#_step-2"), /Correct/);
  await contents.getByText("✓ Done").waitFor();

  publish(step("First", "A5R"), "  - {play: A5R, exercise: {ask: captured}}\n");
  await contents.reload();
  assert.equal(await contents.locator(".progress").textContent(), "1 of 2 solved");
});
