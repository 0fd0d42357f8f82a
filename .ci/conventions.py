#!/usr/bin/env python3
"""Checks the conventions that no linter knows: conventions.py RULE FILE..."""

import ast
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

Finding = tuple[int, str]
Check = Callable[[Path, str], Iterator[Finding]]

# The layers that each stands on. It may include its own headers, theirs, and what they may.
BASES: dict[str, set[str]] = {
    "cli": {"window", "terminal", "protocol", "net", "server"},
    "net": {"room"},
    "server": {"room", "store"},
    "window": {"ui"},
    "web": {"ui"},
    "terminal": {"session"},
    "protocol": {"engine"},
    "ui": {"session"},
    "session": {"coach", "room", "store"},
    "coach": {"engine"},
    "room": {"record"},
    "store": {"record"},
    "record": {"core"},
    "engine": {"core"},
    "core": set(),
}
LIBRARY_OWNERS = {"SDL": "window", "sqlite3": "store"}
# What every system has: C17's headers, less those that macOS or MinGW lacks, and the libraries'.
PORTABLE_HEADER = re.compile(
    r"(assert|ctype|errno|fenv|float|inttypes|limits|locale|math|setjmp|std[a-z]+|string|time|wchar"
    r"|wctype|[a-z]*intrin|arm_neon|cJSON|hb|iconv|libintl|libwebsockets|qrcodegen"
    r"|SDL|SDL_ttf|sqlite3|utf8proc)\.h"
)
SYSTEM_INCLUDE = re.compile(r"^\s*#\s*include\s*<([^>]+)", re.MULTILINE)

INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)', re.MULTILINE)
# clang-format starts every function, and nothing inside one, in the first column.
C_FUNCTION = re.compile(
    r"^(?:__attribute__\(\(.*\)\)\s+)?(?!typedef\b)(?P<type>\w[\w\s*]*?[\s*])"
    r"(?!__attribute__)(?P<name>\w+)\((?!\*)[^;{]*(?P<end>[;{])",
    re.MULTILINE,
)
C_DOCUMENTATION = re.compile(r"/\*\*(?:(?!\*/).)+\*/\n(?://[^\n]*\n)*\Z", re.DOTALL)
SHELL_FUNCTION = re.compile(r"^(?P<above>.*)\n(?P<name>\w+)\(\) [{(]", re.MULTILINE)
SHELL_LOOP_FAULT = re.compile(
    r"^[^#\n]*?\b(while +(?:true\b|:)|until +false\b|for *\(\([^;]*; *;|break\b)", re.MULTILINE
)


def line_at(text: str, offset: int) -> int:
    """Returns the number of the line that holds an offset."""
    return text.count("\n", 0, offset) + 1


def follows_comment(text: str, function: re.Match[str]) -> bool:
    """Tells whether a documentation comment ends just above a C function."""
    opening = max(text.rfind("/**", 0, function.start()), 0)
    return C_DOCUMENTATION.match(text, opening, function.start()) is not None


def c_comments(_path: Path, text: str) -> Iterator[Finding]:
    """Finds C functions with no comment. A public one is documented where it is declared."""
    functions = list(C_FUNCTION.finditer(text))
    documented = {function["name"] for function in functions if follows_comment(text, function)}
    for function in functions:
        name = function["name"]
        belongs_here = function["end"] == ";" or "static" in function["type"].split()
        if (belongs_here or name == "main") and name not in documented:
            yield line_at(text, function.start()), f"{name} has no /** comment */"


def python_comments(_path: Path, text: str) -> Iterator[Finding]:
    """Finds Python functions with no docstring. A test's name is its documentation."""
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            if not node.name.startswith("test_") and not ast.get_docstring(node):
                yield node.lineno, f"{node.name} has no docstring"


def shell_comments(_path: Path, text: str) -> Iterator[Finding]:
    """Finds shell functions with no comment above them."""
    for function in SHELL_FUNCTION.finditer(text):
        if not function["above"].startswith("#"):
            yield line_at(text, function.end()), f"{function['name']} has no comment"


def python_loops(_path: Path, text: str) -> Iterator[Finding]:
    """Finds endless loops and breaks in Python."""
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Break):
            yield node.lineno, "break out of a loop"
        elif isinstance(node, ast.While) and isinstance(node.test, ast.Constant):
            yield node.lineno, "endless loop"


def shell_loops(_path: Path, text: str) -> Iterator[Finding]:
    """Finds endless loops and breaks in a shell script."""
    for fault in SHELL_LOOP_FAULT.finditer(text):
        yield line_at(text, fault.end()), f"'{fault[1]}': a loop's condition must say when it ends"


def stands_on(layer: str, other: str) -> bool:
    """Tells whether a layer is another, or lies anywhere above it."""
    return layer == other or any(stands_on(base, other) for base in BASES[layer])


def may_include(path: Path, layer: str, header: str) -> bool:
    """Tells whether a file of a layer may include a header."""
    if header.startswith("ttt/"):
        return stands_on(layer, header.split("/")[1])
    if ".." in header:
        return (path.parent / header).resolve().is_relative_to(Path("src", layer).resolve())
    return all(owner == layer for name, owner in LIBRARY_OWNERS.items() if header.startswith(name))


def layers(path: Path, text: str) -> Iterator[Finding]:
    """Finds includes that run upwards or sideways. The programs' main files stand at the top."""
    folders = [folder for folder in path.parent.parts[1:] if folder != "ttt"]
    layer = folders[0] if folders else "cli"
    if layer not in BASES:
        yield 1, f"{layer} is not a known layer"
        return
    for include in INCLUDE.finditer(text):
        if not may_include(path, layer, include[1]):
            yield line_at(text, include.end()), f"{layer} may not include {include[1]}"


def headers(path: Path, text: str) -> Iterator[Finding]:
    """Finds one operating system's headers outside the folders named `system`."""
    for include in SYSTEM_INCLUDE.finditer(text):
        if "system" not in path.parts and not PORTABLE_HEADER.fullmatch(include[1]):
            yield line_at(text, include.end()), f"<{include[1]}> belongs in a system folder"


COMMENT_CHECKS = (c_comments, python_comments, shell_comments)
CHECKS: dict[str, Check] = {
    check.__name__: check for check in (*COMMENT_CHECKS, python_loops, shell_loops, layers, headers)
}


def main() -> int:
    """Prints each finding, and fails if there is any."""
    check = CHECKS[sys.argv[1]]
    findings = [
        f"{path}:{line}: {message}\n"
        for path in map(Path, sys.argv[2:])
        for line, message in check(path, path.read_text(encoding="utf-8"))
    ]
    sys.stdout.writelines(findings)
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
