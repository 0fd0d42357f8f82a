/* At home on a phone: its screen, its keyboard, Back, files, sharing, and going offline. */
import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../tools/web/browser.js";
import {
  PHONE,
  SITE,
  choose,
  control,
  enter,
  host,
  open,
  profile,
  startGame,
  tab,
  titled,
  told,
} from "./support.js";

/** Waits until an element lies wholly within a rectangle of the screen. */
async function liesWithin(page, element, edges) {
  await page.waitForFunction(
    ([node, [left, top, right, bottom]]) => {
      const box = node.getBoundingClientRect();
      return box.left >= left && box.top >= top && box.right <= right && box.bottom <= bottom;
    },
    [await element.elementHandle(), edges],
  );
}

test("the picture is sharp, turns with the phone, and keeps to the safe area", async (t) => {
  const page = await open(t, { ...PHONE, deviceScaleFactor: 2.625 }, `${host.insecure}#/b2 a1`);
  const pixels = () => page.locator("canvas").evaluate((canvas) => [canvas.width, canvas.height]);
  assert.deepEqual(await pixels(), [1024, 1838]);
  await page.setViewportSize({ width: 800, height: 400 });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 48, bottom: 16 } });
  await liesWithin(page, page.locator("canvas"), [48, 0, 800, 384]);
  assert.deepEqual(await pixels(), [752 * 2.625, 384 * 2.625]);
  await control(page, "A3, empty").tap();
  await control(page, "A3, X").waitFor();
});

test("only a touched field brings up the keyboard, and it stays in view", async (t) => {
  const page = await open(t, PHONE);
  await page.getByRole("button").tap();
  await control(page, "A friend", "radio").tap();
  assert.equal(await page.locator("input:focus").count(), 0);
  const field = control(page, "Your friend’s name", "textbox");
  await field.tap();
  assert.equal(await page.locator("input:focus").count(), 1);
  const { height } = await field.boundingBox();
  await page.setViewportSize({ width: 390, height: 200 });
  await liesWithin(page, field, [0, 0, 390, 200]);
  assert.equal((await field.boundingBox()).height, height);
  const devtools = await page.context().newCDPSession(page);
  for (const text of ["や", "やま"]) {
    await devtools.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  }
  await page.keyboard.insertText("山田");
  await page.keyboard.press("Enter");
  await enter(page, "b2");
  await titled(page, "山田 (O) to move");
});

test("a finger scrolls a long screen, and the elements move with the picture", async (t) => {
  const page = await open(t, PHONE, `${host.insecure}#/b2 a1`);
  await control(page, "Menu").tap();
  const devtools = await page.context().newCDPSession(page);
  for (const [type, y] of [
    ["touchStart", 650],
    ["touchMove", 600],
    ["touchMove", 100],
    ["touchEnd"],
  ]) {
    await devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: y ? [{ x: 200, y }] : [],
    });
  }
  await liesWithin(page, control(page, "Settings"), [0, 0, 390, 700]);
  assert.equal(await page.title(), "Menu - Tic-Tac-Toe");
  await control(page, "Settings").tap();
  await titled(page, "Settings");
});

test("Back goes back a screen, and in the end leaves the page", async (t) => {
  const page = await open(t, PHONE);
  await startGame(page, ["A friend"], "Ada Bo");
  await enter(page, "b2");
  await choose(page, "Settings");
  await control(page, "Back").tap();
  await page.waitForFunction(() => history.state.depth === 2);
  for (const title of ["Bo (O) to move", "New game"]) {
    await page.goBack();
    await titled(page, title);
  }
  await control(page, "Resume").waitFor();
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

test("a game is saved as a download, and opens from the picker and from a drop", async (t) => {
  const page = await open(t);
  await startGame(page, ["A friend"], "Ada Bo");
  await enter(page, "b2 a1");
  await page.keyboard.press("Control+s");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.keyboard.press("Enter"),
  ]);
  assert.equal(download.suggestedFilename(), "Ada-Bo.sgf");
  const buffer = await readFile(await download.path());
  await enter(page, "c3");
  const [picker] = await Promise.all([
    page.waitForEvent("filechooser"),
    choose(page, "Open a game"),
  ]);
  await picker.setFiles({ name: "game.sgf", mimeType: "text/plain", buffer });
  await titled(page, "Bo played A1");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    const name = [0x8e, 0x52, 0x93, 0x63];
    transfer.items.add(
      new File(["(;GM[4]CA[Shift_JIS]SZ[15]PB[", new Uint8Array(name), "];B[hh])"], "old.sgf"),
    );
    return transfer;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await titled(page, "山田 played H8");
});

test("the browser's decoders read a file's character set as the desktop does", async (t) => {
  const page = await open(t);
  for (const [label, bytes, name, note] of [
    ["gb2312", [0xe9, 0x46], "镕"],
    ["EUC-KR", [0x8c, 0x63], "똠"],
    ["big5", [0xa7, 0xf5], "李"],
    ["TIS-620", [0xa1], "ก"],
    ["x-cp1251", [0xc0, 0xe4, 0xe0], "Ада"],
    ["UTF-8", [0x5a, 0x6f, 0xeb], "Zo?", "do not fit the file's character set, UTF-8"],
    ["klingon", [0x8a, 0xeb], "Šë", "“klingon” is unknown"],
  ]) {
    const parts = [`(;GM[4]CA[${label}]SZ[15]PB[`, bytes, "];B[hh])"];
    const buffer = Buffer.concat(parts.map((part) => Buffer.from(part)));
    await page.locator("[type=file]").setInputFiles({ name: "old.sgf", mimeType: "", buffer });
    await titled(page, `${name} played H8`);
    await told(page, note ?? name);
  }
});

test("without a sheet a link is copied, and a game can be pasted", async (t) => {
  const page = await open(t, {}, `${host.insecure}#/ultimate+9x9:+E5+D4`);
  await choose(page, "Share a link");
  await told(page, "Copied the link.");
  await page.goto(`${host.insecure}#/X.O/.X./...`);
  await control(page, "C1, O").waitFor();
  await choose(page, "Paste a game");
  await page.keyboard.press("Control+v");
  await control(page, "D4, O").waitFor();
});

/** Copies the site as a new version, whose page has a mark on it. */
async function nextVersion(t) {
  const copy = await mkdtemp(join(tmpdir(), "tictactoe-site-"));
  t.after(() => rm(copy, { recursive: true }));
  await cp(SITE, copy, { recursive: true });
  const folder = (await readdir(copy)).find((name) => !name.includes("."));
  await rename(join(copy, folder), join(copy, "next"));
  for (const name of ["index.html", "manifest.json", "offline.js"]) {
    const text = await readFile(join(copy, name), "utf8");
    await writeFile(
      join(copy, name),
      text.replaceAll(folder, "next").replace("<body", "<body id=next"),
    );
  }
  return copy;
}

test("from a secure origin it installs, updates without losing a game, and works offline", async (t) => {
  const own = await serve(SITE);
  t.after(own.close);
  const page = await tab(await profile(t), own.secure);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await startGame(page, [], "Ada");
  own.folder = await nextVersion(t);
  await page.evaluate(async () => {
    const changed = new Promise(
      (resolve) => (navigator.serviceWorker.oncontrollerchange = resolve),
    );
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  own.close();
  await enter(page, "b2");
  await titled(page, "Computer played");
  await page.reload();
  await control(page, "B2, X").waitFor();
  assert.equal(await page.locator("body#next").count(), 1);
  await page.keyboard.press("Control+h");
  await control(page, "Show the move").waitFor();
});
