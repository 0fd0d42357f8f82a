/* What belongs to the tab: its title, its address, and what Back and Reload lead to. */

const PLACE_KEY = `tictactoe ${location.pathname}`;

/** Other fragments are not meant for the game. */
const LINK = /^#(?:\/|(?=join=))(.*)/;

/**
 * Keeps a place for a reload, and returns the one that was kept before. A browser may refuse.
 * @param {string} place
 */
function swapBookmark(place) {
  try {
    const last = sessionStorage.getItem(PLACE_KEY) ?? "";
    sessionStorage.removeItem(PLACE_KEY);
    sessionStorage.setItem(PLACE_KEY, place);
    return last;
  } catch {
    return "";
  }
}

/** The history has an entry for each screen that Back can leave, and each knows its depth. */
export class Tab {
  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
    this.depth = Number(history.state?.depth ?? 0);
    this.wantedDepth = 0;
    this.isTravelling = false;
  }

  /**
   * Returns the host's functions that pass the game's state on.
   * @returns {import("./program.js").Host}
   */
  host() {
    return {
      show: (...pointers) => {
        const [title, language, cursor] = pointers.map((at) => this.game.program.text(at));
        if (title !== document.title) {
          document.title = title;
        }
        if (language !== document.documentElement.lang) {
          document.documentElement.lang = language;
        }
        this.game.stage.style.cursor = cursor;
      },
      keepDepth: (depth) => {
        this.wantedDepth = depth;
        this.keepDepth();
      },
    };
  }

  /** Goes to the address's place, or else to where the tab was; and from then on follows Back. */
  start() {
    const bookmark = swapBookmark("");
    this.game.call("visit", this.takeLink() || bookmark);
    addEventListener("pagehide", () => this.keepPlace("leave"));
    // A phone ends a hidden tab without another word.
    document.addEventListener(
      "visibilitychange",
      () => document.hidden && this.keepPlace("settle"),
    );
    addEventListener("popstate", (event) => this.takeTravel(event));
  }

  /**
   * Has the game store what it has to, and notes where a reload is to lead.
   * @param {string} how A function of page.h.
   */
  keepPlace(how) {
    const { program } = this.game;
    this.game.send(how);
    const pointer = this.game.call("place");
    swapBookmark(program.text(pointer));
    program.call("free", pointer);
  }

  /** Returns the place that the address names, and takes it out, or a reload would reopen it. */
  takeLink() {
    const place = location.hash.match(LINK)?.[1] ?? "";
    history.replaceState({ depth: this.depth }, "", location.href.split("#")[0]);
    return place;
  }

  /** @param {PopStateEvent} event */
  takeTravel({ state }) {
    const from = this.depth;
    // An entry without a depth is a link that was followed in this tab.
    this.depth = state?.depth ?? from + 1;
    const place = this.takeLink();
    const steps = this.isTravelling ? 0 : from - this.depth;
    this.isTravelling = false;
    for (let step = 0; step < steps; step++) {
      this.game.call("go_back");
    }
    this.game.send("visit", place);
  }

  /** Adds entries, or goes back over them, until there is one for each screen. */
  keepDepth() {
    while (!this.isTravelling && this.depth < this.wantedDepth) {
      history.pushState({ depth: ++this.depth }, "");
    }
    if (!this.isTravelling && this.depth > this.wantedDepth) {
      this.isTravelling = true;
      history.go(this.wantedDepth - this.depth);
    }
  }
}
