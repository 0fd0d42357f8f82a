/* The same game: by touch and by keyboard, with the engine, the coach and the languages. */
import assert from "node:assert/strict";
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
  paintAt,
  profile,
  startGame,
  tab,
  titled,
  told,
} from "./support.js";

for (const origin of ["secure", "insecure"]) {
  test(`two friends play by touch, from the ${origin} origin`, async (t) => {
    const page = await open(t, PHONE, host[origin]);
    assert.equal(await page.evaluate(() => isSecureContext), origin === "secure");
    await page.getByRole("button").tap();
    await control(page, "A friend", "radio").tap();
    await control(page, "Your name", "textbox").tap();
    await page.keyboard.insertText("Zoë");
    await control(page, "Your friend’s name", "textbox").fill("Bo");
    await control(page, "Start").tap();
    const blank = await paintAt(control(page, "A1, empty"));
    for (const cell of ["A1", "A2", "B1", "B2", "C1"]) {
      await control(page, `${cell}, empty`).tap();
    }
    assert.equal(await page.title(), "Zoë played C1. Zoë wins - Tic-Tac-Toe");
    assert.notDeepEqual(await paintAt(control(page, "A1, X")), blank);
    await told(page, "Zoë wins");
  });

  test(`a game against the computer by keyboard alone, from the ${origin} origin`, async (t) => {
    const page = await open(t, {}, host[origin]);
    await page.keyboard.press("x");
    await enter(page, "Ada b2");
    await titled(page, "Computer played");
    await page.keyboard.press("Control+z");
    await titled(page, "Ada (X) to move");
    for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft"]) {
      await page.keyboard.press(key);
    }
    assert.equal(await page.locator(":focus").getAttribute("aria-label"), "A1, empty");
    await page.keyboard.press("Space");
    await control(page, "A1, X").waitFor();
    await titled(page, "Computer played");
    await page.keyboard.press("Tab");
    assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Undo");
  });
}

test("the computer answers in every game", async (t) => {
  const page = await open(t);
  await startGame(page, ["Expert"], "Ada");
  const games = {
    "vanishing 3x3": "b2",
    "ultimate 9x9": "e5",
    "gravity 7x6": "d",
    "misere 4x4": "a1",
    "classic 15x15": "h8",
    "renju 15x15": "h8",
  };
  for (const [game, cell] of Object.entries(games)) {
    await page.goto(`${host.insecure}#/${game}:`);
    await titled(page, "Ada (X) to move");
    await enter(page, cell);
    await titled(page, "Computer played");
  }
});

test("the coach gives hints, reviews and analyses", async (t) => {
  const page = await open(t);
  await startGame(page, ["A friend"], "Ada Bo");
  await enter(page, "b2 b1 a1 c1");
  await control(page, "Hint").click();
  await control(page, "Show the move").click();
  await told(page, "C3");
  await enter(page, "c3");
  await page.keyboard.press("Control+r");
  await told(page, "Lesson 1 of 2");
  await control(page, "Show the answer").click();
  await told(page, "Better: C3");
  await page.keyboard.press("Control+e");
  await page.getByText("All proven").waitFor();
});

test("a withdrawn search stops, and the next question is answered", async (t) => {
  const page = await open(t, {}, `${host.insecure}#/classic 15x15 line 5: h8 a1`);
  await page.keyboard.press("Control+r");
  await page.keyboard.press("Control+e");
  await page.getByText("depth").waitFor();
  // That analysis would never end by itself.
  await page.goto(`${host.insecure}#/b2 a1`);
  await control(page, "A1, O").waitFor();
  await page.keyboard.press("Control+r");
  await page.keyboard.press("Control+e");
  await page.getByText("All proven").waitFor();
});

test("where a host forbids the look at a ticket, searches still end as they should", async (t) => {
  const strict = await serve(SITE, {
    headers: { "Content-Security-Policy": "connect-src 'self'" },
  });
  t.after(strict.close);
  const page = await open(t, {}, `${strict.insecure}#/h8 a1`);
  await page.keyboard.press("Control+r");
  await page.keyboard.press("Control+e");
  await page.getByText(/depth 1[3-9]/).waitFor();
  await page.keyboard.press("Home");
  await enter(page, "a1 h8 a2 i8 a3 j8 a4 k8");
  await page.getByText("Win in 1").or(page.getByLabel("Win in 1")).first().waitFor();
});

test("today's puzzle opens from a link, is solved and is shared", async (t) => {
  const context = await profile(t);
  await context.clock.setFixedTime(new Date("2020-02-10T12:00"));
  await context.addInitScript(() => (navigator.share = async ({ text }) => (window.shared = text)));
  const page = await tab(context, `${host.insecure}#/daily`);
  for (const reply of ["Computer played", "wins"]) {
    await titled(page, "Guest");
    await page.keyboard.press("Control+h");
    await control(page, "Show the move").click();
    await enter(
      page,
      (await page.getByText(/^Hint: [A-Z]\d+$/).textContent()).slice("Hint: ".length),
    );
    await titled(page, reply);
  }
  await control(page, "Share the result").click();
  assert.match(await page.evaluate(() => window.shared), /\nhttp:.*\/some\/folder\/#\/daily$/);
});

test("the browser's language is spoken, by the coach too, until another is chosen", async (t) => {
  const page = await open(t, { locale: "de-AT" }, `${host.insecure}#/b2 b1 a1 c1`);
  assert.equal(await page.locator("html").getAttribute("lang"), "de");
  await page.keyboard.press("Control+h");
  await page.keyboard.press("Control+h");
  await told(page, "gewinnt");
  await choose(page, "Einstellungen");
  await control(page, "Русский", "radio").click();
  await titled(page, "Настройки");
  await page.reload();
  await control(page, "C3, свободно").waitFor();
});

test("the system's dark mode is followed, and a move is heard", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => {
    AudioBufferSourceNode.prototype.start = function () {
      window.loudest = Math.max(...this.buffer.getChannelData(0));
    };
  });
  const page = await tab(context, `${host.insecure}#/b2 a1`);
  assert.ok((await paintAt(control(page, "C1, empty")))[0] > 200);
  await page.emulateMedia({ colorScheme: "dark" });
  await enter(page, "c3");
  assert.ok((await paintAt(control(page, "A2, empty")))[0] < 100);
  await page.waitForFunction(() => window.loudest > 0.05);
});
