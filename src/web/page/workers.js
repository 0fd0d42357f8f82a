/* Carries the session's questions to Web Workers, and their answers back. */

/**
 * @typedef {object} Question
 * @property {Uint8Array} bytes
 * @property {number} memory For the engine.
 * @property {string} language
 * @property {Uint8Array} [catalogue] That language's.
 */

/** Each takes 20 to 30 MB, so past this many the idle ones are ended, and start again when asked. */
const MOST_KEPT = 2;

/** A worker that has not stopped by then is replaced. */
const STOP_PATIENCE_MS = 2000;

/** One Web Worker. It is sent a question only once it has done with the last. */
class Thinker {
  /**
   * @param {import("./program.js").Kit} kit
   * @param {(bytes: Uint8Array, isWhole: boolean) => void} receive
   * @param {() => void} rest Is called when it has no more to do.
   */
  constructor(kit, receive, rest) {
    this.receive = receive;
    this.rest = rest;
    /** @type {Question | undefined} */
    this.next = undefined;
    this.isRunning = false;
    /** An address that lasts as long as the running question is wanted. The worker tries it. */
    this.ticket = "";
    this.timer = 0;
    this.kit = kit;
    this.worker = this.start();
  }

  /** Returns a new Web Worker. */
  start() {
    const worker = new Worker(this.kit.thinker, { type: "module" });
    worker.onmessage = ({ data }) => this.takeAnswer(data);
    worker.postMessage(this.kit);
    return worker;
  }

  /** Ends it, and whatever it is doing. That alone would not stop a search at once. */
  end() {
    URL.revokeObjectURL(this.ticket);
    clearTimeout(this.timer);
    this.worker.onmessage = null;
    this.worker.terminate();
  }

  /** @param {Question} question */
  ask(question) {
    this.withdraw();
    this.next = question;
    this.sendNext();
  }

  /** Withdraws the question that is running, and the one that waits. */
  withdraw() {
    URL.revokeObjectURL(this.ticket);
    this.ticket = "";
    this.next = undefined;
    if (this.isRunning) {
      this.timer ||= setTimeout(() => {
        this.end();
        this.worker = this.start();
        this.finish();
      }, STOP_PATIENCE_MS);
    }
  }

  /** Sends the question that waits, if the worker is free. */
  sendNext() {
    if (this.next && !this.isRunning) {
      this.ticket = URL.createObjectURL(new Blob());
      this.worker.postMessage({ ...this.next, ticket: this.ticket });
      this.isRunning = true;
      this.next = undefined;
    }
  }

  /** @param {{bytes: Uint8Array, isWhole: boolean}} answer */
  takeAnswer({ bytes, isWhole }) {
    if (this.ticket !== "") {
      this.receive(bytes, isWhole);
    }
    if (isWhole) {
      this.finish();
    }
  }

  /** Goes on to the next question, if there is one. */
  finish() {
    URL.revokeObjectURL(this.ticket);
    clearTimeout(this.timer);
    this.timer = 0;
    this.isRunning = false;
    this.sendNext();
    this.rest();
  }
}

/**
 * Returns the host's functions for the session's workers. Each starts with its first question.
 * @param {import("./program.js").Program} program
 * @param {import("./program.js").Kit} kit
 * @param {Map<string, Uint8Array>} catalogues
 * @returns {import("./program.js").Host}
 */
export function workers(program, kit, catalogues) {
  /** @type {Map<number, Thinker>} The one that was asked last comes last. */
  const thinkers = new Map();
  /** @param {number} worker */
  const dismiss = (worker) => {
    thinkers.get(worker)?.end();
    thinkers.delete(worker);
  };
  const trim = () =>
    thinkers.forEach(
      ({ isRunning }, worker) => thinkers.size > MOST_KEPT && !isRunning && dismiss(worker),
    );
  /** @type {(worker: number) => Thinker} */
  const start = (worker) =>
    new Thinker(
      kit,
      (bytes, isWhole) => program.call("ttt_worker_receive", worker, bytes, bytes.length, isWhole),
      trim,
    );
  return {
    ask(worker, memory, code, pointer, size) {
      const thinker = thinkers.get(worker) ?? start(worker);
      const language = program.text(code);
      thinkers.delete(worker);
      thinkers.set(worker, thinker);
      thinker.ask({
        bytes: program.bytes(pointer, size),
        memory,
        language,
        catalogue: catalogues.get(language),
      });
      trim();
    },
    withdraw: (worker) => thinkers.get(worker)?.withdraw(),
    dismiss,
  };
}
