import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, control, hears, open, seeds, write } from "./site.js";

const BOARD = "0,0,0,0,0,0,0,0/1,0,1,8,1,2,0,0/0,0,0,0,7,0,2,1/0,0,0,0,0,0,0,0 south 9,9 Aa -";
const site = write("figures", {
  "a.yaml": `title: Figures
steps:
  - {id: result, board: "${BOARD}", play: A5R, text: Some words., marks: [{holes: A6, label: here}]}
  - {id: start, board: "${BOARD}", play: A5R, view: {opens: start}}
  - {id: frames, board: "${BOARD}", play: A5R, view: {opens: frames}}
  - {id: asked, board: "${BOARD}", exercise: {goal: {ends: A6}, solution: The secret.}}
  - id: badges
    board: "${BOARD}"
    play: A5R
    view: {seeds: both}
    marks:
      - {holes: [A1, A8, b1, B8], badge: WWWWWWWWWWWW, label: ${"a long label ".repeat(9)}}
      - {holes: [A, a], badge: kimbi}
      - {arrow: [B2, B6, A3, a4, b7], badge: 1, label: the way}
`,
  "b.yaml": "title: Next\nsteps: [{text: Onward.}]",
});

test("a figure rests on its result, with its path, changes and marks, and plays from the beginning", async () => {
  const page = await open(site, "en/a.html", PHONE, (fresh) => fresh.clock.install());
  const figure = page.locator("#result figure");
  assert.deepEqual([await seeds(figure, "A5"), await seeds(figure, "a4"), await seeds(figure, "A6")], [8, 0, 1]);
  assert.deepEqual((await figure.locator(".board text").allTextContents()).filter((text) => /^[+−]/.test(text)).sort(), ["+1", "+1", "+1", "−1", "−1"]);
  assert.equal((await figure.locator(".trail path").getAttribute("d")).split("M").length - 1, 3, "in at A8, to A7, to A6");
  assert.ok(await figure.locator(".board").getByText("here", { exact: true }).isVisible());
  assert.match(await figure.locator(".narration").textContent(), /in A5.*captures.*A8.*A6 was empty/);
  assert.equal(await figure.locator(".actions > :visible").count(), 1);
  const before = await control(figure, "Play").boundingBox();
  await control(figure, "Play").tap();
  assert.equal(await seeds(figure, "A5"), 7);
  assert.deepEqual(await control(figure, "Pause").boundingBox(), before);
  assert.equal(await figure.locator(".actions > :visible").count(), 9);
  await page.clock.runFor(9000);
  assert.equal(await figure.locator(".board [data-part=marks]").count(), 1);

  assert.equal(await seeds(page.locator("#start"), "A5"), 7);
  assert.equal(await page.locator("#frames svg[role=img]:visible").count(), 5);
  assert.ok(!(await page.locator("#frames .board").isVisible()));
});

test("a figure is one stop of Tab until it is used, and again afterwards", async () => {
  const page = await open(site, "en/a.html");
  const after = async (key) => {
    await page.keyboard.press(key);
    return page.evaluate(() => document.activeElement.closest(".step").id);
  };
  await control(page.locator("#result"), "Play").focus();
  assert.deepEqual([await after("Tab"), await after("Shift+Tab"), await after("Home"), await after("Tab")], ["start", "result", "result", "result"]);
  await control(page.locator("#start"), "Play").focus();
  assert.deepEqual([await after("Shift+Tab"), await after("Tab")], ["result", "start"]);
});

test("on a wide screen the text is beside its figure", async () => {
  const page = await open(site, "en/a.html");
  const [text, board] = [await page.getByText("Some words.").boundingBox(), await page.locator("#result .board").boundingBox()];
  assert.ok(text.x + text.width <= board.x && Math.abs(text.y - board.y) < 60);
});

test("badges and labels are whole, inside the figure, and neither cover nor are covered", async () => {
  const page = await open(site, "en/a.html", { viewport: { width: 1280, height: 900 } });
  const { badges, faults } = await page.locator("#badges .board > svg").evaluate((svg) => {
    const box = (part) => part.getBoundingClientRect();
    const inside = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 2 && a.bottom <= b.bottom + 2;
    const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const plates = [...svg.querySelectorAll("[data-part=marks] rect")];
    const others = [...svg.querySelectorAll("text, [data-part=marks] rect")];
    const faults = [
      ...plates.filter((plate) => !inside(box(plate.nextSibling), box(plate)) || others.some((other) => ![plate, plate.nextSibling].includes(other) && overlap(box(plate), box(other)))),
      ...others.filter((part) => !inside(box(part), box(svg))),
    ];
    return { badges: plates.length, faults: faults.map((part) => part.outerHTML) };
  });
  assert.deepEqual([badges, faults], [19, []]);
});

test("the projector shows a step at a time, for arrows or a clicker, and an answer on demand", async () => {
  const page = await open(site, "en/a.html");
  await control(page, "Projector view").click();
  await control(page, "Leave").waitFor();
  const shown = () => page.locator(".step:visible").evaluateAll((steps) => steps.map((step) => step.id).join());
  assert.equal(await shown(), "result");
  const board = await page.locator("#result .board").boundingBox();
  assert.ok(board.width > 620 && board.y + board.height < 720, JSON.stringify(board));
  for (const key of ["ArrowRight", "PageDown", "PageDown", "PageUp", " "]) await page.keyboard.press(key);
  await page.reload();
  assert.equal(await shown(), "asked");
  assert.equal(await page.locator(".solution:visible").count(), 0);
  await page.keyboard.press(".");
  await hears(page.locator("#asked"), /The secret/);
  for (const key of ["PageDown", "PageDown"]) await page.keyboard.press(key);
  await page.waitForURL(/b.html\?projector#/);
  await page.keyboard.press("Escape");
  assert.ok(await page.locator("h1").isVisible());
});

test("in print a figure stays with its label, and the handout has the rules", async () => {
  const page = await open(site, "en/print.html");
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("figure").first().evaluate((figure) => getComputedStyle(figure).breakInside), "avoid");
  assert.ok((await page.locator(".sheet.rules p").count()) > 20);
});

test("the dark theme is there before any other script has run", async () => {
  const page = await open(site, "en/a.html");
  await control(page, "Dark theme").click();
  await page.route("**/assets/*.js", (route) => route.abort());
  for (const path of ["en/b.html", "index.html"]) {
    await page.goto(site + path);
    assert.equal(await page.locator(".tools").count(), 0);
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(27, 23, 19)");
  }
});
