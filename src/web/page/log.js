/*
 * Where changes to the game's database are kept: a log in IndexedDB, which all tabs append to.
 *
 * A browser drops the transactions of a page that is left before they have begun. So each tab also
 * has an outbox in localStorage, which is written at once, for the changes that are on their way.
 */

const NAME = "tictactoe";
const LOG = "log";
const OUTBOX = "tictactoe outbox ";

/**
 * @typedef {object} Change
 * @property {string} author The tab that made it.
 * @property {number} serial It counts that tab's changes, from 1.
 * @property {number} version Of the tables.
 * @property {string} statements
 * @property {boolean} deletes What it deletes is still in the log, which should be folded soon.
 */

/**
 * @typedef {object} Snapshot
 * @property {Uint8Array} file The whole database.
 * @property {Map<string, number>} serials The last change that it holds of each author.
 */

/** @typedef {{number: number} & (Change | Snapshot)} Entry */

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
async function connect() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () =>
    request.result.createObjectStore(LOG, { keyPath: "number", autoIncrement: true });
  const connection = await resultOf(request);
  connection.onversionchange = () => connection.close();
  return connection;
}

export class Log {
  constructor() {
    this.connecting = connect();
    this.connecting.catch(() => undefined);
  }

  /**
   * Runs a transaction. Safari can drop a connection, so after a failure it tries a new one.
   * @template Result
   * @param {IDBTransactionMode} mode
   * @param {(log: IDBObjectStore) => Result} work
   */
  async transact(mode, work) {
    const attempt = async () => {
      const transaction = (await this.connecting).transaction(LOG, mode);
      const result = work(transaction.objectStore(LOG));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        // Otherwise it would hold the other tabs up until this one had time to end it.
        transaction.commit();
      });
      return result;
    };
    return attempt().catch(() => {
      this.connecting.then((connection) => connection.close()).catch(() => undefined);
      this.connecting = connect();
      return attempt();
    });
  }

  /**
   * Returns the entries from one on.
   * @param {number} first
   * @returns {Promise<Entry[]>}
   */
  async read(first) {
    return (await this.transact("readonly", (log) => log.getAll(IDBKeyRange.lowerBound(first))))
      .result;
  }

  /**
   * Appends changes. It does not look at the log, so no other tab's change can refuse them.
   * @param {Change[]} changes
   */
  append(changes) {
    return this.transact("readwrite", (log) => changes.forEach((change) => log.add(change)));
  }

  /**
   * Puts a snapshot in the place of an entry, and of all those before it.
   * @param {number} number
   * @param {Snapshot} snapshot
   */
  fold(number, snapshot) {
    return this.transact("readwrite", (log) => {
      log.put({ number, ...snapshot });
      log.delete(IDBKeyRange.upperBound(number, true));
    });
  }
}

/**
 * Replaces a tab's outbox, if the browser lets it. The log does not depend on that.
 * @param {string} author
 * @param {Change[]} changes
 */
export function writeOutbox(author, changes) {
  try {
    if (changes.length > 0) {
      localStorage.setItem(OUTBOX + author, JSON.stringify(changes));
    } else {
      localStorage.removeItem(OUTBOX + author);
    }
  } catch {
    // It is refused, or full.
  }
}

/**
 * Returns what is in every tab's outbox. Some of it may have reached the log after all.
 * @returns {Change[]}
 */
export function readOutboxes() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(OUTBOX));
    return keys.flatMap((key) => JSON.parse(localStorage.getItem(key) ?? "[]"));
  } catch {
    return [];
  }
}
