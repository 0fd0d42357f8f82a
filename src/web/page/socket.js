/* The game's one WebSocket. What happens to it waits in a queue, which the game polls. */

/** As HostNews in host.h. */
const NEWS = { none: 0, opened: 1, message: 2, closed: 3, forbidden: 4, changed: 5 };

export class Socket {
  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
    /** @type {WebSocket | undefined} */
    this.socket = undefined;
    /** @type {{news: number, text: string}[]} */
    this.queue = [];
    /** That of the news which was polled last. */
    this.text = "";
    this.timer = 0;
    // Several of these come together, and each would start a new socket.
    const change = () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.tell(NEWS.changed));
    };
    addEventListener("online", change);
    addEventListener("offline", change);
    addEventListener("pageshow", change);
    document.addEventListener("resume", change);
    document.addEventListener("visibilitychange", () => document.hidden || change());
    // The other side sees at once that this one is away, and the browser may keep the page for Back.
    addEventListener("pagehide", () => this.socket && this.lose());
  }

  /**
   * Returns the host's functions for the network.
   * @returns {import("./program.js").Host}
   */
  host() {
    const { program } = this.game;
    return {
      connect: (address, mostBytes) => this.connect(program.text(address), mostBytes),
      send: (message) =>
        this.socket?.readyState === WebSocket.OPEN && this.socket.send(program.text(message)),
      disconnect: () => this.disconnect(),
      poll: () => {
        const { news = NEWS.none, text = "" } = this.queue.shift() ?? {};
        this.text = text;
        return news;
      },
      readMessage: (pointer, room) => program.put(this.text, pointer, room),
    };
  }

  /**
   * Gives the game some news. It waits for no frame, since a hidden tab has none.
   * @param {number} news
   * @param {string} text
   */
  tell(news, text = "") {
    // Outside a room nobody polls.
    this.queue = [...this.queue.filter((old) => old.news !== NEWS.changed), { news, text }];
    queueMicrotask(() => this.game.draw());
  }

  /**
   * Opens a socket in the place of any other.
   * @param {string} address
   * @param {number} mostBytes Of a message.
   */
  connect(address, mostBytes) {
    this.disconnect();
    try {
      this.socket = new WebSocket(address);
    } catch {
      // A page from https may not open a socket without TLS.
      this.tell(NEWS.forbidden);
      return;
    }
    this.socket.onopen = () => this.tell(NEWS.opened);
    this.socket.onclose = () => this.lose();
    this.socket.onmessage = ({ data }) => {
      if (typeof data === "string" && new TextEncoder().encode(data).length <= mostBytes) {
        this.tell(NEWS.message, data);
      } else {
        this.lose();
      }
    };
  }

  /** Closes the socket, and has nothing more come from it. */
  close() {
    if (this.socket) {
      Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close();
      this.socket = undefined;
    }
  }

  /** Closes it because the game says so, which wants none of its news any more. */
  disconnect() {
    this.close();
    this.queue = [];
  }

  /** Closes it, and tells the game. */
  lose() {
    this.close();
    this.tell(NEWS.closed);
  }
}
