#!/usr/bin/env python3
"""Measures Four in a row on 7×6. docs/game-engines.md has the results.

CASES is a folder with Pascal Pons's test sets. A peer is a command that reads a line of columns for
each position, and prints it with a score whose sign is the position's value.
"""

import argparse
import json
import random
import resource
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any

SIGNS = {"win": 1, "draw": 0, "loss": -1}


def sign(score: str) -> int:
    """Returns 1, 0 or -1."""
    return (int(score) > 0) - (int(score) < 0)


def read_set(folder: Path, name: str) -> list[list[str]]:
    """Returns the moves and the score of each position of a set; `L1_R3:50` is its first 50."""
    stem, _, count = name.partition(":")
    lines = (folder / f"Test_{stem}").read_text(encoding="ascii").splitlines()
    return [line.split() for line in lines[: int(count) if count else None]]


def run(command: list[str], positions: list[str]) -> tuple[list[str], float]:
    """Returns a program's lines of output, and the processor seconds that it took."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    text = "".join(position + "\n" for position in positions)
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return done.stdout.splitlines(), seconds


def analyze(arguments: argparse.Namespace, positions: list[str], seed: int = 1) -> list[Any]:
    """Has a new process judge positions, at the default time or within the given nodes."""
    command = [arguments.game, "--analyze", "--game", "gravity", "--seed", str(seed)]
    if arguments.nodes:
        command += ["--nodes", str(arguments.nodes)]
    return [json.loads(line) for line in run(command, positions)[0]]


def race(arguments: argparse.Namespace) -> bool:
    """Times each solver on each set. Returns whether every sign was right."""
    is_right = True
    for name in arguments.sets.split(","):
        cases = read_set(arguments.cases, name)
        for solver in arguments.solvers:
            lines, seconds = run(shlex.split(solver), [moves for moves, _ in cases])
            signs = [sign(line.split()[-1]) for line in lines]
            right = sum(found == sign(case[1]) for found, case in zip(signs, cases))
            print(f"{name}: {right} of {len(cases)} right in {seconds:.2f} s: {solver}", flush=True)
            is_right = is_right and right == len(cases)
    return is_right


def is_true(answer: Any, moves: str, score: int) -> bool:
    """Tells whether a proven answer has the score's sign, and at least its length."""
    # A score of n means that the winner ends the game with their nth disc from the last.
    winners_discs = 22 - abs(score)
    x_wins = (score > 0) == (len(moves) % 2 == 0)
    plies = 2 * winners_discs - x_wins - len(moves)
    return SIGNS[answer["value"]] == sign(str(score)) and (score == 0 or answer["plies"] >= plies)


def judge(arguments: argparse.Namespace) -> bool:
    """Counts what the game proves of each set. Returns whether no claim was false."""
    is_right = True
    for name in arguments.sets.split(","):
        cases = read_set(arguments.cases, name)
        answers = analyze(arguments, [moves for moves, _ in cases])
        proven = [pair for pair in zip(answers, cases) if pair[0]["value"] in SIGNS]
        wrong = sum(not is_true(answer, moves, int(score)) for answer, (moves, score) in proven)
        print(f"{name}: {len(proven)} of {len(cases)} proven, {wrong} wrong", flush=True)
        is_right = is_right and wrong == 0
    return is_right


def defend(defence: str, move_count: int, answer: Any, lots: random.Random) -> str:
    """Returns O's move: a random one, or the slowest loss that the game can find."""
    # The stubborn defence starts with two random moves, so that the games differ.
    is_random = defence == "random" or move_count < 4
    return str(lots.choice(answer["legal"]) if is_random else answer["best"])


def play(arguments: argparse.Namespace) -> bool:
    """Plays `best` as X, with a new process for each move. Returns whether it won every game."""
    lots = random.Random(arguments.seed)
    wins, unproven, length = 0, 0, 0
    for _ in range(arguments.games):
        moves: list[str] = []
        answer = analyze(arguments, [""])[0]
        while answer["status"] == "playing":
            if len(moves) % 2 == 0:
                unproven += answer["value"] != "win"
                moves.append(answer["best"])
            else:
                moves.append(defend(arguments.defence, len(moves), answer, lots))
            answer = analyze(arguments, [" ".join(moves)], lots.randrange(1 << 30))[0]
        wins += answer["status"] == "x_won"
        length += len(moves)
    print(f"X won {wins} of {arguments.games} games, of {length / arguments.games:.0f} moves each.")
    print(f"{unproven} of its moves had no proof.")
    return bool(wins == arguments.games)


def main() -> int:
    """Runs the chosen benchmark."""
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    racing = commands.add_parser("race", help="time solvers side by side")
    judging = commands.add_parser("judge", help="check the game's --analyze")
    playing = commands.add_parser("play", help="play best as X")
    for command in (racing, judging):
        command.add_argument("cases", type=Path)
        command.add_argument("sets", help="such as L2_R2,L1_R3:50")
    racing.add_argument("solvers", nargs="+", help="commands: gravity-solve, and the peers")
    for command in (judging, playing):
        command.add_argument("game", help="the path of tictactoe")
        command.add_argument("--nodes", type=int, help="a limit in place of the clock")
    playing.add_argument("defence", choices=["random", "stubborn"])
    playing.add_argument("games", type=int)
    playing.add_argument("--seed", type=int, default=1)
    racing.set_defaults(run=race)
    judging.set_defaults(run=judge)
    playing.set_defaults(run=play)
    arguments = parser.parse_args()
    return 0 if arguments.run(arguments) else 1


if __name__ == "__main__":
    sys.exit(main())
