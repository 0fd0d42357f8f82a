"""Work on the analysis board outlasts restarts, kills and a second copy of the program."""

import contextlib
import copy
import random
import re
import shutil
import sqlite3
import subprocess
from dataclasses import dataclass, field

import tap
from program import FRIENDS, SOURCE_ROOT, ProgramTest

RESUME = ("--terminal", "--resume")
PROMPT = re.compile(r"(to move:|game over:|when ready:|\(y/n\))$")
GAME = ("b2", "a1")
CELLS = [column + row for row in "1234" for column in "abcd"]


@dataclass
class Node:
    """The plain model of a tree: a move or a set-up position, with what follows it."""

    step: str
    comment: str = ""
    children: list = field(default_factory=list)

    def find(self, path, make=False):
        """Returns the node at the end of a path; None if it is missing and is not to be made."""
        node = self
        for step in path:
            if make and all(child.step != step for child in node.children):
                node.children.append(Node(step))
            node = next((child for child in node.children if child.step == step), None)
            if node is None:
                return None
        return node

    def weight(self):
        """Returns the number of nodes from here on, and of bytes in their comments."""
        return 1 + len(self.comment) + sum(child.weight() for child in self.children)


def step_of(properties):
    """Returns the model's step for an SGF node: a cell, "=" and a lone X's cell, or ""."""
    found = re.search(r"(?<![A-Z])(A?)[BW]\[(.)(.)\]", properties)
    return "=" * len(found[1]) + found[2] + str(ord(found[3]) - ord("a") + 1) if found else ""


def tree_of(sgf):
    """Reads our own SGF into the model, without the empty variation that ends a game."""
    node, forks = Node(""), []
    top = node
    for token in re.findall(r"[()]|;(?:[^;()\[]|\[[^\]]*\])*", sgf.replace("(;)", "")):
        if token == "(":
            forks.append(node)
        elif token == ")":
            node = forks.pop()
        else:
            comment = re.search(r"(?<![A-Z])C\[([^\]]*)\]", token)
            node.children.append(Node(step_of(token), comment[1] if comment else ""))
            node = node.children[-1]
    return top.children[0]


class Copy:
    """A running copy of the program on its analysis board, and what it has seen of the tree."""

    def __init__(self, test, truth):
        """Resumes the game, and opens the board."""
        pipe = subprocess.PIPE
        self.process = test.start(*RESUME, "--nodes=1", stdin=pipe, stdout=pipe, text=True)
        self.truth, self.view, self.path = truth, copy.deepcopy(truth), list(GAME)
        self.type(None)
        self.type("study")

    def type(self, line):
        """Types a line, and waits for the next prompt."""
        if line is not None:
            print(line, file=self.process.stdin, flush=True)
        if not any(PROMPT.search(said.strip()) for said in self.process.stdout):
            raise AssertionError(f"The program ended at {line}.")

    def look(self):
        """Takes in the stored tree, as the program does with each edit and each save."""
        self.view = copy.deepcopy(self.truth)
        while self.path and self.view.find(self.path) is None:
            self.path.pop()

    def move(self, chance):
        """Plays a known move, or a new one. Four in a row cannot come about in so few."""
        taken = {step.lstrip("=") for step in self.path}
        known = [child.step for child in self.view.find(self.path).children]
        cells = [cell for cell in CELLS[:7] + known * 2 if cell not in taken and cell[0] != "="]
        if len(self.path) < 5:
            self.path.append(chance.choice(cells))
            self.type(self.path[-1])
            if self.path[-1] not in known:
                self.truth.find(self.path, make=True)
                self.look()

    def step_back(self, _):
        """Goes to the node before."""
        self.type("undo")
        self.path = self.path[:-1]

    def comment(self, chance):
        """Replaces or removes what it has seen of the comment."""
        text = f"note {chance.randrange(10**9)}" if chance.random() < 0.85 else ""
        seen = self.view.find(self.path).comment
        self.type(f"comment {text}")
        if text != seen:
            node = self.truth.find(self.path, make=True)
            unseen = [line for line in node.comment.splitlines() if line not in seen.splitlines()]
            node.comment = "\n".join(unseen + [text] * bool(text))
            self.look()

    def promote(self, _):
        """Makes its line the main line."""
        self.type("promote")
        self.truth.find(self.path, make=True)
        for depth, step in enumerate(self.path):
            self.truth.find(self.path[:depth]).children.sort(key=lambda child: child.step != step)
        self.look()

    def delete(self, _):
        """Deletes a side line, unless the other copy has added to it."""
        self.type("delete")
        if tuple(self.path) != GAME[: len(self.path)]:
            node = self.truth.find(self.path)
            if node is not None and node.weight() <= self.view.find(self.path).weight():
                self.truth.find(self.path[:-1]).children.remove(node)
            self.look()

    def set_up(self, chance):
        """Sets up a lone X. Either "done" or the next edit finishes that."""
        self.path = ["=" + chance.choice(CELLS[:3])]
        for line in ("clear", f"put x {self.path[0][1:]}", "turn o"):
            self.type(line)
        self.truth.find(self.path, make=True)
        self.look()
        chance.choice((lambda _: self.type("done"), self.comment, self.promote))(chance)

    def save(self, path):
        """Returns the tree that it writes to a file."""
        path.unlink(missing_ok=True)
        self.type(f"save {path.name}")
        self.look()
        return tree_of(path.read_text())


class Trees(ProgramTest):
    """What is done on the analysis board is there afterwards."""

    def saved(self, *lines, options=RESUME):
        """Types lines and then saves. Returns the file's text, without line ends."""
        path = self.folder / "out.sgf"
        path.unlink(missing_ok=True)
        self.play(*lines, "save out.sgf", options=options)
        return path.read_text().replace("\n", "")

    def sql(self, statement, *values):
        """Runs a statement on the database, and returns its rows."""
        path = self.folder / "data/tictactoe/games.db"
        with contextlib.closing(sqlite3.connect(path)) as database, database:
            return database.execute(statement, values).fetchall()

    def play_at_random(self, seed):
        """Edits in two copies, which are restarted and killed, and holds them to the model."""
        chance = random.Random(seed)
        shutil.rmtree(self.folder / "data", ignore_errors=True)
        self.play(*GAME, "study", "comment first", options=(*FRIENDS, "--size=4", "--line=4"))
        truth = Node("")
        truth.find(GAME, make=True).comment = "first"
        copies = [Copy(self, truth), Copy(self, truth)]
        edits = [Copy.move] * 6 + [Copy.step_back] * 4 + [Copy.comment] * 4
        edits += [Copy.promote, Copy.delete, Copy.delete, Copy.set_up]
        for _ in range(150):
            index, luck = chance.randrange(2), chance.random()
            if luck < 0.06:
                process = copies[index].process
                process.kill() if luck < 0.03 else process.stdin.close()
                process.wait()
                copies[index] = Copy(self, truth)
            elif luck < 0.16:
                self.assertEqual(copies[index].save(self.folder / "now.sgf"), truth)
            else:
                chance.choice(edits)(copies[index], chance)
        self.assertEqual(Copy(self, truth).save(self.folder / "now.sgf"), truth)

    def test_random_edits_in_two_copies_match_a_plain_model(self):
        for seed in range(6):
            with self.subTest(seed=seed):
                self.play_at_random(seed)

    def test_a_promoted_position_in_swap2_keeps_the_tree(self):
        lines = ("h8", "study", "comment a", "put x a1", "done", "promote")
        self.play(*lines, options=(*FRIENDS, "--opening=swap2", "--nodes=50"))
        sgf = self.saved("study", "i9", options=(*RESUME, "--nodes=50"))
        self.assert_in_order(sgf, "AB[aa][hh]", ";B[hh]C[a]", ";W[ii]")

    def test_a_position_on_an_empty_board_outlasts_later_lines(self):
        self.play("study", "put x a1", "done")
        self.play("study", "b2", options=RESUME)
        self.assertIn("(;AB[aa]PL[B])(;B[bb])(;B[cc])", self.saved("study", "c3"))

    def test_a_position_being_set_up_is_finished_by_a_comment_a_save_a_step_or_quitting(self):
        lines = ("b2", "study", "comment a", "put x a1", "comment b", "put o c1", "undo")
        self.play(*lines, "put o c2")
        sgf = self.saved("study", "put o c3")
        self.assertIn("(;B[bb]C[a])(;AB[aa][bb]PL[W]C[b])(;AB[aa][bb]AW[ca]PL[W])", sgf)
        self.assertIn("(;AW[cb]PL[B])(;AB[bb]AW[cc]PL[W])", sgf)

    def test_an_impossible_position_refuses_a_comment_and_a_save(self):
        lines = ("b2", "study", "put x a1 a2 a3", "put o c1 c2 c3", "comment b", "save no.sgf")
        self.assertEqual(self.play(*lines).count("Both X and O have a line"), 2)
        self.assertFalse((self.folder / "no.sgf").exists())

    def test_a_promotion_is_saved_until_the_game_goes_on(self):
        lines = ("b2", "a1", "study", "undo", "c3", "promote", "back")
        self.assertIn(";B[bb](;W[cc])(;W[aa])", self.saved(*lines, options=FRIENDS))
        self.assertIn(";B[bb](;W[cc])(;W[aa])", self.saved())
        self.assertIn(";B[bb](;W[aa];B[ba])(;W[cc])", self.saved("b1", "study"))

    def test_the_game_s_next_move_comes_before_one_that_was_tried(self):
        lines = ("b2", "study", "a1", "back", "c3", "study")
        self.assertIn(";B[bb](;W[cc])(;W[aa])", self.saved(*lines, options=FRIENDS))

    def test_moves_that_were_only_looked_at_or_saved_can_be_taken_back(self):
        lines = ("b2", "a1", "save first.sgf", "undo", "b1", "study", "back", "undo", "c3")
        self.assertTrue(self.saved(*lines, options=FRIENDS).endswith(";B[bb];W[cc])"))

    def test_copies_that_part_each_save_their_own_game_first(self):
        self.play(*GAME)
        first, second = Copy(self, Node("")), Copy(self, Node(""))
        for running, cell in (first, "c1"), (second, "c3"):
            for line in ("back", cell, "study", f"comment {cell}"):
                running.type(line)
        for running, cells in (first, ["c1", "c3"]), (second, ["c3", "c1"]):
            lines = running.save(self.folder / "now.sgf").children[0].children[0].children
            self.assertEqual([line.comment for line in lines], cells)

    def test_a_resignation_makes_the_game_the_main_line_again(self):
        self.play("b2", "a1", "study", "undo", "c3", "promote")
        self.assert_in_order(self.saved("resign"), "RE[W+R]DT[", ";B[bb](;W[aa])(;W[cc])")

    def test_the_mark_of_a_game_s_end_goes_when_the_game_goes_on(self):
        (self.folder / "a.sgf").write_text("(;SZ[3];B[bb](;)(;W[aa]))")
        sgf = self.saved("c3", options=("--terminal", "a.sgf"))
        self.assertTrue(sgf.endswith(";B[bb](;W[cc])(;W[aa]))"))

    def test_a_puzzle_alone_has_no_game_to_study(self):
        out = self.play("study", options=("--terminal", "--daily=2026-03-03"))
        self.assertIn("no game to review", out)

    def test_a_line_is_added_to_a_tree_at_the_limit_of_depth(self):
        deep = ";B[aa]" + "(;C[on]" * 998 + "(;W[bb]C[end];B[cc])(;W[ba]" + ")(;C[off])" * 999
        (self.folder / "deep.sgf").write_text(f"(;SZ[3]{deep})")
        self.play("study", "undo", "c1", "comment mine", options=("--terminal", "deep.sgf"))
        sgf = self.saved()
        self.assertEqual((sgf.count("C[on]"), sgf.count("C[off]")), (998, 999))
        shutil.copy(self.folder / "out.sgf", self.folder / "again.sgf")
        self.assertEqual(self.saved(options=("--terminal", "again.sgf")), sgf)
        self.assertIn("(;B[ca]C[mine])", sgf)

    def test_twin_lines_and_properties_of_a_file_are_stored(self):
        lines = "(;B[aa]C[one];W[bb])(;B[aa]LB[aa:x];C[two];W[cc])(;AB[ba]PL[B];B[bb])"
        (self.folder / "twins.sgf").write_text(f"(;SZ[3]GN[a]{lines})")
        edit = ("study", "other", "redo", "comment three")
        self.play(*edit, options=("--terminal", "twins.sgf"))
        self.assertIn("GN[a]" + lines.replace("two", "three"), self.saved())

    def test_a_game_that_another_copy_deleted_comes_back_with_its_next_edit(self):
        self.play(*GAME, "study", "comment first")
        running = Copy(self, Node(""))
        self.sql("DELETE FROM games")
        self.sql("DELETE FROM edits")
        running.type("c3")
        self.assertIn(";B[bb];W[aa]C[first](;)(;B[cc])", self.saved())

    def test_edits_wait_for_a_locked_database(self):
        self.play(*GAME)
        running = Copy(self, Node(""))
        with contextlib.closing(sqlite3.connect(self.folder / "data/tictactoe/games.db")) as other:
            other.execute("BEGIN IMMEDIATE")
            for line in ("comment waited", "c3", "back", "study"):
                running.type(line)
        running.process.communicate()
        self.assertIn(";W[aa]C[waited](;)(;B[cc])", self.saved())

    def test_an_edit_that_cannot_be_read_is_passed_over_and_stays(self):
        self.play("b2", "study", "a1", "comment a", "undo", "c3", "comment b")
        self.sql("UPDATE edits SET path = '4,4,' WHERE text = 'a'")
        self.assertIn("cannot be read", "".join(self.run_program(*RESUME, typed="study\nb1\n")))
        self.run_program(*RESUME, typed="save out.sgf\n")
        self.assert_in_order((self.folder / "out.sgf").read_text(), "W[aa])", "C[b]", "W[ba]")
        self.assertEqual(self.sql("SELECT path FROM edits WHERE text = 'a'"), [("4,4,",)])

    def use_old_tree(self, sgf):
        """Makes a database of version 2, whose one game is B2 A1, with this text for its tree."""
        (self.folder / "data/tictactoe").mkdir(parents=True)
        shutil.copy(
            SOURCE_ROOT / "tests/store/version-2.db", self.folder / "data/tictactoe/games.db"
        )
        self.sql("DELETE FROM games WHERE lineage NOT IN (SELECT lineage FROM trees)")
        self.sql(
            "UPDATE games SET game = 'classic', width = 3, height = 3, line = 3, moves = 'B2 A1',"
            " resigned = '', status = 'playing', x_level = '', o_level = ''"
        )
        self.sql("UPDATE trees SET sgf = ?", f"(;AP[tictactoe:1.1.0]SZ[3]{sgf}")

    def test_an_old_tree_keeps_its_order_positions_and_comments(self):
        lines = "C[root](;AB[aa]PL[B]C[set];B[cc])(;B[bb](;W[ba]C[a\\]b])(;W[aa]TE[1]))"
        self.use_old_tree(lines + ")")
        self.assertIn(lines, self.saved())

    def test_an_old_tree_that_cannot_be_read_is_kept(self):
        self.use_old_tree(";B[bb]C[cut short")
        out = self.run_program(*RESUME, typed="study\ncomment new\n")
        self.assertIn("cannot be read", "".join(out))
        self.assertEqual(len(self.sql("SELECT 1 FROM edits WHERE text LIKE '%cut short'")), 1)


if __name__ == "__main__":
    tap.main()
