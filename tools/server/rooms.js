/* A room of two players, on our server and on boardgame.io's, behind one interface. */
import { randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { createRequire } from "node:module";
import { resolve } from "node:path";

/**
 * @typedef {object} Player
 * @property {(version: number) => Promise<void>} sees Waits until the room has reached a version.
 * @property {() => number} version Returns the latest that has come.
 * @property {(cell: number) => void} play
 * @property {() => void} close
 */
/** @typedef {(port: number, number: number) => Promise<Player[]>} RoomMaker */

/** So many rooms come from each of loopback's addresses, which keeps within the default limits. */
const ROOMS_PER_ADDRESS = 100;
const HEARTBEAT_MS = 10000;
const CLASSIC = { game: "classic", width: 3, height: 3, line: 3, exact: false, opening: "free" };
const CONDITIONS = { ...CLASSIC, first_to: 0, base_ms: 180000, increment_ms: 2000 };

/** The version of a room, as one player has been told it. */
class Sight extends EventEmitter {
  version = -1;

  /**
   * Notes a version.
   * @param {number} version
   */
  take(version) {
    this.version = version;
    this.emit("news");
  }

  /**
   * Waits for one.
   * @param {number} version
   */
  async reach(version) {
    while (this.version < version) {
      await once(this, "news");
    }
  }
}

/** Returns a new id or secret. */
function token() {
  return randomBytes(16).toString("hex");
}

/**
 * Ends the benchmark, whose figures would now be wrong.
 * @param {unknown} cause
 */
function fail(cause) {
  throw new Error(`A player was refused or cut off: ${cause}`);
}

/**
 * Seats a player on our server.
 * @param {any} socket A WebSocket of the package `ws`.
 * @param {object} greeting
 * @returns {Promise<Player>}
 */
async function seatWithUs(socket, greeting) {
  const sight = new Sight();
  const hello = JSON.stringify({ type: "hello", protocol: 1, secret: token(), ...greeting });
  socket.on("close", fail).on("message", (/** @type {Buffer} */ bytes) => {
    const message = JSON.parse(bytes.toString());
    sight.take(message.type === "state" ? message.room.version : fail(message.reason));
  });
  await once(socket, "open");
  socket.send(hello);
  await sight.reach(0);
  const heartbeat = setInterval(() => socket.send(hello), HEARTBEAT_MS);
  const act = { type: "act", do: "play", thought_ms: 0 };
  return {
    sees: (version) => sight.reach(version),
    version: () => sight.version,
    play: (cell) => socket.send(JSON.stringify({ ...act, version: sight.version, cell })),
    close() {
      clearInterval(heartbeat);
      socket.off("close", fail).terminate();
    },
  };
}

/**
 * Seats a player on boardgame.io's, with the messages that its own client sends.
 * @param {any} socket A socket of the package `socket.io-client`.
 * @param {string} match
 * @param {string} playerID
 * @returns {Promise<Player>}
 */
async function seatWithPeer(socket, match, playerID) {
  const sight = new Sight();
  socket.on("disconnect", fail).on("connect_error", fail);
  socket.on("sync", (/** @type {any[]} */ ...parts) => sight.take(parts[1].state._stateID));
  socket.on("update", (/** @type {any[]} */ ...parts) => sight.take(parts[1]._stateID));
  socket.emit("sync", match, playerID, undefined, 2);
  await sight.reach(0);
  const move = (/** @type {number} */ cell) => ({
    type: "MAKE_MOVE",
    payload: { type: "play", args: [cell], playerID },
  });
  return {
    sees: (version) => sight.reach(version),
    version: () => sight.version,
    play: (cell) => socket.emit("update", move(cell), sight.version, match, playerID),
    close: () => socket.off("disconnect").close(),
  };
}

/**
 * Returns the makers of both kinds of room. Their libraries came with boardgame.io.
 * @param {string} folder Where npm has installed that.
 * @returns {{ ours: RoomMaker, peer: RoomMaker }}
 */
export function roomMakers(folder) {
  const load = createRequire(resolve(folder, "package.json"));
  const WebSocket = load("ws");
  const { io } = load("socket.io-client");
  return {
    async ours(port, number) {
      const room = token();
      const localAddress = `127.0.1.${1 + Math.floor(number / ROOMS_PER_ADDRESS)}`;
      const open = () =>
        new WebSocket(`ws://127.0.0.1:${port}/socket?room=${room}`, { localAddress });
      const inviter = await seatWithUs(open(), { room, name: "Ada", create: CONDITIONS });
      const guest = await seatWithUs(open(), { room, name: "Bo" });
      await inviter.sees(guest.version());
      return [inviter, guest];
    },
    async peer(port) {
      const match = token();
      const options = { transports: ["websocket"], forceNew: true, reconnection: false };
      const open = () => io(`ws://127.0.0.1:${port}/classic`, options);
      return [await seatWithPeer(open(), match, "0"), await seatWithPeer(open(), match, "1")];
    },
  };
}
