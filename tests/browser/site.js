// The browser that most tests run in, and what they do in it.

import { after } from "node:test";
import assert from "node:assert/strict";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { onPath } from "./sites.js";

export * from "./sites.js";

export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser"),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
});

const faults = [];
after(async () => {
  await browser.close();
  assert.deepEqual(faults, []);
});

/** Opens a page in a fresh profile. A script's error, or a request to anywhere else, fails the tests. */
export async function open(site, path, options = {}, prepare = async () => {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(15000);
  page.on("pageerror", (error) => faults.push(`${page.url()}: ${error.stack}`));
  page.on("request", (request) => {
    if (!request.url().startsWith(site) && !/^(data|blob):/.test(request.url())) faults.push(`asked for ${request.url()}`);
  });
  await prepare(page);
  await page.goto(site + path);
  return page;
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const hole = (scope, name) => scope.locator(`[data-hole="${name}"]`);
export const control = (scope, name) => scope.getByRole("button", { name, exact: true });

/** The seeds that a screen reader is told a hole holds. */
export async function seeds(scope, name) {
  return Number(/: (\d+)/.exec(await hole(scope, name).getAttribute("aria-label"))?.[1] ?? 0);
}

/** Waits until the narration says something, skipping any move that is being played out. */
export async function hears(scope, words) {
  for (let tries = 0; tries < 300; tries += 1) {
    const said = await scope.evaluate((element) => {
      [...element.querySelectorAll("button")].find((skip) => ["Skip", "Saltar", "Salta"].includes(skip.textContent))?.click();
      return element.querySelector(".narration").textContent;
    });
    if (words.test(said)) return said;
    await new Promise((waited) => setTimeout(waited, 30));
  }
  assert.match(await scope.locator(".narration").textContent(), words);
}

/** What one of the practice board's buttons offers to copy. */
export async function copy(board, what) {
  await board.getByText("Share or copy").evaluate((summary) => (summary.parentElement.open = true));
  await control(board, what).click();
  return board.getByRole("textbox").inputValue();
}

/** Taps twice where a control now is, whatever has come there by the second tap. */
export async function doubleTap(target, gap = 0) {
  await target.page().locator(".settling").first().waitFor({ state: "detached" });
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  await target.page().touchscreen.tap(x + width / 2, y + height / 2);
  await new Promise((waited) => setTimeout(waited, gap));
  await target.page().touchscreen.tap(x + width / 2, y + height / 2);
}

/** Another tab of the same profile. */
export async function secondTab(page, address) {
  const other = await page.context().newPage();
  await other.goto(address);
  return other;
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await page.evaluate((values) => window.axe.run({ runOnly: { type: "tag", values } }), tags);
  assert.deepEqual(violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`), []);
}
