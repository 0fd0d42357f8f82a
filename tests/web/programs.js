/* The native programs that the page plays with: the server, and the window on a private desktop. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";
import { DESKTOP, SITE } from "./support.js";

const PATIENCE_MS = 60000;
const XWD_COLOR_BYTES = 12;

/** Returns the first true value that `look` gives. */
export async function waitFor(look, what) {
  const deadline = Date.now() + PATIENCE_MS;
  let found = await look();
  while (!found && Date.now() < deadline) {
    await pause(20);
    found = await look();
  }
  if (!found) {
    throw new Error(`Waited in vain for ${what}.`);
  }
  return found;
}

/** Ends a program, and waits until it has gone. */
async function end(child, signal) {
  if (child.kill(signal)) {
    await once(child, "exit");
  }
}

/** Returns a new home folder, and ways to run programs in it. All of that ends with the test. */
async function machine(test) {
  const home = await mkdtemp(join(tmpdir(), "tictactoe-home-"));
  const env = { HOME: home, PATH: process.env.PATH, LANG: "C.UTF-8" };
  const children = [];
  test.after(async () => {
    for (const child of children.reverse()) {
      await end(child, "SIGTERM");
    }
    await rm(home, { recursive: true, maxRetries: 5 });
  });
  const start = (program, options) => {
    children.push(spawn(program, options, { env, stdio: ["ignore", "pipe", "inherit"] }));
    return children.at(-1);
  };
  // A tool that fails has found nothing.
  const run = (program, options) =>
    promisify(execFile)(program, options, { env }).then(
      ({ stdout }) => stdout.trim(),
      () => "",
    );
  return { home, env, start, run };
}

/** Returns the first line that a program prints. */
async function firstLine(child) {
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return (await lines.next()).value;
}

/** Starts tictactoe-server with the page. Its `address` is an insecure origin. */
export async function startServer(test) {
  const { home, start } = await machine(test);
  const listen = async (port) => {
    const options = ["--listen", `127.0.0.1:${port}`, "--data", home, "--page", SITE];
    const child = start(`${DESKTOP}-server`, [...options, "--connections", "100"]);
    return { child, port: (await firstLine(child)).match(/:(\d+)\/$/)[1] };
  };
  let running = await listen(0);
  return {
    address: `http://home.test:${running.port}/`,
    secure: `http://127.0.0.1:${running.port}/`,
    kill: () => end(running.child, "SIGKILL"),
    restart: async () => (running = await listen(running.port)),
  };
}

/** Turns Xvfb's picture of its screen into a grey one, as a PGM file. */
function greyPicture(dump) {
  const [start, width, height, colors] = [0, 4, 5, 19].map((field) => dump.readUInt32BE(4 * field));
  const pixels = dump.subarray(start + colors * XWD_COLOR_BYTES);
  const greens = Uint8Array.from({ length: width * height }, (_, at) => pixels[4 * at + 1]);
  return Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), greens]);
}

/** Starts the desktop game in a window under Xvfb, and gives it the keyboard. */
export async function startWindow(test, options) {
  const { home, env, start, run } = await machine(test);
  const screen = `-displayfd 1 -noreset -nolisten tcp -screen 0 1024x768x24`;
  env.DISPLAY = `:${await firstLine(start("Xvfb", [...screen.split(" "), "-fbdir", home]))}`;
  env.DBUS_SESSION_BUS_ADDRESS = "disabled:";
  env.SDL_AUDIODRIVER = "dummy";
  start(DESKTOP, options);
  const xdotool = (...words) => run("xdotool", words);
  const find = () => xdotool("search", "--onlyvisible", "--name", "Tic-Tac-Toe$");
  const id = await waitFor(find, "the window");
  await xdotool("windowfocus", "--sync", id);
  const scan = async () => {
    const picture = join(home, "screen.pgm");
    await writeFile(picture, greyPicture(await readFile(join(home, "Xvfb_screen0"))));
    return run("zbarimg", ["--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqr.enable", picture]);
  };
  return {
    readCode: () => waitFor(scan, "a QR code"),
    enter: (text) => xdotool("type", "--delay", "2", `${text}\r`),
    titled: (words) =>
      waitFor(async () => (await xdotool("getwindowname", id)).includes(words), `“${words}”`),
    scores: () => run(DESKTOP, ["--scores"]),
  };
}
