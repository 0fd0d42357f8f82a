/* Lends the game the browser's knowledge of character sets, for the files that it opens. */

/**
 * Returns the host's function that turns bytes into UTF-8.
 * @param {import("./program.js").Program} program
 * @returns {import("./program.js").Host}
 */
export function decoding(program) {
  return {
    decode(label, isStrict, pointer, size, textPointer, room) {
      try {
        const decoder = new TextDecoder(program.text(label), {
          fatal: !!isStrict,
          ignoreBOM: true,
        });
        return program.put(decoder.decode(program.bytes(pointer, size)), textPointer, room);
      } catch {
        return -1;
      }
    },
  };
}
