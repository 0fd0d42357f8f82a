/* The page's instance of the game: it takes events, and is drawn when there is cause. */

const FRAME_MS = 16;
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

export class Game {
  /**
   * @param {import("./program.js").Program} program
   * @param {HTMLElement} stage The part of the screen that is safe to draw on.
   */
  constructor(program, stage) {
    this.program = program;
    this.stage = stage;
    this.handle = program.call("ttt_page_create", location.href.split("#")[0]);
    this.isShown = false;
    this.isBusy = false;
    this.isUnderKeyboard = false;
    this.frame = 0;
    this.timer = 0;
    this.size = stage.getBoundingClientRect();
    this.dark = matchMedia("(prefers-color-scheme: dark)");
    this.still = matchMedia("(prefers-reduced-motion: reduce)");
    /** The page has been left, though it may be kept for Back. That comes before it is hidden. */
    this.isLeft = false;
    addEventListener("pagehide", () => (this.isLeft = true));
    addEventListener("pageshow", () => (this.isLeft = false));
  }

  /** Draws the first frame, and from then on follows the size and the system's looks. */
  show() {
    this.isShown = true;
    this.fit();
    new ResizeObserver(() => this.fit()).observe(this.stage);
    this.dark.addEventListener("change", () => this.draw());
    this.still.addEventListener("change", () => this.draw());
    document.addEventListener("visibilitychange", () => this.draw());
    addEventListener("pageshow", () => this.draw());
    addEventListener("focusin", () => this.isUnderKeyboard && queueMicrotask(() => this.fit()));
    this.watchDensity();
  }

  /**
   * Takes the stage's size anew. Some phones shrink it for their keyboard: the screen then keeps its
   * layout, and slides up until the field is in the middle of what is left.
   */
  fit() {
    const { x, y, width, height } = this.stage.getBoundingClientRect();
    const field = document.activeElement;
    const isTyping = field instanceof HTMLInputElement && matchMedia("(pointer: coarse)").matches;
    this.isUnderKeyboard = isTyping && width === this.size.width && height < this.size.height;
    const kept = this.isUnderKeyboard ? this.size.height : height;
    const box = field?.getBoundingClientRect() ?? this.size;
    const wanted = box.y - this.size.y + (box.height - height) / 2;
    const slide = Math.round(Math.max(Math.min(wanted, kept - height), 0));
    this.size = new DOMRect(x, y - slide, width, kept);
    this.stage.style.setProperty("--slide", `${-slide}px`);
    this.draw();
  }

  /** Follows a change of zoom, or a move to another screen. */
  watchDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      () => {
        this.fit();
        this.watchDensity();
      },
      { once: true },
    );
  }

  /**
   * Calls a function of page.h.
   * @param {string} name
   * @param {...(number | boolean | string)} values
   */
  call(name, ...values) {
    // What the C does to the page can fire events at once, which must not call it again.
    if (this.isBusy) {
      return 0;
    }
    this.isBusy = true;
    try {
      return this.program.call(`ttt_page_${name}`, this.handle, ...values);
    } finally {
      this.isBusy = false;
    }
  }

  /**
   * Hands an event over, and shows what comes of it at once.
   * @param {string} name
   * @param {...(number | boolean | string)} values
   */
  send(name, ...values) {
    const result = this.call(name, ...values);
    this.draw();
    return result;
  }

  /** Has the game drawn with the next frame. A hidden tab has no frames, but the game goes on. */
  wake() {
    if (document.hidden) {
      this.wakeIn(0);
    } else if (this.frame === 0 && this.isShown) {
      this.frame = requestAnimationFrame(() => {
        this.paint();
        setTimeout(() => this.call("settle"));
      });
    }
  }

  /**
   * Has the game drawn later.
   * @param {number} ms
   */
  wakeIn(ms) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.draw(), Math.min(ms, LONGEST_TIMEOUT_MS));
  }

  /** Brings the whole page up to date at once. */
  draw() {
    if (this.isShown && !this.isBusy) {
      this.paint();
      this.call("settle");
    }
  }

  /** Paints the game, and sees to the next time that it asks for. */
  paint() {
    cancelAnimationFrame(this.frame);
    clearTimeout(this.timer);
    this.frame = 0;
    const pixels = [this.size.width, this.size.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    const looks = [this.dark.matches, this.still.matches, !document.hidden && !this.isLeft];
    const ms = this.call("draw", ...pixels, devicePixelRatio, ...looks);
    if (ms > FRAME_MS) {
      this.wakeIn(ms);
    } else if (ms >= 0) {
      this.wake();
    }
  }
}
