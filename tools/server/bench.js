#!/usr/bin/env node
/*
 * Measures the server on loopback, beside boardgame.io; docs/server.md has the method.
 * Usage: bench.js SERVER PEER-FOLDER [compare|hold]. It reads /proc, so it needs Linux.
 */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { roomMakers } from "./rooms.js";

/** @typedef {import("./rooms.js").Player} Player */
/** @typedef {import("./rooms.js").RoomMaker} RoomMaker */
/** @typedef {{ microseconds: number, mebibytes: number }} Cost */

/** A tie, so that every game has nine moves. */
const GAME = [0, 1, 2, 4, 3, 5, 7, 6, 8];
const COMPARED_ROOMS = 1000;
const ROUNDS = 3;
const HELD_ROOMS = 5000;
const MOVE_PERIOD_MS = 5000;
const ROOMS_AT_ONCE = 50;
const MOST_TIME_SHARE = 1 / 3;
const MOST_MEMORY_SHARE = 1 / 5;
const MOST_DELAY_MS = 50;
const TICKS_PER_SECOND = Number(execFileSync("getconf", ["CLK_TCK"]));

const [program, peerFolder, part] = process.argv.slice(2);
if (peerFolder === undefined) {
  console.error("Usage: bench.js SERVER PEER-FOLDER [compare|hold]");
  process.exit(2);
}
const makers = roomMakers(peerFolder);

/**
 * Returns the processor time that a process has taken, its own and the system's, in microseconds.
 * @param {number} id
 */
function processorTime(id) {
  const fields = readFileSync(`/proc/${id}/stat`, "utf8").split(") ")[1].split(" ");
  return ((Number(fields[11]) + Number(fields[12])) * 1e6) / TICKS_PER_SECOND;
}

/**
 * Returns the most memory that a process has had resident, in MiB.
 * @param {number} id
 */
function peakMemory(id) {
  return Number(readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1]) / 1024;
}

/**
 * Returns the value that a share of some values do not exceed.
 * @param {number[]} values
 * @param {number} share
 */
function quantile(values, share) {
  return values.toSorted((first, second) => first - second)[Math.ceil(values.length * share) - 1];
}

/**
 * Starts a server, fills it with rooms, and measures it while they are played in.
 * @param {string[]} command
 * @param {RoomMaker} makeRoom
 * @param {number} count
 * @param {(players: Player[], number: number) => Promise<void>} playGame
 * @returns {Promise<Cost>}
 */
async function measure(command, makeRoom, count, playGame) {
  const env = { ...process.env, NODE_ENV: "production" };
  const server = spawn(command[0], command.slice(1), { env, stdio: ["pipe", "pipe", "inherit"] });
  process.once("exit", () => server.kill());
  const id = Number(server.pid);
  const [line] = await once(createInterface(server.stdout), "line");
  const port = Number(new URL(line.split(" ").at(-1)).port);
  /** @type {Player[][]} */
  const rooms = [];
  while (rooms.length < count) {
    const making = Array.from({ length: ROOMS_AT_ONCE }, (_, i) =>
      makeRoom(port, rooms.length + i),
    );
    rooms.push(...(await Promise.all(making)));
  }
  const before = processorTime(id);
  await Promise.all(rooms.map(playGame));
  const microseconds = (processorTime(id) - before) / (count * GAME.length);
  const mebibytes = peakMemory(id);
  rooms.flat().forEach((player) => player.close());
  server.kill();
  await once(server, "exit");
  return { microseconds, mebibytes };
}

/**
 * Does the same for our server, with its default limits and a new data folder.
 * @param {string[]} wrapper A command that is to start it.
 * @param {number} count
 * @param {(players: Player[], number: number) => Promise<void>} playGame
 */
async function measureOurs(wrapper, count, playGame) {
  const data = mkdtempSync(join(tmpdir(), "rooms-"));
  const command = [...wrapper, program, "--listen", "127.0.0.1:0", "--data", data];
  try {
    return await measure(command, makers.ours, count, playGame);
  } finally {
    rmSync(data, { recursive: true });
  }
}

/**
 * Plays one move. Returns when the other player saw it, once both have.
 * @param {Player[]} players
 * @param {number} turn
 */
async function playMove(players, turn) {
  const [mover, other] = turn % 2 === 0 ? players : players.toReversed();
  const version = mover.version() + 1;
  mover.play(GAME[turn]);
  await other.sees(version);
  const seen = performance.now();
  await mover.sees(version);
  return seen;
}

/**
 * Plays a game without a pause.
 * @param {Player[]} players
 */
async function rush(players) {
  for (const turn of GAME.keys()) {
    await playMove(players, turn);
  }
}

/**
 * Prints a figure beside its target. One that misses it makes the exit status 1.
 * @param {string} name
 * @param {number} figure
 * @param {number} most
 */
function judge(name, figure, most) {
  const verdict = figure <= most ? "met" : "MISSED";
  console.log(`${name}: ${figure.toFixed(2)}, at most ${most.toFixed(2)}: ${verdict}`);
  process.exitCode = figure <= most ? process.exitCode : 1;
}

/**
 * Prints some rounds' costs, and returns their medians.
 * @param {string} name
 * @param {Cost[]} costs
 * @returns {Cost}
 */
function sumUp(name, costs) {
  const times = costs.map((cost) => cost.microseconds);
  const sizes = costs.map((cost) => cost.mebibytes);
  const list = (/** @type {number[]} */ values) => values.map((value) => value.toFixed(1));
  console.log(`${name}: ${list(times).join(", ")} µs a move; ${list(sizes).join(", ")} MiB`);
  return { microseconds: quantile(times, 0.5), mebibytes: quantile(sizes, 0.5) };
}

/** Has both servers play the same games, in turns. */
async function compare() {
  const peerCommand = [process.execPath, join(import.meta.dirname, "peer.js"), peerFolder];
  /** @type {{ ours: Cost[], peer: Cost[] }} */
  const costs = { ours: [], peer: [] };
  while (costs.peer.length < ROUNDS) {
    costs.ours.push(await measureOurs([], COMPARED_ROOMS, rush));
    costs.peer.push(await measure(peerCommand, makers.peer, COMPARED_ROOMS, rush));
  }
  const ours = sumUp(`tictactoe-server, ${COMPARED_ROOMS} rooms`, costs.ours);
  const peer = sumUp(`boardgame.io, ${COMPARED_ROOMS} rooms`, costs.peer);
  judge("Share of its processor time", ours.microseconds / peer.microseconds, MOST_TIME_SHARE);
  judge("Share of its memory", ours.mebibytes / peer.mebibytes, MOST_MEMORY_SHARE);
}

/** Has our server, on one core, hold many rooms that move at a steady pace. */
async function hold() {
  /** @type {number[]} */
  const delays = [];
  let start = 0;
  const pace = async (/** @type {Player[]} */ players, /** @type {number} */ number) => {
    start ||= performance.now() + MOVE_PERIOD_MS / 5;
    for (const turn of GAME.keys()) {
      const due = start + (turn + number / HELD_ROOMS) * MOVE_PERIOD_MS;
      await sleep(due - performance.now());
      // A delay counts from when the move was due, so that a stall cannot hide what it held up.
      const sent = Math.min(due, performance.now());
      delays.push((await playMove(players, turn)) - sent);
    }
  };
  const core = String(availableParallelism() - 1);
  const cost = await measureOurs(["taskset", "--cpu-list", core], HELD_ROOMS, pace);
  sumUp(`tictactoe-server, ${HELD_ROOMS} rooms on one core`, [cost]);
  const [median, slowest] = [0.5, 1].map((share) => quantile(delays, share).toFixed(1));
  console.log(`${delays.length} moves: median ${median} ms, slowest ${slowest} ms`);
  judge("Milliseconds for 99 moves in 100", quantile(delays, 0.99), MOST_DELAY_MS);
}

// The delays come first, while this process has no garbage from the other part to collect.
if (part !== "compare") {
  await hold();
}
if (part !== "hold") {
  await compare();
}
