/* Keeps an unseen element over each control and text, for screen readers, keyboards and scrolling. */
import { showField } from "./field.js";

/**
 * A node of the game's outline. Its lengths are in CSS pixels.
 * @typedef {object} Node
 * @property {string} role
 * @property {number} id
 * @property {number} hash
 * @property {number} parent
 * @property {number} control
 * @property {string} name
 * @property {string} detail
 * @property {number[]} box Its left, top, width and height.
 * @property {number} offset
 * @property {number} extent
 * @property {boolean} isFocused
 * @property {boolean} isChosen
 * @property {boolean} isWrong
 * @property {number[]} selection A field's anchor and caret, in bytes.
 */

/** @typedef {{element: HTMLElement, node: Node, last?: Node}} Item */

/** @type {Record<string, string | undefined>} */
const TAGS = { text: "p", heading: "h2", textbox: "input" };

/** @type {Record<string, string | undefined>} */
const CHOSEN_STATES = { radio: "aria-checked", option: "aria-selected" };

/**
 * Makes the element for a node.
 * @param {Node} node
 */
function create(node) {
  const element = document.createElement(TAGS[node.role] ?? "div");
  if (node.role === "view") {
    element.className = "view";
  } else if (node.role === "textbox") {
    Object.assign(element, { type: "text", autocomplete: "off", spellcheck: false });
    element.setAttribute("autocorrect", "off");
  } else if (!TAGS[node.role]) {
    element.setAttribute("role", node.role);
    element.tabIndex = 0;
  }
  return element;
}

/**
 * Sets an attribute, or for an empty value removes it.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string} value
 */
function setAttribute(element, name, value) {
  if (value === "") {
    element.removeAttribute(name);
  } else if (element.getAttribute(name) !== value) {
    element.setAttribute(name, value);
  }
}

/**
 * Gives an element its node's words and state.
 * @param {Item} item
 */
function describe({ element, node, last }) {
  const state = CHOSEN_STATES[node.role];
  if (node.role === "text" || node.role === "heading") {
    if (node.name !== last?.name) {
      element.textContent = node.name;
    }
    return;
  }
  setAttribute(element, "aria-label", node.name);
  if (element instanceof HTMLInputElement) {
    setAttribute(element, "aria-invalid", node.isWrong ? "true" : "");
    showField(element, node, last);
  } else {
    setAttribute(element, "aria-description", node.detail);
  }
  if (state) {
    setAttribute(element, state, String(node.isChosen));
  }
}

/**
 * Lays an element where its node is drawn.
 * @param {Item} item
 * @param {Node | undefined} parent
 */
function place({ element, node }, parent) {
  const [x, y, width, height] = node.box;
  const left = x - (parent?.box[0] ?? 0);
  const top = y - (parent?.box[1] ?? 0) + (parent?.offset ?? 0);
  const scrolls = node.extent > height + 1;
  const extent = scrolls ? `--extent:${node.extent}px;overflow:hidden scroll` : "";
  const style = `left:${left}px;top:${top}px;width:${width}px;height:${height}px;${extent}`;
  if (element.dataset.style !== style) {
    element.dataset.style = element.style.cssText = style;
  }
  if (node.role === "view") {
    setAttribute(element, "tabindex", scrolls ? "0" : "");
  }
}

/**
 * Scrolls a view if the game has. Doing so while a finger's fling goes on would end that.
 * @param {Item} item
 */
function scroll({ element, node, last }) {
  const hasMoved = node.offset !== (last?.offset ?? 0);
  if (hasMoved && Math.abs(element.scrollTop - node.offset) > 1) {
    element.scrollTop = node.offset;
  }
}

export class Outline {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Map<number, Item>} */
    this.items = new Map();
    /** @type {WeakMap<EventTarget, Item>} */
    this.owners = new WeakMap();
    /** @type {Item | undefined} */
    this.focused = undefined;
    /** A finger is in use, so a field takes the focus, and opens a keyboard, only when touched. */
    this.isTouched = false;
  }

  /**
   * Returns the host's functions that bring the nodes.
   * @param {import("./program.js").Program} program
   * @returns {import("./program.js").Host}
   */
  host(program) {
    /** @type {Partial<Node>[]} */
    const nodes = [];
    const amend = (/** @type {Partial<Node>} */ more) =>
      Object.assign(nodes[nodes.length - 1], more);
    return {
      keepNode: (id, hash) => {
        const last = this.items.get(id)?.node;
        nodes.push(last?.hash === hash ? last : { id, hash });
        return last?.hash === hash;
      },
      describeNode(roleAt, parent, control, nameAt, detailAt) {
        const [role, name, detail] = [roleAt, nameAt, detailAt].map((at) => program.text(at));
        amend({ role, parent, control, name, detail });
      },
      placeNode(...pixels) {
        const lengths = pixels.map((length) => length / devicePixelRatio);
        amend({ box: lengths.slice(0, 4), offset: lengths[4], extent: lengths[5] });
      },
      markNode(focused, chosen, wrong, caret, anchor) {
        amend({
          isFocused: !!focused,
          isChosen: !!chosen,
          isWrong: !!wrong,
          selection: [anchor, caret],
        });
      },
      showOutline: () => this.show(/** @type {Node[]} */ (nodes.splice(0))),
    };
  }

  /**
   * Returns the item whose element an event is aimed at.
   * @param {Event} event
   */
  itemOf(event) {
    return event.target ? this.owners.get(event.target) : undefined;
  }

  /**
   * Makes the elements match the nodes. One that stays is left alone, so a reader keeps its place.
   * @param {Node[]} nodes
   */
  show(nodes) {
    const old = this.items;
    this.items = new Map(nodes.map((node) => [node.id, this.renew(old.get(node.id), node)]));
    old.forEach(({ element }, id) => this.items.has(id) || element.remove());
    /** @type {Map<HTMLElement, HTMLElement>} */
    const latest = new Map();
    for (const item of this.items.values()) {
      const parent = this.items.get(item.node.parent);
      const holder = parent?.element ?? this.root;
      const next = latest.has(holder) ? latest.get(holder)?.nextSibling : holder.firstChild;
      if (next !== item.element) {
        holder.insertBefore(item.element, next ?? null);
      }
      latest.set(holder, item.element);
      if (item.node !== item.last) {
        describe(item);
      }
      if (item.node !== item.last || parent?.node !== parent?.last) {
        place(item, parent?.node);
      }
    }
    this.items.forEach(scroll);
    this.followFocus();
  }

  /**
   * Returns the item for a node, which is a new one if the node is.
   * @param {Item | undefined} item
   * @param {Node} node
   */
  renew(item, node) {
    const renewed = item
      ? Object.assign(item, { last: item.node, node })
      : { element: create(node), node };
    this.owners.set(renewed.element, renewed);
    return renewed;
  }

  /** Moves the browser's focus when the game's moves, or when its element has gone. */
  followFocus() {
    const focused = [...this.items.values()].find((item) => item.node.isFocused);
    const active = document.activeElement;
    const hasMoved = focused?.element !== this.focused?.element;
    const isOnPart =
      active !== null && this.owners.get(active)?.node.control === focused?.node.control;
    const isNewControl = focused?.node.control !== this.focused?.node.control;
    this.focused = focused;
    if ((hasMoved && !(isOnPart && isNewControl)) || active === document.body) {
      this.focus(this.isTouched && focused?.node.role === "textbox" ? undefined : focused);
    }
  }

  /**
   * Gives an item the browser's focus; or, for none, the whole game.
   * @param {Item | undefined} item
   */
  focus(item) {
    (item?.element ?? this.root).focus({ preventScroll: true });
    if (item?.element instanceof HTMLInputElement) {
      showField(item.element, item.node);
    }
  }
}
