import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { PHONE, build, control, hears, hole, open, scratch, ubao } from "./site.js";

const course = build("lessons", "course");
const trial = build("tests/browser/course", "trial");
const sheets = build("tests/browser/course", "sheets", "--format", "worksheet");

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await page.evaluate((values) => window.axe.run({ runOnly: { type: "tag", values } }), tags);
  assert.deepEqual(violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`), []);
}

writeFileSync(join(scratch, "page.txt"), "One\n0 2 2 6 0 0 0 0\n0 0 0 0 6 2 2 0\n\nTwo\n0 2 2 6 0 0 0 0\n0 0 1 1 8 0 2 0\n");
ubao("audit", "page.txt", "--report", "report.html");

for (const [colorScheme, device] of [["light", PHONE], ["dark", {}]]) {
  test(`axe finds nothing on any kind of page, ${colorScheme}`, async () => {
    const pages = [
      ...["index.html", "es/index.html", "ca/06-capturing.html", "en/20-order-of-rules.html", "ca/glossary.html", "es/reference.html", "ca/practice.html"].map((path) => [course, path]),
      ...["en/1-playing.html", "en/2-solving.html", "en/print.html"].map((path) => [trial, path]),
      ...["index.html", "en/worksheet.html", "en/answers.html"].map((path) => [sheets, path]),
      [`${pathToFileURL(scratch)}/`, "report.html"],
    ];
    for (const [site, path] of pages) {
      const page = await open(site, path, { colorScheme, ...device });
      if (path.includes("practice")) await page.locator(".holes").waitFor();
      await assertAccessible(page);
      await page.context().close();
    }
  });

  test(`axe finds nothing while a page is in use, ${colorScheme}`, async () => {
    const page = await open(trial, "en/2-solving.html", { colorScheme, ...device });
    await hole(page.locator("#goal"), "A7").click();
    await hole(page.locator("#either"), "A5").click();
    await hole(page.locator("#where"), "A6").click();
    await hears(page.locator("#where"), /Correct/);
    await page.locator("#goal .answer summary").click();
    await control(page, "Search").click();
    await page.keyboard.type("seeds");
    await page.locator(".search li").waitFor();
    await assertAccessible(page);
    await page.goto(`${trial}en/practice.html#zanzibar;start;A6L,a6R`);
    await page.getByText("Share or copy").click();
    await control(page, "Game record").click();
    await control(page, "Edit the position").click();
    await assertAccessible(page);
  });
}

test("at 360 px no page of the course scrolls sideways, and holes can be tapped", async () => {
  const page = await open(course, "index.html", { viewport: PHONE.viewport });
  for (const language of ["es", "ca", "en"]) {
    for (const name of readdirSync(join(scratch, "course", language))) {
      await page.goto(`${course}${language}/${name}`);
      if (name === "practice.html") await page.locator(".holes").waitFor();
      const { width, smallest } = await page.evaluate(() => ({
        width: document.documentElement.scrollWidth,
        smallest: Math.min(99, ...[...document.querySelectorAll("[data-hole]")].map((one) => Math.min(one.offsetWidth, one.offsetHeight))),
      }));
      assert.ok(width <= 360 && smallest >= 36, `${language}/${name}: ${width} px wide, holes of ${smallest} px`);
    }
  }
});

test("a screen reader is told each hole, and each step", async () => {
  const figure = (await open(trial, "en/1-playing.html")).locator("#capture figure");
  assert.equal(await figure.getByRole("grid").getByRole("row").count(), 4);
  for (const name of ["A5: 7 seeds, nyumba", "a8: 1 seed, kichwa", "B3: empty"]) assert.equal(await control(figure, name).count(), 1, name);
  assert.equal(await figure.locator(".narration").getAttribute("aria-live"), "polite");
});
