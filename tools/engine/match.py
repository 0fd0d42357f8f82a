#!/usr/bin/env python3
"""Plays a match between two engines, and checks the first one's claims and blocks.

Every opening is played twice, with the colours swapped. The exit status is 1 if the first engine
missed a win in one or a forced block, or did not win within the plies that it claimed.
"""

import argparse
import contextlib
import math
import statistics
import sys
from dataclasses import dataclass, field
from pathlib import Path

from players import AnalysisPlayer, Effort, EnginePlayer, Forfeit, Limits, Player, SimplePlayer
from referee import Board, Cell, Rules, parse_cell

DEFAULT_LINE = 5
SIMPLE = "simple"


@dataclass
class Tally:
    """The first player's results so far."""

    points: list[float] = field(default_factory=list)
    claims: int = 0
    broken_claims: int = 0
    oversights: int = 0


def play_game(board: Board, players: list[Player], our_side: int, tally: Tally) -> None:
    """Plays a game out from its opening. The first of `players` has `our_side`."""
    promised_ends = []
    for player in players:
        player.new_game()
    while not board.is_over():
        is_ours = board.turn == our_side
        reply = players[0 if is_ours else 1].choose(board)
        if not board.is_free(reply.cell):
            raise Forfeit(f"the move {reply.cell} is not legal")
        if is_ours:
            urgent = board.urgent_cells()
            tally.oversights += bool(urgent) and reply.cell not in urgent
            if reply.claimed_plies is not None:
                promised_ends.append(len(board.moves) + reply.claimed_plies)
        board.play(reply.cell)
    has_won = board.winner == our_side
    tally.points.append(0.5 if board.winner is None else float(has_won))
    tally.claims += len(promised_ends)
    tally.broken_claims += sum(not has_won or len(board.moves) > end for end in promised_ends)


def describe_score(points: list[float]) -> str:
    """Returns the results, with the score and its 95% interval."""
    margin = 1.96 * statistics.pstdev(points) / math.sqrt(len(points))
    counts = f"+{points.count(1)} ={points.count(0.5)} -{points.count(0)}"
    return f"{counts}: {statistics.mean(points):.1%} ± {margin:.1%}"


def describe_effort(effort: Effort) -> str:
    """Returns the time that a player really used, and its speed if it reports one."""
    times = sorted(effort.move_ms) or [0.0]
    text = f"ms a move: mean {statistics.mean(times):.1f}"
    text += f", 99th percentile {times[len(times) * 99 // 100]:.1f}, longest {times[-1]:.1f}"
    if effort.reported_ms > 0:
        text += f"; {effort.reported_nodes // effort.reported_ms} thousand nodes a second"
    return text


def report(tally: Tally, players: list[Player]) -> int:
    """Prints a match's results, and returns the exit status."""
    print(describe_score(tally.points))
    print("engine:  ", describe_effort(players[0].effort))
    print("opponent:", describe_effort(players[1].effort))
    print(f"wins claimed: {tally.claims}, not met: {tally.broken_claims}")
    print(f"wins in one and forced blocks missed: {tally.oversights}")
    return int(tally.broken_claims + tally.oversights > 0)


def parse_arguments() -> argparse.Namespace:
    """Reads the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", help="the path of the engine to measure")
    parser.add_argument("opponent", help=f"another engine's path, or '{SIMPLE}'")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--time", type=int, default=100, help="milliseconds a move")
    parser.add_argument("--nodes", type=int, default=0, help="the most nodes a move")
    parser.add_argument("--analyze", action="store_true", help="the engines are tictactoe itself")
    parser.add_argument("--line", type=int, default=DEFAULT_LINE, help="needs --analyze")
    parser.add_argument("--threads", type=int, default=1, help="for the first engine")
    parser.add_argument("--width", type=int, default=15)
    parser.add_argument("--height", type=int, default=15)
    parser.add_argument("--exact", action="store_true", help="a longer line does not win")
    parser.add_argument("--openings", type=Path, help="a file with the cells of one on each line")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    if arguments.line != DEFAULT_LINE and not arguments.analyze:
        parser.error("the Gomocup protocol plays only five in a row: add --analyze")
    return arguments


def read_openings(path: Path) -> list[list[Cell]]:
    """Reads a file of openings."""
    return [list(map(parse_cell, line.split())) for line in path.read_text().splitlines()]


def play_match(arguments: argparse.Namespace, rules: Rules, players: list[Player]) -> Tally:
    """Plays all the games, showing the score as it grows."""
    openings = read_openings(arguments.openings) if arguments.openings else [[]]
    tally = Tally()
    for game in range(arguments.games):
        board = Board(rules)
        for cell in openings[game // 2 % len(openings)]:
            board.play(cell)
        play_game(board, players, game % 2, tally)
        print(describe_score(tally.points), file=sys.stderr)
    return tally


def start_player(path: str, arguments: argparse.Namespace, rules: Rules, threads: int) -> Player:
    """Starts the player that a path stands for."""
    if path == SIMPLE:
        return SimplePlayer(seed=1)
    limits = Limits(arguments.time, arguments.nodes, threads)
    if arguments.analyze:
        return AnalysisPlayer(path, rules, limits)
    return EnginePlayer(path, rules, limits)


def main() -> int:
    """Runs the match, and reports it."""
    arguments = parse_arguments()
    rules = Rules(arguments.width, arguments.height, arguments.line, arguments.exact)
    with contextlib.ExitStack() as stack:
        players: list[Player] = []
        for path, threads in ((arguments.engine, arguments.threads), (arguments.opponent, 1)):
            player = start_player(path, arguments, rules, threads)
            players.append(stack.enter_context(contextlib.closing(player)))
        tally = play_match(arguments, rules, players)
    return report(tally, players)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (Forfeit, OSError) as error:
        sys.exit(f"match: {error}")
