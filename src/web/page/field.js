/* Text fields. An unseen <input> takes what any keyboard types, and the game draws its text. */

/**
 * Returns how many bytes of UTF-8 a text has before a place.
 * @param {string} text
 * @param {number} place
 */
function bytesBefore(text, place) {
  return new TextEncoder().encode(text.slice(0, place)).length;
}

/**
 * Returns the place in a text that has so many bytes of UTF-8 before it.
 * @param {string} text
 * @param {number} bytes
 */
function placeAfter(text, bytes) {
  return new TextDecoder().decode(new TextEncoder().encode(text).slice(0, bytes)).length;
}

/**
 * Returns an input's anchor and caret, in bytes.
 * @param {HTMLInputElement} input
 */
function selectionOf(input) {
  const ends = [input.selectionStart, input.selectionEnd].map((end) =>
    bytesBefore(input.value, end ?? 0),
  );
  return input.selectionDirection === "backward" ? ends.reverse() : ends;
}

/**
 * Gives an input the game's text, and its selection if that has changed since the `last` node.
 * @param {HTMLInputElement} input
 * @param {import("./outline.js").Node} node
 * @param {import("./outline.js").Node} [last]
 */
export function showField(input, node, last) {
  // Any change would break off the word that an input method is composing.
  if (input.dataset.composing) {
    return;
  }
  if (input.value !== node.detail) {
    input.value = node.detail;
  }
  const wanted = String(node.selection);
  const isNew = wanted !== String(last?.selection) && wanted !== String(selectionOf(input));
  if (isNew && input === document.activeElement) {
    const [anchor, caret] = node.selection.map((bytes) => placeAfter(node.detail, bytes));
    const direction = caret < anchor ? "backward" : "forward";
    input.setSelectionRange(Math.min(anchor, caret), Math.max(anchor, caret), direction);
  }
}

/**
 * Tells the game what is typed and selected in its fields.
 * @param {import("./game.js").Game} game
 * @param {import("./outline.js").Outline} outline
 */
export function followFields(game, outline) {
  /** @type {(type: string, act: (input: HTMLInputElement) => void) => void} */
  const listen = (type, act) =>
    document.addEventListener(type, () => {
      const { element } = outline.focused ?? {};
      if (element instanceof HTMLInputElement && element === document.activeElement) {
        act(element);
      }
    });
  const select = (/** @type {HTMLInputElement} */ input) =>
    game.send("select", ...selectionOf(input).reverse());
  const settle = (/** @type {HTMLInputElement} */ input) =>
    outline.focused && showField(input, outline.focused.node);
  listen("compositionstart", (input) => (input.dataset.composing = "yes"));
  document.addEventListener("compositionend", ({ target }) => {
    delete (/** @type {HTMLElement} */ (target).dataset.composing);
  });
  listen("selectionchange", (input) => {
    if (String(selectionOf(input)) !== String(outline.focused?.node.selection)) {
      select(input);
    }
  });
  listen("input", (input) => {
    game.call("edit", input.value);
    select(input);
    // The game may have refused the text, and then its outline has not changed.
    settle(input);
  });
}
