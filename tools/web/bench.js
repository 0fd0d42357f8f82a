#!/usr/bin/env node
/*
 * Measures the page in Chromium, as a phone: its size, start, response, rest and memory.
 * Usage: bench.js SITE-FOLDER. It reads memory from /proc, so it needs Linux.
 */
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { PHONE, launch, serve } from "./browser.js";
import { control, enter, startGame, titled } from "./player.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {Record<string, number | string>} Figures */

const SLOWDOWN = 4;
const LINE = { offline: false, latency: 40, downloadThroughput: 1.25e6, uploadThroughput: 1.25e6 };
const STARTS = 5;
const STOPS = 20;
const TOUCH_MS = 80;
const SETTLE_MS = 2000;
const THINKING_MS = 15000;

const site = process.argv[2];
const host = await serve(site, { compresses: true });

/**
 * Runs a measurement on a page in a browser of its own.
 * @template Result
 * @param {(page: Page) => Promise<Result>} measure
 * @param {object} options
 */
async function inBrowser(measure, options = {}) {
  const browser = await launch();
  try {
    return await measure(await browser.newPage({ ...PHONE, locale: "en-GB", ...options }));
  } finally {
    await browser.close();
  }
}

/**
 * Slows a page's processor down, and returns the DevTools session that keeps it so.
 * @param {Page} page
 */
async function slow(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return devtools;
}

/**
 * Sums some times up.
 * @param {number[]} times
 */
function spread(times) {
  const sorted = times.map(Math.round).sort((first, second) => first - second);
  return `median ${sorted[sorted.length >> 1]}, slowest ${sorted.at(-1)} of ${sorted.length}`;
}

/**
 * Returns what is sent up to the computer's first reply, in the largest language; and in all.
 * @returns {Promise<Figures>}
 */
async function size() {
  const play = async (/** @type {Page} */ page) => {
    await page.goto(host.insecure);
    await page.getByRole("button").tap();
    await enter(page, "Ada b2");
    await control(page, /, O$/).waitFor();
  };
  await inBrowser(play, { locale: "ru" });
  const files = (await readdir(site, { recursive: true })).filter((name) =>
    /\.(?!gz$)\w+$/.test(name),
  );
  const sizes = await Promise.all(
    files.map(async (name) => gzipSync(await readFile(join(site, name))).length),
  );
  const sum = (/** @type {number[]} */ numbers) => numbers.reduce((total, each) => total + each);
  return { "gzipped bytes to the first move": sum([...host.sent.values()]), "in all": sum(sizes) };
}

/**
 * Returns the time from asking for the page until its first screen, which takes input, is painted.
 * @param {Page} page
 */
async function start(page) {
  await (await slow(page)).send("Network.emulateNetworkConditions", LINE);
  await page.goto(host.insecure, { waitUntil: "commit" });
  const painted = () =>
    document.querySelector("[role=button]") &&
    new Promise((resolve) =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
    );
  await page.waitForFunction(() => document.querySelector("[role=button]"), null, { polling: 10 });
  return Number(await page.evaluate(painted));
}

/**
 * Returns the time from each touch until its frame is on the screen, by the Event Timing API, which
 * counts in steps of 8 ms, and leaves out what is under 16.
 * @param {Page} page
 * @param {{x: number, y: number}[]} points
 */
async function taps(page, points) {
  await page.waitForTimeout(SETTLE_MS);
  const seen = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const times = [];
    const note = (/** @type {PerformanceEntry} */ entry) =>
      entry.name === "pointerdown" && times.push(entry.duration);
    const options = { type: "event", durationThreshold: 16 };
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe(options);
    return times;
  });
  const devtools = await slow(page);
  for (const point of points) {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await page.waitForTimeout(TOUCH_MS);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.waitForTimeout(SETTLE_MS / 2);
  }
  return spread(Object.assign(Array(points.length).fill(16), await seen.jsonValue()));
}

/**
 * Times the taps on some cells of a game between friends.
 * @param {Page} page
 * @param {string} game
 * @param {string[]} cells
 */
async function tapsInGame(page, game, cells) {
  await page.goto(host.insecure);
  await startGame(page, [game, "A friend"], "Ada Bo");
  const boxes = await Promise.all(
    cells.map((cell) => control(page, `${cell}, empty`).boundingBox()),
  );
  const middles = boxes.flatMap((box) =>
    box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : [],
  );
  const times = await taps(page, middles);
  await titled(page, `played ${cells.at(-1)}`);
  return times;
}

/**
 * Times taps on a page that only paints a square on a canvas of the same size.
 * @param {Page} page
 */
async function tapsOnBareCanvas(page) {
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <canvas width="1170" height="2100" style="position:fixed;inset:0;width:100%;touch-action:none"
      onpointerdown="getContext('2d').fillRect(3 * event.x, 3 * event.y, 99, 99)"></canvas>`);
  return taps(
    page,
    Array.from({ length: 9 }, (_, index) => ({ x: 99, y: 50 + 50 * index })),
  );
}

/**
 * Returns the milliseconds of script in three seconds, after the computer has replied.
 * @param {Page} page
 */
async function rest(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const scriptMs = async (/** @type {number} */ after) => {
    await page.waitForTimeout(after);
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN);
  };
  await page.goto(host.insecure);
  await startGame(page, [], "Ada");
  await enter(page, "b2");
  await titled(page, "Computer played");
  const before = await scriptMs(SETTLE_MS);
  return (await scriptMs(3000)) - before;
}

/** In the page: notes how long a worker goes on after its ticket is revoked, and each long task. */
function spyOnWorkers() {
  const spied = { stops: /** @type {number[]} */ ([]), longestTask: 0, revokedAt: 0 };
  const revoke = URL.revokeObjectURL;
  URL.revokeObjectURL = (ticket) => {
    spied.revokedAt ||= performance.now();
    revoke(ticket);
  };
  window.Worker = class extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} values */
    constructor(...values) {
      super(...values);
      this.addEventListener("message", ({ data }) => {
        if (data.isWhole && spied.revokedAt > 0) {
          spied.stops.push(performance.now() - spied.revokedAt);
        }
      });
    }
  };
  new PerformanceObserver((list) => {
    spied.longestTask = Math.max(
      spied.longestTask,
      ...list.getEntries().map(({ duration }) => duration),
    );
  }).observe({ type: "longtask" });
  Object.assign(window, { spied });
}

/**
 * Starts and stops the endless analysis again and again.
 * @param {Page} page
 * @returns {Promise<Figures>}
 */
async function stops(page) {
  await page.addInitScript(spyOnWorkers);
  await page.goto(`${host.insecure}#/h8+a1`);
  await control(page, "H8, X").waitFor();
  await page.keyboard.press("Control+r");
  // The review's own end would count as a stop.
  await titled(page, "Review: Lessons");
  await page.evaluate("spied.stops = []; spied.longestTask = 0");
  for (let count = 0; count < STOPS; count++) {
    await page.keyboard.press("Control+e");
    await page.waitForTimeout(500 + 7 * count);
    await page.evaluate("spied.revokedAt = 0");
    await page.keyboard.press("Control+e");
    await page.waitForTimeout(400);
  }
  return {
    "ms until a withdrawn search stops": spread(await page.evaluate("spied.stops")),
    "longest task over 50 ms meanwhile": await page.evaluate("spied.longestTask"),
  };
}

/**
 * Returns the memory of the largest renderer, which is the tab's: the three parts of what is resident.
 * @param {Page} page
 */
async function tabMemory(page) {
  const devtools = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await devtools?.send("SystemInfo.getProcessInfo")) ?? {};
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  const reports = await Promise.all(
    renderers.map(({ id }) => readFile(`/proc/${id}/status`, "utf8")),
  );
  const most = (/** @type {string} */ field) =>
    Math.max(
      ...reports.map((report) =>
        Math.round(Number(report.match(`${field}:\\s*(\\d+)`)?.[1]) * 1.024e-3),
      ),
    );
  return `${most("RssAnon")} private, ${most("RssShmem")} in shared buffers, ${most("RssFile")} of Chromium's files`;
}

/**
 * Uses all five workers on 15×15, and then lets the analysis board think.
 * @param {Page} page
 * @returns {Promise<Figures>}
 */
async function memory(page) {
  const blank = await tabMemory(page);
  await page.goto(host.insecure);
  await startGame(page, ["Five in a row", "Best"], "Ada");
  await enter(page, "a1");
  await titled(page, "Computer played");
  await page.keyboard.press("Control+h");
  await control(page, "Show the move").waitFor();
  await page.keyboard.press("Control+r");
  await page.keyboard.press("Control+e");
  await page.waitForTimeout(THINKING_MS);
  await page.getByText("Thinking · depth").waitFor();
  return {
    "MB of a blank tab": blank,
    "MB with the analysis board thinking": await tabMemory(page),
  };
}

try {
  const starts = [];
  const figures = await size();
  while (starts.length < STARTS) {
    starts.push(await inBrowser(start));
  }
  const small = "B2 A1 C1 A3 A2 C2 B1 B3 C3";
  // A small cell takes one tap to aim, and one to play.
  const large = "H8 H8 I9 I9 G7 G7 J10 J10 A1 A1 O15 O15";
  console.table({
    ...figures,
    "ms until playable, slowed": spread(starts),
    "ms to paint a tap on 3×3, slowed": await inBrowser((page) =>
      tapsInGame(page, "Classic", small.split(" ")),
    ),
    "the same on 15×15": await inBrowser((page) =>
      tapsInGame(page, "Five in a row", large.split(" ")),
    ),
    "the same on a bare canvas": await inBrowser(tapsOnBareCanvas),
    "ms of script in 3 s of rest": await inBrowser(rest),
    ...(await inBrowser(stops)),
    ...(await inBrowser(memory)),
  });
} finally {
  host.close();
}
