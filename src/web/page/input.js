/* Passes on keys, pointers, and what a screen reader does to the outline's elements. */

const DOUBLE_CLICK_MS = 400;
const DOUBLE_CLICK_PIXELS = 8;
const PRESSABLE_ROLES = ["button", "radio", "option"];

/** In the order of TttHeld's bits. */
const MODIFIERS = ["Shift", "Control", "Alt", "Meta", "AltGraph"];

/**
 * Returns the TttHeld bits of an event.
 * @param {KeyboardEvent | MouseEvent} event
 */
function held(event) {
  const states = [
    ...MODIFIERS.map((key) => event.getModifierState(key)),
    "repeat" in event && event.repeat,
  ];
  return states.reduce((bits, isOn, bit) => bits | (Number(isOn) << bit), 0);
}

/**
 * Tells whether a key is the one that pastes. The text itself comes in an event of its own.
 * @param {KeyboardEvent} event
 */
function isPaste({ key, code, ctrlKey, metaKey, altKey }) {
  const isV = key.toLowerCase() === "v" || (code === "KeyV" && !/^[ -~]$/.test(key));
  return isV && (ctrlKey || metaKey) && !altKey;
}

export class Input {
  /**
   * @param {import("./game.js").Game} game
   * @param {import("./outline.js").Outline} outline
   */
  constructor(game, outline) {
    this.game = game;
    this.outline = outline;
    this.press = {
      time: -Infinity,
      x: 0,
      y: 0,
      clicks: 0,
      target: /** @type {EventTarget?} */ (null),
    };
    this.liftedAt = -Infinity;
  }

  /** Starts to listen. */
  listen() {
    const { game, outline } = this;
    addEventListener("keydown", (event) => this.takeKey(event));
    addEventListener("pointerdown", (event) => this.takePress(event));
    addEventListener("pointermove", (event) => this.takeMove(event));
    addEventListener("pointerup", (event) => this.takeLift(event));
    addEventListener("pointercancel", () => this.dropPointer());
    document.documentElement.addEventListener("pointerleave", () => this.point("pointerleave"));
    // The game says where the focus goes.
    addEventListener("mousedown", (event) => event.preventDefault());
    // Only a field needs the mouse events that a browser makes up after a tap.
    addEventListener("touchend", (event) => {
      if (event.cancelable && !(event.target instanceof HTMLInputElement)) {
        event.preventDefault();
      }
    });
    addEventListener("click", (event) => this.takeClick(event));
    addEventListener("focusin", (event) =>
      game.send("focus", outline.itemOf(event)?.node.control ?? 0),
    );
    // A link may lead to a field, which wants the keyboard as it would in a new tab.
    addEventListener("hashchange", () => outline.focus(outline.focused));
    addEventListener("scroll", (event) => this.takeScroll(outline.itemOf(event)), true);
  }

  /**
   * Sends a pointer's event, which is drawn with the next frame.
   * @param {string} type
   * @param {{clientX: number, clientY: number}} at
   * @param {[isTouch: boolean, clicks: number, held: number]} how
   */
  point(type, at = { clientX: -1, clientY: -1 }, how = [false, 1, 0]) {
    const { left, top } = this.game.size;
    const pixels = [at.clientX - left, at.clientY - top].map((place) => place * devicePixelRatio);
    this.game.call("point", type, ...pixels, ...how);
    this.game.wake();
  }

  /** @param {PointerEvent} event */
  forward(event) {
    this.point(event.type, event, [event.pointerType !== "mouse", this.press.clicks, held(event)]);
  }

  /** @param {PointerEvent} event */
  takePress(event) {
    const { timeStamp: time, clientX: x, clientY: y, target } = event;
    const last = this.press;
    if (event.isPrimary && event.button === 0) {
      const isNear = Math.hypot(x - last.x, y - last.y) < DOUBLE_CLICK_PIXELS;
      const clicks = isNear && time - last.time < DOUBLE_CLICK_MS ? last.clicks + 1 : 1;
      this.press = { time, x, y, clicks, target };
      this.outline.isTouched = event.pointerType !== "mouse";
      this.forward(event);
    }
  }

  /** @param {PointerEvent} event */
  takeMove(event) {
    const isInView = event.target instanceof Element && event.target.closest(".view") !== null;
    // The browser itself scrolls a view under a finger.
    if (event.isPrimary && !(isInView && event.pointerType === "touch")) {
      this.forward(event);
    }
  }

  /** @param {PointerEvent} event */
  takeLift(event) {
    if (!event.isPrimary || event.button !== 0) {
      return;
    }
    this.liftedAt = event.timeStamp;
    this.forward(event);
    if (event.pointerType === "touch") {
      this.point("pointerleave");
    }
    this.openKeyboard();
  }

  /** Focuses the field that was pressed, if one was. A phone opens its keyboard only now. */
  openKeyboard() {
    if (this.press.target instanceof HTMLInputElement) {
      this.game.draw();
      this.outline.focus(this.outline.focused);
    }
  }

  /** Lifts the pointer over nothing, because the browser has taken it over. */
  dropPointer() {
    this.point("pointerup");
    this.point("pointerleave");
  }

  /**
   * Presses an element that was clicked by something other than a pointer.
   * @param {MouseEvent} event
   */
  takeClick(event) {
    const item = this.outline.itemOf(event);
    if (event.isTrusted && event.timeStamp - this.liftedAt < DOUBLE_CLICK_MS) {
      this.openKeyboard();
    } else if (item && PRESSABLE_ROLES.includes(item.node.role)) {
      this.activate(item.element);
    }
  }

  /**
   * Clicks the middle of an element, once it is in sight.
   * @param {HTMLElement} element
   */
  activate(element) {
    const view = element.closest(".view");
    if (view) {
      element.scrollIntoView({ block: "nearest" });
      this.takeScroll(this.outline.owners.get(view));
    }
    const box = element.getBoundingClientRect();
    const middle = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
    ["pointerdown", "pointerup", "pointerleave"].forEach((type) => this.point(type, middle));
    this.game.draw();
  }

  /** @param {import("./outline.js").Item | undefined} view */
  takeScroll(view) {
    if (view?.node.role === "view" && Math.abs(view.element.scrollTop - view.node.offset) > 0.5) {
      this.game.send("scroll", view.node.id, view.element.scrollTop * devicePixelRatio);
    }
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const { key = "", code = "" } = event;
    const item = this.outline.itemOf(event);
    const isInField = item?.element instanceof HTMLInputElement;
    const types = [...key].length === 1 && (event.altKey || !(event.ctrlKey || event.metaKey));
    // A screen reader can put the focus on a cell or an option that the game has not chosen.
    const isAside = item && !item.node.isFocused && PRESSABLE_ROLES.includes(item.node.role);
    this.outline.isTouched = false;
    if (event.isComposing || isPaste(event) || (isInField && types)) {
      return;
    }
    if (isAside && (key === "Enter" || key === " ")) {
      event.preventDefault();
      this.activate(item.element);
    } else if (this.game.send("press_key", key, code, held(event))) {
      event.preventDefault();
      this.outline.focus(this.outline.focused);
    }
  }
}
