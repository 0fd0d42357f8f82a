/* Nothing is lost: leaving at once, two tabs, storage that fails, and backups. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import {
  DESKTOP,
  choose,
  control,
  enter,
  host,
  open,
  pastGames,
  profile,
  startGame,
  tab,
  titled,
  told,
} from "./support.js";

/** Returns the results alone, in order. */
async function results(context) {
  return (await pastGames(context)).map((game) => game.split(": ")[1]).sort();
}

/** Returns all that the log holds, as text for each entry. */
function readLog(page) {
  return page.evaluate(async () => {
    const answer = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const log = (await answer(indexedDB.open("tictactoe"))).transaction("log").objectStore("log");
    return (await answer(log.getAll())).map(
      (entry) => entry.statements ?? new TextDecoder().decode(entry.file),
    );
  });
}

test("a move survives leaving the page in the same instant", async (t) => {
  const context = await profile(t);
  const page = await tab(context);
  await startGame(page, ["A friend"], "Ada Bo");
  for (const cell of ["A1", "B2", "C3", "B1"]) {
    const reloaded = page.waitForEvent("load");
    await control(page, `${cell}, empty`).evaluate((element) => {
      element.click();
      location.reload();
    });
    await reloaded;
    await titled(page, `played ${cell}`);
  }
  await control(page, "B3, empty").dispatchEvent("click");
  await page.close();
  const next = await tab(context);
  await next.keyboard.press("Enter");
  await control(next, "Resume").click();
  await titled(next, "Ada played B3");
});

test("it does so too while another tab holds the log", async (t) => {
  const context = await profile(t);
  const [page, other] = [await tab(context), await tab(context)];
  await other.evaluate(() => {
    indexedDB.open("tictactoe").onsuccess = ({ target }) => {
      const log = target.result.transaction("log", "readwrite").objectStore("log");
      const hold = () => (log.count().onsuccess = hold);
      hold();
    };
  });
  await startGame(page, ["A friend"], "Ada Bo");
  await enter(page, "1 4 2 5 3");
  await page.close();
  await other.close();
  for (let visit = 0; visit < 2; visit++) {
    assert.deepEqual(await results(context), ["Ada wins"]);
  }
});

test("so does a comment that is still being typed", async (t) => {
  const page = await open(t);
  await startGame(page, ["A friend"], "Ada Bo");
  await enter(page, "b2");
  await page.keyboard.press("Control+r");
  await control(page, "Every move").click();
  await control(page, "Comment").click();
  await control(page, "Comment", "textbox").fill("<b>The centre</b>");
  await page.reload();
  await told(page, "<b>The centre</b>");
});

test("two tabs that move at once keep their own games, through reloads and snapshots", async (t) => {
  const context = await profile(t);
  const pages = [await tab(context), await tab(context)];
  await Promise.all([
    startGame(pages[0], ["A friend"], "Ada Bo"),
    startGame(pages[1], ["A friend"], "Cy Di"),
  ]);
  for (let round = 0; round < 3; round++) {
    await Promise.all(pages.map((page) => enter(page, "1 4 2 5")));
    for (const key of "zzzyyy") {
      await Promise.all(pages.map((page) => page.keyboard.press(`Control+${key}`)));
    }
    await Promise.all(pages.map((page) => enter(page, "3 y")));
  }
  await Promise.all([enter(pages[0], "a1"), enter(pages[1], "c3")]);
  await Promise.all(pages.map((page) => page.reload()));
  await titled(pages[0], "Bo played A1");
  await titled(pages[1], "Di played C3");
  assert.deepEqual(await results(context), [
    "Ada wins",
    "Ada wins",
    "Bo wins",
    "Cy wins",
    "Cy wins",
    "Di wins",
    "Unfinished",
    "Unfinished",
  ]);
  assert.match((await readLog(pages[0]))[0], /^SQLite format 3/);
});

test("two tabs that go on with one game unseen by each other keep both endings", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const first = await tab(context);
  await startGame(first, ["A friend"], "Ada Bo");
  await enter(first, "1 4 2 5");
  const second = await tab(context);
  await second.keyboard.press("Enter");
  await control(second, "Resume").click();
  await enter(first, "3");
  await enter(second, "9 6");
  assert.deepEqual(await results(context), ["Ada wins", "Bo wins"]);
});

test("what version 1 stored opens whole: a snapshot, later changes and an outbox", async (t) => {
  const stored = JSON.parse(
    gunzipSync(await readFile(new URL("version-1.json.gz", import.meta.url))),
  );
  const context = await profile(t);
  const page = await context.newPage();
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${host.insecure}blank`);
  await page.evaluate(async ({ log, localStorage: outboxes }) => {
    const request = indexedDB.open("tictactoe", 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("log", {
        keyPath: "number",
        autoIncrement: true,
      });
      for (const entry of log) {
        store.add(
          entry.file
            ? { ...entry, file: new Uint8Array(entry.file), serials: new Map(entry.serials) }
            : entry,
        );
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    Object.assign(localStorage, outboxes);
  }, stored);
  await page.goto(host.insecure);
  await page.getByRole("button").click();
  await control(page, "Resume").click();
  await titled(page, "Bo played A1");
  assert.deepEqual(await results(context), ["Ada wins", "Bo wins", "Unfinished"]);
});

test("a deleted game leaves the browser's storage", async (t) => {
  const page = await open(t);
  await startGame(page, ["A friend"], "Mystery Bo");
  await enter(page, "b2");
  await choose(page, "Settings");
  await control(page, "Delete all").dispatchEvent("click");
  await titled(page, "Are you sure?");
  await control(page, "Delete all").dispatchEvent("click");
  let log = await readLog(page);
  for (let tries = 0; tries < 100 && log.length > 1; tries++) {
    log = await readLog(page);
  }
  assert.deepEqual(
    log.map((entry) => /mystery/i.test(entry)),
    [false],
  );
});

test("where storage is refused, the game plays on and says so", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  });
  const page = await tab(context);
  await startGame(page, [], "Ada");
  await told(page, "Not saving games: this browser refuses to store them.");
  await enter(page, "b2");
  await titled(page, "Computer played");
});

test("where it is full, the game says so, and stores everything once there is room", async (t) => {
  const context = await profile(t);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const origin = new URL(host.insecure).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.goto(host.insecure);
  await startGame(page, ["A friend"], "Ada Bo");
  await enter(page, "1 4 2 5");
  await told(page, "Not saving games: this browser’s storage is full.");
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await enter(page, "3");
  await told(page, "Every game is saved again.");
  assert.deepEqual(await results(context), ["Ada wins"]);
});

test("all games go to the desktop and come back to another browser", async (t) => {
  const home = await mkdtemp(join(tmpdir(), "tictactoe-home-"));
  t.after(() => rm(home, { recursive: true }));
  const desktop = (...options) =>
    execFileSync(DESKTOP, options, { env: { HOME: home }, encoding: "utf8" });
  const page = await open(t);
  await startGame(page, ["A friend"], "Ada Bo");
  await enter(page, "1 4 2 5 3 y 5");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    choose(page, "Save all games"),
  ]);
  assert.match(desktop("--restore", await download.path()), /^2 games were added/);
  assert.match(desktop("--scores"), /Ada +1 win +0 ties/);
  desktop("--backup", join(home, "all.db"));
  const context = await profile(t);
  const other = await tab(context);
  await other.locator("[type=file]").setInputFiles(join(home, "all.db"));
  await told(other, "2 games were added.");
  assert.deepEqual(await pastGames(context), await pastGames(page.context()));
});
