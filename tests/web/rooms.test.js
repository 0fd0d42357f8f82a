/* Two devices: with the window, through tictactoe-server, and over a line that fails. */
import assert from "node:assert/strict";
import { join as joinPath } from "node:path";
import { test } from "node:test";
import { startServer, startWindow, waitFor } from "./programs.js";
import {
  PHONE,
  SITE,
  audit,
  control,
  enter,
  host,
  open,
  pastGames,
  profile,
  tab,
  titled,
  told,
} from "./support.js";

const ROOM = "0123456789abcdef".repeat(2);

/** Few pixels, and no animation, leave the processor to the tests. */
const PLAIN_PHONE = { ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" };

/** Presses a control as a screen reader does. */
function press(page, name, role) {
  return control(page, name, role).dispatchEvent("click");
}

/** Waits until a page shows some words. */
function shows(page, words) {
  return page.getByRole("paragraph").filter({ hasText: words }).first().waitFor();
}

/** Opens a server's page in a new tab, and waits until it has heard that it can invite. */
async function visit(context, address) {
  const [answer, page] = await Promise.all([
    context.waitForEvent("response", (response) => response.url().endsWith("/rooms.json")),
    tab(context, address),
  ]);
  await answer.finished();
  return page;
}

/** Has Ada invite from the splash, with a clock if one is named. Returns the link. */
async function invite(page, clock) {
  await press(page, /continue/);
  await control(page, "Your name", "textbox").fill("Ada");
  if (clock) {
    await press(page, "Options");
    await press(page, clock, "radio");
    await page.keyboard.press("Escape");
  }
  await press(page, "Invite");
  return page.getByText(/#join=/).textContent();
}

/** Opens a link in a new tab, and gives a name by keyboard. */
async function join(context, link, name) {
  const page = await tab(context, link);
  await enter(page, name);
  await titled(page, "to move");
  return page;
}

/** Plays a cell on one page, and waits until it and the others show that. */
async function play(cell, page, ...others) {
  await press(page, `${cell}, empty`);
  await Promise.all([page, ...others].map((each) => titled(each, `played ${cell}`)));
}

/** Makes a page hidden or visible. A headless browser hides none, so this stops its frames too. */
function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    window.realFrames ??= window.requestAnimationFrame;
    window.requestAnimationFrame = value ? () => 1 : window.realFrames;
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

test("the window invites, and a phone that reads its QR code plays a whole game", async (t) => {
  const desktop = await startWindow(t, ["--invite", "--name", "Ada", "--listen", "127.0.0.1:0"]);
  const link = await desktop.readCode();
  assert.match(link, /^http:\/\/127\.0\.0\.1:\d+\/#join=[0-9a-f]{32}$/);
  const phone = await open(t, PLAIN_PHONE, link);
  assert.equal(await phone.locator("input:focus").getAttribute("aria-label"), "Your name");
  await enter(phone, "Bo");
  await desktop.titled("Ada (X) to move");
  for (const [cross, nought] of [
    ["A1", "B2"],
    ["B1", "C1"],
    ["C3", "A3"],
  ]) {
    await desktop.enter(cross);
    await titled(phone, `Ada played ${cross}. Bo (O) to move`);
    await control(phone, `${nought}, empty`).tap();
    await desktop.titled(`Bo played ${nought}`);
  }
  await Promise.all([desktop.titled("Bo wins"), titled(phone, "Bo wins")]);
  assert.match(await desktop.scores(), /Bo +1 win/);
});

test("a server's page invites to a game with a clock, and a third browser watches", async (t) => {
  const server = await startServer(t);
  const ada = await visit(await profile(t, PLAIN_PHONE), `${server.address}index.html?from=chat`);
  const link = await invite(ada, "10+5");
  assert.ok(link.startsWith(`${server.address}#join=`));
  await audit(ada);
  const bo = await open(t, PLAIN_PHONE, link);
  await audit(bo);
  await control(bo, "Your name", "textbox").fill("<b>Bo</b>");
  await press(bo, "Join");
  await bo.locator("[aria-invalid]").waitFor();
  await control(bo, "Your name", "textbox").fill("Bo");
  await press(bo, "Join");
  await told(ada, "Bo has joined.");
  await play("A1", ada, bo);
  const cy = await join(await profile(t, PLAIN_PHONE), link, "Cy");
  await press(cy, "C3, empty");
  await told(cy, "watching");
  await play("A2", bo, ada, cy);
  await bo
    .getByText(/\b(9:[0-5]\d|10:0\d)\b/)
    .first()
    .waitFor();
  await audit(bo);
  await play("B1", ada, bo);
  await play("B2", bo, ada);
  await play("C1", ada, bo, cy);
  await control(cy, "C3, empty").waitFor();
  for (const page of [ada, bo]) {
    assert.deepEqual(await pastGames(page.context(), server.address), ["Ada against Bo: Ada wins"]);
  }
});

test("two tabs of one browser keep a seat each through reloads, and play while hidden", async (t) => {
  const server = await startServer(t);
  const context = await profile(t, PLAIN_PHONE);
  const ada = await visit(context, server.secure);
  const link = await invite(ada);
  await ada.waitForFunction(() => navigator.serviceWorker.controller);
  await ada.reload();
  await shows(ada, link);
  const bo = await tab(context, server.secure);
  await bo.goto(link);
  await titled(bo, "Join a game");
  await enter(bo, "Bo");
  await told(ada, "Bo has joined.");
  await play("B2", ada, bo);
  await Promise.all([ada.reload(), bo.reload()]);
  await Promise.all([titled(ada, "played B2"), titled(bo, "played B2")]);
  await setHidden(ada, true);
  await play("A1", bo, ada);
  await setHidden(ada, false);
  await play("C3", ada, bo);
  assert.deepEqual(await pastGames(context, server.secure), ["Ada against Bo: On two devices"]);
});

test("a hidden tab goes on saying hello", async (t) => {
  const server = await startServer(t);
  const context = await profile(t, PLAIN_PHONE);
  await context.clock.install();
  const page = await visit(context, server.address);
  let hellos = 0;
  page.on("websocket", (socket) => socket.on("framesent", () => hellos++));
  await invite(page);
  await setHidden(page, true);
  const wanted = hellos + 3;
  await waitFor(() => context.clock.fastForward(1000).then(() => hellos >= wanted), "hellos");
});

test("a game outlasts a closed tab, a lost line, a frozen page and a killed server", async (t) => {
  const server = await startServer(t);
  const ada = await visit(await profile(t, PLAIN_PHONE), server.address);
  const link = await invite(ada);
  const phone = await profile(t, PLAIN_PHONE);
  await (await join(phone, link, "Bo")).close();
  await told(ada, "Bo is away.");
  await play("A1", ada);
  const bo = await tab(phone, link);
  await titled(bo, "Ada played A1");

  await phone.setOffline(true);
  await told(bo, "Reconnecting…");
  await press(bo, "A2, empty");
  await phone.setOffline(false);
  await titled(ada, "Bo played A2");

  const devtools = await phone.newCDPSession(bo);
  await devtools.send("Page.setWebLifecycleState", { state: "frozen" });
  await play("B1", ada);
  await devtools.send("Page.setWebLifecycleState", { state: "active" });
  await titled(bo, "Ada played B1");

  await play("B2", bo, ada);
  await server.kill();
  await told(ada, "Reconnecting…");
  await press(ada, "C1, empty");
  await server.restart();
  await Promise.all([titled(ada, "Ada wins"), titled(bo, "Ada wins")]);
});

test("a seat is stored before the server hears of it", async (t) => {
  const context = await profile(t, PLAIN_PHONE);
  await context.addInitScript(() => {
    window.WebSocket = class {
      constructor() {
        window.storedFirst ??= Object.values(localStorage).join();
      }
      close() {}
    };
  });
  const page = await tab(context, `${host.insecure}#join=${ROOM}`);
  await enter(page, "Bo");
  const stored = await (await page.waitForFunction(() => window.storedFirst)).jsonValue();
  assert.match(stored, new RegExp(`INTO seats.*${ROOM}`));
});

test("a message that is binary, or too long, closes the socket", async (t) => {
  const context = await profile(t, PLAIN_PHONE);
  const messages = [Buffer.from("{}"), "é".repeat(8193)];
  let closed = 0;
  await context.routeWebSocket(/socket/, (socket) => {
    socket.onClose(() => closed++);
    socket.onMessage(() => socket.send(messages[closed % messages.length]));
  });
  const page = await tab(context, `${host.insecure}#join=${ROOM}`);
  await enter(page, "Bo");
  // Had the game been handed either, it would say that the server makes no sense.
  await told(page, "No game answers at home.test");
  await waitFor(() => closed >= messages.length, "both sockets to close");
});

test("a static site cannot invite, asks before it connects, and says what https forbids", async (t) => {
  const context = await profile(t, { ...PLAIN_PHONE, serviceWorkers: "block" });
  const { host: name } = new URL(host.insecure);
  await context.route(`https://${name}/**`, (route) =>
    route.fulfill({ path: joinPath(SITE, new URL(route.request().url()).pathname) }),
  );
  const page = await tab(context, `https://${name}/index.html`);
  await press(page, /continue/);
  await press(page, "Invite");
  await told(page, "This site cannot make invitations.");
  await page.goto(`https://${name}/index.html#/room/Bo/${host.insecure}#join=${ROOM}`);
  await shows(page, `You are invited to a game at ${name}.`);
  await press(page, "Join");
  await told(page, "The browser does not let this page reach that game.");
});

test("a clock at one device stands while its page is hidden, and is stored", async (t) => {
  const context = await profile(t, PLAIN_PHONE);
  await context.clock.install();
  const page = await tab(context);
  await press(page, /continue/);
  await press(page, "Options");
  await press(page, "10+5", "radio");
  await page.keyboard.press("Escape");
  await press(page, "A friend", "radio");
  await control(page, "Your name", "textbox").fill("Ada");
  await control(page, "Your friend’s name", "textbox").fill("Bo");
  await press(page, "Start");
  await enter(page, "b2 a1");
  await context.clock.fastForward("04:10");
  await setHidden(page, true);
  await context.clock.fastForward("30:00");
  await setHidden(page, false);
  await context.clock.fastForward("02:00");
  await page.reload();
  await titled(page, "Ada (X) to move");
  await page.getByText(/\b3:[0-5]\d\b/).waitFor();
});
