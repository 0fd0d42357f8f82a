/* What the tests of the page share: its host, a browser, and pages that must stay free of errors. */
import assert from "node:assert/strict";
import { after } from "node:test";
import axe from "axe-core";
import { launch, serve } from "../../tools/web/browser.js";
import { choose } from "../../tools/web/player.js";

export * from "../../tools/web/player.js";
export { PHONE } from "../../tools/web/browser.js";

export const SITE = process.env.TTT_SITE ?? "build/web";
export const DESKTOP = process.env.TTT_PROGRAM ?? "build/tictactoe";
export const host = await serve(SITE);
export const browser = await launch();
after(async () => {
  await browser.close();
  host.close();
});

/** Makes a browser's profile for one test. A script's error, or a foreign request, fails it. */
export async function profile(test, options = {}) {
  const context = await browser.newContext({ locale: "en-GB", ...options });
  const faults = [];
  context.setDefaultTimeout(30000);
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("request", (request) => {
    if (!/^(blob:)?https?:\/\/(127\.0\.0\.1|home\.test):/.test(request.url())) {
      faults.push(request.url());
    }
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

/** Opens a tab, and waits for its first screen. */
export async function tab(context, address = host.insecure) {
  const page = await context.newPage();
  await page.goto(address);
  await page.getByRole("button").first().waitFor();
  return page;
}

/** Opens a tab in a profile of its own. */
export async function open(test, options, address) {
  return tab(await profile(test, options), address);
}

/** Waits until a screen reader has been told something. */
export function told(page, words) {
  return page.getByRole("log").filter({ hasText: words }).waitFor({ state: "attached" });
}

/** Returns the colour of the picture at the middle of an element. */
export async function paintAt(element) {
  return element.evaluate((node) => {
    const canvas = document.querySelector("canvas");
    const [box, origin] = [node, canvas].map((each) => each.getBoundingClientRect());
    const x = (box.x - origin.x + box.width / 2) * devicePixelRatio;
    const y = (box.y - origin.y + box.height / 2) * devicePixelRatio;
    return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
  });
}

/** Fails if axe-core finds a fault on the present screen. */
export async function audit(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  assert.deepEqual(faults, [], await page.title());
}

/** Returns the players and the result of each past game, as a new tab lists them, in order. */
export async function pastGames(context, address) {
  const page = await tab(context, address);
  // Only the rows that are in sight are elements.
  await page.setViewportSize({ width: 960, height: 1000 });
  await choose(page, "Past games");
  const names = await page
    .getByRole("option")
    .evaluateAll((rows) => rows.map((row) => row.ariaLabel));
  await page.close();
  return names.map((name) => name.split(". ").slice(0, 2).join(": ")).sort();
}
