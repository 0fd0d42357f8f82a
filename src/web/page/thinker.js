/* A Web Worker, which answers one question at a time with an instance of its own. */

/** Each look at the ticket takes a few milliseconds from the search. */
const POLL_MS = 160;

const LASTING_TICKET = URL.createObjectURL(new Blob());

/** @typedef {import("./workers.js").Question & {ticket: string}} Question */

/**
 * Tells whether the page has revoked a ticket. No message could reach a worker that is searching.
 * @param {string} ticket
 */
function isRevoked(ticket) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", ticket, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

/**
 * Returns the function by which a search finds out, very often, whether it is still wanted.
 * @param {string} ticket
 */
export function watch(ticket) {
  let isWithdrawn = false;
  // This clock is the cheapest to read. It can jump either way, which only causes a look.
  let lastPoll = Date.now();
  return () => {
    if (!isWithdrawn && Math.abs(Date.now() - lastPoll) >= POLL_MS) {
      // A host's policy can refuse every such request. The page then ends a withdrawn worker.
      isWithdrawn = isRevoked(ticket) && !isRevoked(LASTING_TICKET);
      lastPoll = Date.now();
    }
    return isWithdrawn;
  };
}

/**
 * Starts the instance, and returns the function that answers a question with it.
 * @param {import("./program.js").Kit} kit
 */
async function prepare(kit) {
  /** @type {typeof import("./program.js")} */
  const { Program } = await import(kit.wrapper);
  /** @type {import("./program.js").Host} */
  const host = {};
  const program = await Program.start(kit, host);
  let engine = 0;
  host.answer = (pointer, size, isWhole) => {
    const bytes = program.bytes(pointer, size);
    postMessage({ bytes, isWhole: !!isWhole }, { transfer: [bytes.buffer] });
  };
  return (/** @type {Question} */ { bytes, memory, language, catalogue, ticket }) => {
    program.addLanguage(language, catalogue);
    engine ||= program.call("ttt_worker_prepare", memory);
    host.isWithdrawn = watch(ticket);
    program.call("ttt_worker_answer", engine, bytes, bytes.length, language);
  };
}

onmessage = ({ data: kit }) => {
  const prepared = prepare(kit);
  onmessage = async ({ data: question }) => (await prepared)(question);
};
