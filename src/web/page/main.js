/* Loads the game, joins it to the page, and starts it. */
import { measuring, painting } from "./canvas.js";
import { decoding } from "./charsets.js";
import { exchange } from "./exchange.js";
import { followFields } from "./field.js";
import { Game } from "./game.js";
import { Input } from "./input.js";
import { Languages } from "./languages.js";
import { loadKit } from "./load.js";
import { Log } from "./log.js";
import { Outline } from "./outline.js";
import { Program } from "./program.js";
import { watchHost } from "./rooms.js";
import { Socket } from "./socket.js";
import { Storage } from "./storage.js";
import { Tab } from "./tab.js";
import { voice } from "./voice.js";
import { workers } from "./workers.js";

/** Storage that has not answered by then is taken in once it does. */
const STORAGE_PATIENCE_MS = 4000;

/**
 * Returns an element of index.html.
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new TypeError(id);
  }
  return found;
}

/** Starts the game. */
export async function start() {
  const log = new Log();
  const stage = element("stage", HTMLElement);
  const languages = new Languages((stage.dataset.languages ?? "").split(" "));
  const kit = await loadKit();
  /** @type {import("./program.js").Host} */
  const host = {
    random: () => crypto.getRandomValues(new Uint32Array(1))[0],
    usesCommandKey: () => /^(Mac|iP)/.test(navigator.platform),
  };
  const program = await Program.start(kit, host, { LANGUAGE: languages.preferred });
  const game = new Game(program, stage);
  const outline = new Outline(element("outline", HTMLElement));
  const storage = new Storage(game, log);
  const tab = new Tab(game);
  Object.assign(
    host,
    { wake: () => game.wake() },
    measuring(program),
    decoding(program),
    painting(game, element("picture", HTMLCanvasElement)),
    voice(program, element("log", HTMLElement)),
    exchange(game, element("picker", HTMLInputElement)),
    workers(program, kit, languages.catalogues),
    languages.host(game),
    outline.host(program),
    new Socket(game).host(),
    storage.host(),
    tab.host(),
  );
  await new Promise((resolve) => {
    const timer = setTimeout(resolve, STORAGE_PATIENCE_MS);
    storage.start().then(() => resolve(clearTimeout(timer)));
  });
  if (!game.call("start")) {
    throw new Error("ttt_page_start");
  }
  watchHost(() => game.call("allow_invitations"));
  await Promise.all(languages.fetches.values());
  tab.start();
  new Input(game, outline).listen();
  followFields(game, outline);
  game.show();
  navigator.serviceWorker?.register("offline.js").catch(() => undefined);
}
