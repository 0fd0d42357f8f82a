/* Fetches the site's own files. */

/**
 * Returns the bytes of a file beside this one.
 * @param {string} name
 */
export async function load(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) {
    throw new Error(`${name}: ${response.status}`);
  }
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Returns an address for a script that outlasts the connection, since workers start late.
 * @param {string} name
 */
async function keep(name) {
  return URL.createObjectURL(new Blob([await load(name)], { type: "text/javascript" }));
}

/**
 * Loads all that an instance is made from, and the fonts, without which nothing can be laid out.
 * @returns {Promise<import("./program.js").Kit>}
 */
export async function loadKit() {
  const [module, loader, wrapper, thinker] = await Promise.all([
    load("tictactoe.wasm").then((bytes) => WebAssembly.compile(bytes)),
    keep("tictactoe.js"),
    keep("program.js"),
    keep("thinker.js"),
    ...["400", "600"].map((weight) => document.fonts.load(`${weight} 1em Inter`).catch(() => [])),
  ]);
  return { module, loader, wrapper, thinker };
}
