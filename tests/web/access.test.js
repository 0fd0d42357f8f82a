/* For everybody: the accessibility tree alone, axe-core, and browsers that cannot run the game. */
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  audit,
  choose,
  control,
  enter,
  host,
  open,
  profile,
  startGame,
  titled,
  told,
} from "./support.js";

test("a whole game is played through the accessibility tree alone", async (t) => {
  const page = await open(t, { viewport: { width: 640, height: 360 } });
  const press = (name, role) => control(page, name, role).evaluate((element) => element.click());
  await press(/continue/);
  await press("Five in a row", "radio");
  await press("A friend", "radio");
  await control(page, "Your name", "textbox").fill("Ada");
  await control(page, "Your friend’s name", "textbox").fill("Bo");
  await press("Start");
  for (const cell of ["A1", "A2", "B1", "B2", "C1", "C2", "D1"]) {
    await press(`${cell}, empty`);
  }
  await told(page, "Ada played D1. Bo (O) to move");
  await control(page, "O15, empty").focus();
  await page.keyboard.press("Enter");
  await press("E1, empty");
  await told(page, "Ada played E1. Ada wins");
  await press("Menu");
  // This one is out of sight.
  await press("Help");
  await titled(page, "Help");
});

for (const [name, device] of Object.entries({ phone: PHONE, desktop: {} })) {
  test(`axe-core finds nothing on any screen of a ${name}`, async (t) => {
    const page = await open(t, { ...device, deviceScaleFactor: 1 });
    await audit(page);
    await startGame(page, ["A friend"], "Ada Bo");
    await audit(page);
    await enter(page, "b2 b1 a1 c1 c3");
    await audit(page);
    await page.keyboard.press("Control+r");
    await told(page, "Lesson 1 of 2");
    await audit(page);
    await control(page, "Find a better move").click();
    await audit(page);
    await control(page, "Show the answer").click();
    await audit(page);
    await control(page, "Every move").click();
    await told(page, "Review: 4. Bo played C1");
    await audit(page);
    await page.keyboard.press("F10");
    await audit(page);
    await page.keyboard.press("Escape");
    for (const line of [
      "Save the game",
      "Paste a game",
      "Puzzles",
      "Progress",
      "What to practise",
      "Past games",
      "Scores",
      "Settings",
      "Help",
      "New game",
    ]) {
      await choose(page, line);
      await audit(page);
    }
    await control(page, "More", "radio").click();
    await audit(page);
  });
}

test("a browser without WebAssembly, or without JavaScript, gets a sentence", async (t) => {
  for (const javaScriptEnabled of [true, false]) {
    const context = await profile(t, { javaScriptEnabled });
    await context.addInitScript(() => delete window.WebAssembly);
    const page = await context.newPage();
    await page.goto(host.insecure);
    assert.ok(await page.getByText("This game needs JavaScript and WebAssembly.").isVisible());
    assert.ok(await page.getByText("Dieses Spiel braucht").isVisible());
  }
});
