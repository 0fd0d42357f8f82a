#!/usr/bin/env node
/*
 * Runs each engine natively and in a Web Worker of Chromium's, in turns, and compares the two.
 * Usage: engines.js NATIVE-BUILD-FOLDER WEB-BUILD-FOLDER [ROUNDS]
 */
import { execFileSync } from "node:child_process";
import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launch, serve } from "./browser.js";

const DEFAULT_ROUNDS = 5;

/** The worker watches a ticket as the game's own do, since that takes some of its time. */
const WORKER = `
  import start from "./engine-speed.js";
  import { watch } from "./thinker.js";
  const lines = [];
  const host = { isWithdrawn: watch(URL.createObjectURL(new Blob())) };
  const starting = start({ host, print: (line) => lines.push(line) });
  onmessage = async () => {
    (await starting).callMain([]);
    postMessage(lines.splice(0).join("\\n"));
  };`;

/** @typedef {Map<string, {tree: string, nodes: number, microseconds: number}>} Results */

/**
 * Adds the lines of a run to the results, which keep each engine's best time.
 * @param {Results} results
 * @param {string} lines
 */
function tally(results, lines) {
  for (const line of lines.trim().split("\n")) {
    const [name, tree, nodes, time] = line.split("\t");
    const microseconds = Math.min(Number(time), results.get(name)?.microseconds ?? Infinity);
    results.set(name, { tree, nodes: Number(nodes), microseconds });
  }
}

/**
 * Serves the program with its worker, from a folder that is then the caller's to remove.
 * @param {string} webBuild
 */
async function serveProgram(webBuild) {
  const folder = await mkdtemp(join(tmpdir(), "tictactoe-engines-"));
  for (const name of ["engine-speed.js", "engine-speed.wasm"]) {
    await cp(join(webBuild, "tools/web", name), join(folder, name));
  }
  await cp(new URL("../../src/web/page/thinker.js", import.meta.url), join(folder, "thinker.js"));
  await writeFile(join(folder, "worker.js"), WORKER);
  await writeFile(join(folder, "index.html"), "");
  return serve(folder);
}

/**
 * Returns each engine's results in both places.
 * @param {string} nativeBuild
 * @param {string} webBuild
 * @param {number} rounds
 */
export async function compare(nativeBuild, webBuild, rounds) {
  /** @type {Results[]} */
  const [native, web] = [new Map(), new Map()];
  const [host, browser] = await Promise.all([serveProgram(webBuild), launch()]);
  try {
    const page = await browser.newPage();
    await page.goto(host.insecure);
    const worker = await page.evaluateHandle(() => new Worker("worker.js", { type: "module" }));
    /** @type {(thread: Worker) => Promise<string>} */
    const run = (thread) =>
      new Promise((resolve, reject) => {
        thread.onmessage = ({ data }) => resolve(data);
        thread.onerror = reject;
        thread.postMessage(null);
      });
    for (let round = 0; round < rounds; round++) {
      tally(
        native,
        execFileSync(join(nativeBuild, "tools/web/engine-speed"), { encoding: "utf8" }),
      );
      tally(web, await worker.evaluate(run));
    }
  } finally {
    await browser.close();
    host.close();
    await rm(host.folder, { recursive: true });
  }
  return [...native].map(([engine, here]) => ({
    engine,
    isSameTree: here.tree === web.get(engine)?.tree,
    nativeNodesPerSecond: Math.round((1e6 * here.nodes) / here.microseconds),
    percentOfNative: Math.round((100 * here.microseconds) / (web.get(engine)?.microseconds ?? NaN)),
  }));
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const [nativeBuild, webBuild, rounds = DEFAULT_ROUNDS] = process.argv.slice(2);
  console.table(await compare(nativeBuild, webBuild, Number(rounds)));
}
