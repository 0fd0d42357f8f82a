/*
 * Runs boardgame.io with tic-tac-toe and its store in memory: peer.js FOLDER, where npm has
 * installed it. It listens on loopback, prints its port, and ends with its input.
 */
import { createRequire } from "node:module";
import { resolve } from "node:path";

const load = createRequire(resolve(process.argv[2], "package.json"));
const { Server } = load("boardgame.io/server");
const { INVALID_MOVE } = load("boardgame.io/core");

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) =>
  [...line].map(Number),
);

/** @typedef {{ G: { cells: (string | null)[] }, ctx: { currentPlayer: string } }} State */

/**
 * Marks a cell, if it is empty.
 * @param {State} state
 * @param {number} cell
 */
function play({ G, ctx }, cell) {
  if (G.cells[cell] !== null) {
    return INVALID_MOVE;
  }
  G.cells[cell] = ctx.currentPlayer;
  return G;
}

/**
 * Returns the result, if the game is over.
 * @param {State} state
 */
function endIf({ G, ctx }) {
  if (LINES.some((line) => line.every((cell) => G.cells[cell] === ctx.currentPlayer))) {
    return { winner: ctx.currentPlayer };
  }
  return G.cells.includes(null) ? undefined : { tie: true };
}

const game = {
  name: "classic",
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { play },
  endIf,
};
// The port goes to Node's listen() as it is, so it can carry an address too.
const port = { host: "127.0.0.1", port: 0 };
const { appServer } = await Server({ games: [game], origins: [] }).run({ port });
console.log(`Listening on http://127.0.0.1:${appServer.address().port}/`);
process.stdin.on("end", () => process.exit()).resume();
