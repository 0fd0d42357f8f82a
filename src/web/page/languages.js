/* The catalogues of translations, each of which is fetched when it is first wanted. */
import { load } from "./load.js";

export class Languages {
  /** @param {string[]} codes Those that have a catalogue. */
  constructor(codes) {
    this.codes = codes;
    /** @type {Map<string, Uint8Array>} */
    this.catalogues = new Map();
    /** @type {Map<string, Promise<unknown>>} */
    this.fetches = new Map();
    const wanted = navigator.languages.map((tag) => tag.split("-")[0]);
    /** The first of the browser's languages that the game speaks. */
    this.preferred = wanted.find((code) => code === "en" || codes.includes(code)) ?? "en";
  }

  /**
   * Tells whether a language is at hand. If it is not, this fetches it, and calls back.
   * @param {string} code
   * @param {() => void} arrive
   */
  has(code, arrive) {
    const isMissing = this.codes.includes(code) && !this.catalogues.has(code);
    if (isMissing && !this.fetches.has(code)) {
      const fetched = load(`${code}.mo`).then((bytes) => this.catalogues.set(code, bytes));
      // After a failure, the next frame tries again.
      this.fetches.set(
        code,
        fetched.then(arrive, () => this.fetches.delete(code)),
      );
    }
    return !isMissing;
  }

  /**
   * Returns the host's function that makes a language ready.
   * @param {import("./game.js").Game} game
   * @returns {import("./program.js").Host}
   */
  host(game) {
    return {
      hasLanguage: (pointer) => {
        const code = game.program.text(pointer);
        game.program.addLanguage(code, this.catalogues.get(code));
        return this.has(code, () => game.wake());
      },
    };
  }
}
