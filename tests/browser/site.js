// The sites that the tests open, and the browser that they open them in.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join, resolve } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import assert from "node:assert/strict";
import { chromium } from "playwright-core";

export const repository = fileURLToPath(new URL("../..", import.meta.url));
export const binary = process.env.UBAO ?? resolve(repository, process.env.CARGO_TARGET_DIR ?? "target", "debug", "ubao");
export const scratch = mkdtempSync(join(tmpdir(), "ubao-"));

export function ubao(...args) {
  return spawnSync(binary, [...args, "--lang", "en"], { encoding: "utf8", cwd: scratch });
}

/** Builds a course, and gives the address of its site on disk. */
export function build(course, name, ...options) {
  execFileSync(binary, ["build", join(repository, course), "--out", join(scratch, name), ...options], { encoding: "utf8" });
  return `${pathToFileURL(join(scratch, name))}/`;
}

/** Serves the scratch folder under a sub-path, and gives the address of one of its sites. */
export async function serve(name) {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  const server = createServer((request, response) => {
    const file = join(scratch, decodeURIComponent(request.url).replace("/deep/path/", ""));
    if (!request.url.startsWith("/deep/path/") || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": types[extname(file)] ?? "application/octet-stream" }).end(readFileSync(file));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  server.unref();
  return `http://127.0.0.1:${server.address().port}/deep/path/${name}/`;
}

const onPath = process.env.PATH.split(delimiter).flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)));
export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find((path) => existsSync(path)),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
});

const faults = [];
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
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
