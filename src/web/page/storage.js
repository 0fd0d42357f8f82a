/*
 * Keeps the game's database in IndexedDB, as a log of the changes that all tabs have made.
 *
 * A change is appended without a look at the log, so it is on its way before the tab can be left,
 * and no other tab's change can refuse it. Now and then a snapshot of the whole database takes the
 * place of an entry, and of all those before it.
 */

const NAME = "tictactoe";
const LOG = "log";
const LONGEST_LOG = 48;

/**
 * @typedef {object} Change
 * @property {string} author The tab that made it.
 * @property {number} version Of the tables.
 * @property {string} statements
 * @property {boolean} deletes What it deletes is still in the log, which should be folded soon.
 */

/** @typedef {{number: number} & (Change | {snapshot: Uint8Array})} Entry */

/**
 * Waits for a request's result.
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Opens the log. */
export async function connect() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () =>
    request.result.createObjectStore(LOG, { keyPath: "number", autoIncrement: true });
  const connection = await resultOf(request);
  connection.onversionchange = () => connection.close();
  return connection;
}

export class Storage {
  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
    /** @type {IDBDatabase | undefined} */
    this.connection = undefined;
    this.author = crypto.getRandomValues(new Uint32Array(2)).join();
    this.tabs = new BroadcastChannel(NAME);
    /** The number of the last entry that the database holds. */
    this.position = 0;
    /** How many entries it holds since the last snapshot; past the limit if one was a deletion. */
    this.length = 0;
    /** An entry could not be applied, so a snapshot would lose it. */
    this.hasGap = false;
    this.hasTrouble = false;
    /** @type {Change[]} This tab's changes that the log may not have yet, oldest first. */
    this.unsaved = [];
    /** @type {Change[]} Those of them that are not on their way either. */
    this.waiting = [];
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
        const change = {
          author: this.author,
          version,
          statements: this.game.program.text(text),
          deletes: !!deletes,
        };
        this.unsaved.push(change);
        this.waiting.push(change);
        this.flush();
      },
    };
  }

  /**
   * Takes a connection into use, and reads the log.
   * @param {Promise<IDBDatabase>} connecting
   */
  async start(connecting) {
    this.connection = await connecting.catch(() => undefined);
    await this.catchUp();
  }

  /** Sends off all that is waiting. Safari can drop a connection, so a failure gets a new one. */
  async flush() {
    if (this.waiting.length === 0) {
      return;
    }
    try {
      await this.append().catch(async () => {
        this.connection?.close();
        this.connection = await connect();
        await this.append();
      });
    } catch (error) {
      this.report(error instanceof DOMException ? error.name : "UnknownError");
      return;
    }
    this.report(this.waiting.length === 0 ? "" : undefined);
    this.tabs.postMessage(null);
    await this.catchUp();
  }

  /** Appends what is waiting in one transaction, which begins and commits before this returns. */
  async append() {
    const changes = this.waiting.splice(0);
    try {
      const transaction = /** @type {IDBDatabase} */ (this.connection).transaction(
        LOG,
        "readwrite",
      );
      changes.forEach((change) => transaction.objectStore(LOG).add(change));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        transaction.commit();
      });
      this.unsaved = this.unsaved.filter((change) => !changes.includes(change));
    } catch (error) {
      this.waiting = this.unsaved.filter(
        (change) => changes.includes(change) || this.waiting.includes(change),
      );
      throw error;
    }
  }

  /**
   * Has the game say, once, that saving has stopped; or, for "", that it goes on again.
   * @param {string} [trouble]
   */
  report(trouble) {
    if (trouble !== undefined && this.hasTrouble !== (trouble !== "")) {
      this.hasTrouble = !this.hasTrouble;
      this.game.send("report_storage", trouble);
    }
  }

  /** Reads the entries from the last known one on. It is undefined if the log cannot be read. */
  async read() {
    try {
      const log = this.connection?.transaction(LOG).objectStore(LOG);
      return (
        log &&
        /** @type {Entry[]} */ (await resultOf(log.getAll(IDBKeyRange.lowerBound(this.position))))
      );
    } catch {
      return undefined;
    }
  }

  /** Takes in what other tabs, or earlier visits, have stored; and folds the log if that is due. */
  async catchUp() {
    const entries = await this.read();
    if (entries?.length === 0 && this.position > 0) {
      // The browser has cleared the log, which counts from the start again.
      this.position = 0;
      await this.catchUp();
    } else if (entries) {
      this.apply(entries.filter((entry) => entry.number > this.position));
      if (this.length > LONGEST_LOG && this.unsaved.length === 0 && !this.hasGap) {
        this.fold();
      }
    }
  }

  /**
   * Brings the database up to the last of some entries.
   * @param {Entry[]} entries
   */
  apply(entries) {
    let isReplaced = false;
    for (const entry of entries) {
      this.position = entry.number;
      if ("snapshot" in entry) {
        this.game.program.write(this.release(), entry.snapshot);
        this.length = 0;
        isReplaced = true;
      } else {
        this.length += entry.deletes ? LONGEST_LOG + 1 : 1;
        if (isReplaced || entry.author !== this.author) {
          this.replay(entry);
        }
      }
    }
    if (isReplaced) {
      this.unsaved.forEach((change) => this.replay(change));
    }
  }

  /** @param {Change} change */
  replay({ version, statements }) {
    this.hasGap = !this.game.call("apply_change", version, statements) || this.hasGap;
    this.game.wake();
  }

  /** Has the game let go of its database, and returns the file's path. */
  release() {
    this.game.wake();
    return this.game.program.text(this.game.call("release_database"));
  }

  /** Puts a snapshot in the place of all that the database holds. If that fails, the log stays. */
  fold() {
    this.length = 0;
    try {
      const snapshot = this.game.program.files.readFile(this.release());
      const log = this.connection?.transaction(LOG, "readwrite").objectStore(LOG);
      log?.put({ number: this.position, snapshot });
      log?.delete(IDBKeyRange.upperBound(this.position, true));
    } catch (error) {
      console.warn(error);
    }
  }
}
