/*
 * Keeps this tab's database and the log of all tabs' changes in step. The database holds each
 * author's changes up to some serial, so one that arrives twice is applied once.
 */
import { readOutboxes, writeOutbox } from "./log.js";

/** @typedef {import("./log.js").Change} Change */

/** Each visit replays the log, so it is folded past this many characters: about fifty moves. */
const LONGEST_LOG = 75000;

export class Storage {
  /**
   * @param {import("./game.js").Game} game
   * @param {import("./log.js").Log} log
   */
  constructor(game, log) {
    this.game = game;
    this.log = log;
    this.author = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.serial = 0;
    /** @type {Map<string, number>} */
    this.serials = new Map();
    /** The number of the last entry that has been read. */
    this.position = 0;
    /** The length of the changes since the last snapshot. */
    this.length = 0;
    /** What the log may not have yet, oldest first: this tab's, and any that others left behind. */
    this.unsaved = readOutboxes();
    this.isWriting = false;
    /** A change could not be applied, so a snapshot would lose it. */
    this.hasGap = false;
    this.hasTrouble = false;
    this.tabs = new BroadcastChannel("tictactoe");
    this.tabs.onmessage = () => this.catchUp();
    // A tab in the background may have been frozen, and have missed its messages.
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.flush() : this.catchUp(),
    );
  }

  /**
   * Returns the host's function that stores a change.
   * @returns {import("./program.js").Host}
   */
  host() {
    return {
      record: (version, text, deletes) => {
        const { author, game } = this;
        this.serials.set(author, ++this.serial);
        this.unsaved.push({
          author,
          serial: this.serial,
          version,
          statements: game.program.text(text),
          deletes: !!deletes,
        });
        writeOutbox(author, this.unsavedBy(author));
        this.flush();
      },
    };
  }

  /** @param {string} author */
  unsavedBy(author) {
    return this.unsaved.filter((change) => change.author === author);
  }

  /** Fills the database with all that is stored. */
  async start() {
    await this.catchUp();
    this.flush();
  }

  /** Appends what is unsaved. One write at a time keeps the order, whichever of them fail. */
  async flush() {
    const changes = [...this.unsaved];
    if (this.isWriting || changes.length === 0) {
      return;
    }
    this.isWriting = true;
    const trouble = await this.log.append(changes).then(
      () => "",
      (error) => String(error?.name),
    );
    this.isWriting = false;
    this.report(trouble);
    if (trouble === "") {
      this.unsaved.splice(0, changes.length);
      this.clearOutboxes(changes);
      this.tabs.postMessage(null);
      this.catchUp();
      this.flush();
    }
  }

  /**
   * Takes changes that the log now has out of their outboxes. Another tab may have added to its own.
   * @param {Change[]} stored
   */
  clearOutboxes(stored) {
    new Map(stored.map(({ author, serial }) => [author, serial])).forEach((serial, author) => {
      if (author === this.author) {
        writeOutbox(author, this.unsavedBy(author));
      } else if (
        !readOutboxes().some((change) => change.author === author && change.serial > serial)
      ) {
        writeOutbox(author, []);
      }
    });
  }

  /**
   * Has the game say, once, that saving has stopped; or, for "", that it goes on again.
   * @param {string} trouble
   */
  report(trouble) {
    if (this.hasTrouble !== (trouble !== "")) {
      this.hasTrouble = !this.hasTrouble;
      this.game.send("report_storage", trouble);
    }
  }

  /** Takes in what other tabs, or earlier visits, have stored; and folds the log if that is due. */
  async catchUp() {
    const first = this.position;
    const entries = await this.log.read(first).catch(() => undefined);
    if (entries?.length === 0 && first > 0) {
      // The browser has cleared the log, which counts from the start again.
      this.position = 0;
      await this.catchUp();
      return;
    }
    entries?.filter(({ number }) => number > this.position).forEach((entry) => this.take(entry));
    // One of these would otherwise hide its author's earlier changes, which have yet to be read.
    this.unsaved.forEach((change) => change.serial === this.next(change) && this.apply(change));
    if (this.length > LONGEST_LOG && !this.hasGap) {
      this.fold();
    }
  }

  /**
   * Returns the first serial that the database lacks of a change's author.
   * @param {Change} change
   */
  next({ author }) {
    return (this.serials.get(author) ?? 0) + 1;
  }

  /** @param {import("./log.js").Entry} entry */
  take(entry) {
    this.position = entry.number;
    if ("file" in entry) {
      this.game.program.write(this.release(), entry.file);
      this.serials = entry.serials;
      this.length = 0;
      return;
    }
    this.length += entry.deletes ? Infinity : entry.statements.length;
    if (entry.serial >= this.next(entry)) {
      this.apply(entry);
    }
  }

  /** @param {Change} change */
  apply({ author, serial, version, statements }) {
    this.serials.set(author, serial);
    this.hasGap = !this.game.call("apply_change", version, statements) || this.hasGap;
    this.game.wake();
  }

  /** Has the game let go of its database, and returns the file's path. */
  release() {
    this.game.wake();
    return this.game.program.text(this.game.call("release_database"));
  }

  /** Puts a snapshot in the place of all that has been read. If that fails, the log stays. */
  fold() {
    const file = this.game.program.files.readFile(this.release());
    this.length = 0;
    this.log.fold(this.position, { file, serials: new Map(this.serials) }).catch(() => undefined);
  }
}
