import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, build, control, hears, hole, open, seeds, serve } from "./site.js";

const onDisk = build("tests/browser/course", "trial");

for (const [where, site] of [["from disk", onDisk], ["under a sub-path", await serve("trial")]]) {
  test(`a move is stepped through by lap and by seed, ${where}`, async () => {
    const page = await open(site, "en/1-playing.html");
    const [figure, other] = [page.locator("#capture figure"), page.locator("#endless figure")];
    await figure.locator(".board").click();
    await control(figure, "Back to the start").click();
    await control(figure, "Step forward").click();
    assert.match(await figure.locator(".narration").textContent(), /puts a seed from the stock in A5/);
    await page.keyboard.press("ArrowRight");
    assert.deepEqual([await seeds(figure, "A5"), await seeds(figure, "a4")], [8, 0]);
    assert.match(await figure.locator(".board").textContent(), /In hand: 3.*Stock: 8/s);
    await figure.getByRole("combobox", { name: "Step" }).selectOption("seed");
    await control(figure, "Step forward").click();
    assert.deepEqual([await seeds(figure, "A1"), await seeds(figure, "A2")], [1, 0]);
    assert.match(await figure.locator(".narration").textContent(), /A seed falls in A1; 2 still in hand/);
    await control(figure, "Step back").click();
    assert.equal(await seeds(figure, "A1"), 0);
    await page.keyboard.press("End");
    assert.ok(await figure.locator(".board").getByText("last", { exact: true }).isVisible());
    assert.equal(await other.getByRole("slider").count(), 0, "keys act on the focused figure only");
  });

  test(`an exercise is solved by touch, after an illegal and a wrong move, ${where}`, async () => {
    const page = await open(site, "en/2-solving.html", PHONE);
    const box = page.locator("#goal");
    await hole(box, "A7").tap();
    await hears(box, /Not allowed.*can capture, and so must/);
    await hole(box, "A5").tap();
    await control(box, "Enter at A1").tap();
    await hears(box, /A5L is legal, but.*That one stops at once/s);
    assert.equal(await seeds(box, "A1"), 1, "the wrong move is played out");
    await control(box, "Try again").tap();
    await hole(box, "A5").tap();
    await control(box, "Enter at A8").tap();
    await hears(box, /Correct.*It relays from A8/s);

    await page.getByRole("link", { name: "Español" }).tap();
    await page.waitForURL(/es\/2-solving/);
    await page.reload();
    assert.ok(await page.locator("#goal .solved").isVisible());
    assert.ok(!(await page.locator("#either .solved").isVisible()));
    await hole(page.locator("#goal"), "B1").tap();
    await hears(page.locator("#goal"), /fila delantera/);
    await page.goto(`${site}es/index.html`);
    assert.match(await page.locator(".progress").last().textContent(), /1.*7/);
  });

  test(`an exercise is solved by keyboard alone, with a safari, ${where}`, async () => {
    const page = await open(site, "en/2-solving.html");
    const focused = () => page.evaluate(() => [document.activeElement.closest(".step")?.id, document.activeElement.dataset.hole ?? document.activeElement.textContent]);
    for (let tabs = 0; tabs < 80 && (await focused()).join() !== "safari,A1"; tabs += 1) await page.keyboard.press("Tab");
    for (const key of ["ArrowRight", "ArrowUp"]) await page.keyboard.press(key);
    assert.deepEqual(await focused(), ["safari", "a7"]);
    for (const key of ["ArrowDown", "ArrowRight", "Enter", "Enter"]) await page.keyboard.press(key);
    await control(page, "Safari").waitFor();
    assert.deepEqual(await focused(), ["safari", "Stop in the house"]);
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    await hears(page.locator("#safari"), /Correct/);
    assert.deepEqual(await focused(), ["safari", "Try again"]);
  });

  test(`a win in 3 is finished against the defence, ${where}`, async () => {
    const page = await open(site, "en/2-solving.html");
    const box = page.locator("#three");
    const { turns } = JSON.parse(await box.locator("script.task").textContent()).task;
    const names = await page.evaluate("ubaoWords.holes");
    const play = async (turn, right) => {
      const ways = turn.picks.flatMap((pick, cell) => (pick.ways ?? []).filter(Boolean).map((way) => ({ cell, way, play: way.ends[0].play })));
      const found = ways.find((one) => one.play?.right === right);
      await hole(box, names[found.cell]).click();
      await control(box, `Toward ${names[found.way.toward]}`).click();
      return found.play;
    };
    await play(turns[0], false);
    await hears(box, /no forced win in time.*South answers/);
    await control(box, "Try again").click();
    assert.equal(await box.locator(".line").textContent(), "3 moves left to win.");
    const moves = [await play(turns[0], true)];
    while (moves.at(-1).next) {
      await hears(box, /Now finish it.*South answers/);
      const line = moves.flatMap((one) => [one.move, one.reply.move]).join(" ");
      assert.equal(await box.locator(".line").textContent(), `So far: ${line}. ${moves.length === 1 ? "2 moves left to win." : "This move must win."}`);
      moves.push(await play(turns[moves.at(-1).next], true));
    }
    await hears(box, /Correct.*North wins/);
    assert.deepEqual([moves[0].move, moves.length], ["a4L", 3]);
  });
}

test("every move that meets a goal is accepted, and the solution can be shown", async () => {
  const box = (await open(onDisk, "en/2-solving.html")).locator("#either");
  await control(box, "Show the solution").click();
  await hears(box, /Any of these: A5L, A5R/);
  assert.ok(!(await box.locator(".solved").isVisible()));
  for (const kichwa of ["A1", "A8"]) {
    await control(box, "Try again").click();
    await hole(box, "A5").click();
    await control(box, `Enter at ${kichwa}`).click();
    await hears(box, /Correct/);
  }
});

test("predictions are judged", async () => {
  const page = await open(onDisk, "en/2-solving.html");
  const [ends, captured, board] = ["#where", "#many", "#board"].map((id) => page.locator(id));
  await hole(ends, "A8").click();
  await hears(ends, /Not quite/);
  await hole(ends, "A6").click();
  await hears(ends, /Correct/);
  for (const [count, verdict] of [["2", /Not quite/], ["1", /Correct/]]) {
    await captured.getByRole("spinbutton").fill(count);
    await control(captured, "Check").click();
    await hears(captured, verdict);
  }
  await hole(board, "A5").click();
  await page.keyboard.press("8");
  await hole(board, "a4").click();
  await control(board, "One seed fewer").click();
  await control(board, "Check").click();
  await hears(board, /one hole is wrong/);
  await hole(board, "A1").dblclick();
  await control(board, "Check").click();
  await hears(board, /Correct/);
});

test("a 228-lap move plays to its end, and can be paused", async () => {
  const page = await open(onDisk, "en/1-playing.html", { reducedMotion: "no-preference" }, (fresh) => fresh.clock.install());
  const figure = page.locator("#endless figure");
  const size = () => figure.evaluate((element) => element.querySelectorAll(".board *").length);
  await control(figure, "Play").click();
  await page.clock.runFor(2600);
  assert.ok(await figure.locator(".hand").isVisible(), "the seeds are seen to be carried");
  await control(figure, "Pause").click();
  const [paused, early] = [await figure.getByRole("slider").inputValue(), await size()];
  await page.clock.runFor(9000);
  assert.equal(await figure.getByRole("slider").inputValue(), paused);
  await control(figure, "Play").click();
  await page.clock.runFor(900000);
  assert.match(await figure.locator(".narration").textContent(), /never end/);
  assert.ok(Number(await figure.getByRole("slider").inputValue()) > 228 && (await size()) < early + 60);
});

test("without scripts and in print every frame is there, and the answer is folded away", async () => {
  const plain = await open(onDisk, "en/1-playing.html", { javaScriptEnabled: false });
  const printed = await open(onDisk, "en/1-playing.html");
  assert.equal(await printed.locator("#capture .frames svg:visible").count(), 0);
  await printed.emulateMedia({ media: "print" });
  for (const page of [plain, printed]) {
    assert.equal(await page.locator("#capture svg:visible").count(), 4);
    assert.equal(await page.locator("#endless svg:visible").count(), 24);
  }
  await plain.goto(`${onDisk}en/2-solving.html`);
  const solution = plain.getByText("It relays from A8.");
  assert.ok(!(await solution.isVisible()));
  await plain.locator("#goal").getByText("Answer", { exact: true }).click();
  assert.ok(await solution.isVisible());
});

test("search ignores accents, and a term is explained in place", async () => {
  const page = await open(onDisk, "es/2-solving.html");
  await control(page, "Buscar").click();
  await page.keyboard.type("LECCION segun");
  await page.locator(".search li a").click();
  await page.waitForURL(/1-playing.html#capture/);
  await page.locator("#capture a.term").click();
  assert.match(await page.locator("#capture .definition").textContent(), /Un extremo de la fila delantera/);
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(".definition").count(), 0);
});

test("progress is harmless where storage is off, damaged or from a later version", async () => {
  const off = () => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("denied"); } });
  const holding = (text) => `localStorage.setItem("ubao:${new URL(onDisk).pathname}", '${text}')`;
  for (const script of [off, holding("{oops"), holding('{"format":1,"solved":7}'), holding('{"format":2}')]) {
    const page = await open(onDisk, "en/2-solving.html", {}, (fresh) => fresh.addInitScript(script));
    await hole(page.locator("#where"), "A6").click();
    await hears(page.locator("#where"), /Correct/);
    if (String(script).includes('"format":2')) assert.deepEqual(await page.evaluate(() => Object.values(localStorage)), ['{"format":2}']);
  }
});

test("on a phone, the buttons leave room to drag the slider", async () => {
  const page = await open(onDisk, "en/1-playing.html", PHONE);
  await control(page.locator("#capture"), "Play").tap();
  const { width } = await page.locator("#capture figure").getByRole("slider").boundingBox();
  assert.ok(width >= 100, `${width} px`);
});
