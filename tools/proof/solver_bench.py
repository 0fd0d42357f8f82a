#!/usr/bin/env python3
"""Times the game's proofs, and checks them against another solver.

The peer is run as `PEER WIDTH HEIGHT LINE FEWEST_MARKS MOST_MARKS COUNT SEED`. It prints COUNT
random positions in the format of tests/engine/solved-positions.txt.
"""

import argparse
import json
import resource
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SOLVED = Path(__file__).resolve().parents[2] / "tests/engine/solved-positions.txt"
RACES = [(4, 4, 4), (5, 4, 4), (5, 5, 4)]
PUBLISHED = [("6x5", 4, "win"), ("6x6", 5, "draw"), ("7x7", 5, "draw")]
# Width, height, line, and the fewest and most marks.
FRESH = [
    (4, 4, 3, 0, 5),
    (4, 4, 4, 2, 10),
    (5, 4, 4, 2, 10),
    (7, 3, 4, 2, 10),
    (6, 4, 4, 4, 11),
    (5, 5, 4, 4, 11),
    (6, 5, 4, 8, 14),
    (6, 6, 5, 14, 20),
]
POSITION_MS = 2000
PUBLISHED_MS = 10000
PLENTY_OF_NODES = 10_000_000
SOLVINGS = 200


@dataclass
class Run:
    """What a program printed, and what it cost from start to exit."""

    output: str
    seconds: float
    user_seconds: float


def run(command: list[str], text: str = "") -> Run:
    """Runs a program to its end."""
    user = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    start = time.perf_counter()
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    seconds = time.perf_counter() - start
    return Run(done.stdout, seconds, resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - user)


def analyze(game: str, size: str, line: int, moves: str, options: list[str]) -> tuple[Any, Run]:
    """Has a new process judge one position."""
    result = run([game, "--analyze", "--size", size, "--line", str(line), *options], moves + "\n")
    return json.loads(result.output), result


def check(game: str, position: str) -> tuple[bool, Run]:
    """Tells whether the game gives every move of a solved position its value."""
    rules, moves, cells = (part.strip() for part in position.split("|"))
    size, line = rules.split()
    width = int(size.split("x")[0])
    names = {"W": "win", "D": "draw", "L": "loss"}
    expected = {
        f"{chr(ord('A') + cell % width)}{cell // width + 1}": names[letter]
        for cell, letter in enumerate(cells)
        if letter in names
    }
    options = ["--all-moves", "--time", str(POSITION_MS)]
    answer, result = analyze(game, size, int(line), moves, options)
    return answer["moves"] == expected and expected[answer["best"]] == answer["value"], result


def check_all(game: str, title: str, positions: list[str]) -> bool:
    """Checks solved positions, and reports the slowest."""
    results = [check(game, position) for position in positions]
    wrong = [position for position, (is_right, _) in zip(positions, results) if not is_right]
    slowest = max(result.seconds for _, result in results)
    print(f"{title}: {len(positions)} positions, {len(wrong)} wrong, slowest {slowest:.3f} s")
    print("".join(f"  wrong: {position}\n" for position in wrong), end="")
    return not wrong


def solving_seconds(game: str, rules: tuple[int, int, int]) -> float:
    """Returns the user time for all first moves, less the start-up.

    Under a node limit the game solves each line of its input afresh.
    """
    command = [game, "--analyze", "--all-moves", "--size", f"{rules[0]}x{rules[1]}"]
    command += ["--line", str(rules[2]), "--nodes", str(PLENTY_OF_NODES)]
    return (run(command, "\n" * SOLVINGS).user_seconds - run(command).user_seconds) / SOLVINGS


def race(game: str, peer: str, rules: tuple[int, int, int], repeats: int) -> bool:
    """Times both programs on every first move of an empty board. The best run of each counts."""
    peer_runs = [run([peer, *map(str, rules), "0", "0", "1", "1"]) for _ in range(repeats)]
    checks = [check(game, peer_runs[0].output) for _ in range(repeats)]
    times = {
        "user time, less start-up": (
            solving_seconds(game, rules),
            min(result.user_seconds for result in peer_runs),
        ),
        "start to exit": (
            min(result.seconds for _, result in checks),
            min(result.seconds for result in peer_runs),
        ),
    }
    for title, (ours, theirs) in times.items():
        print(
            f"{rules[0]}x{rules[1]}, line {rules[2]}, {title}: {ours * 1000:.1f} ms, "
            f"peer {theirs * 1000:.0f} ms, {theirs / ours:.0f} times faster"
        )
    return all(is_right for is_right, _ in checks)


def prove(game: str, size: str, line: int, value: str) -> bool:
    """Times the proof of an empty board's published value."""
    answer, result = analyze(game, size, line, "", ["--time", str(PUBLISHED_MS)])
    print(
        f"{size}, line {line}: {answer['value']}, {result.seconds:.3f} s, {answer['nodes']} nodes"
    )
    return bool(answer["value"] == value)


def main() -> int:
    """Runs every benchmark. The exit status is 1 if any value was wrong or missing."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", help="the path of tictactoe")
    parser.add_argument("--peer", help="the path of the solver to compare with")
    parser.add_argument("--fresh", type=int, default=50, help="the peer's positions for each board")
    parser.add_argument("--seed", type=int, default=1, help="the seed of those positions")
    parser.add_argument("--repeats", type=int, default=3, help="the runs of each race")
    args = parser.parse_args()
    verdicts = [prove(args.game, *board) for board in PUBLISHED]
    verdicts.append(check_all(args.game, SOLVED.name, SOLVED.read_text().splitlines()))
    if args.peer:
        verdicts += [race(args.game, args.peer, rules, args.repeats) for rules in RACES]
    if args.peer and args.fresh:
        runs = [run([args.peer, *map(str, (*board, args.fresh, args.seed))]) for board in FRESH]
        fresh = [position for result in runs for position in result.output.splitlines()]
        verdicts.append(check_all(args.game, "fresh from the peer", fresh))
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
