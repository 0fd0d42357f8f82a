#!/usr/bin/env python3
"""Checks who calls whom, from the symbols of a built folder's objects: calls.py RULE BUILD-FOLDER

rings: no file calls, or names in a table, a file that leads back to it.
names: no two files define one name, which the linker lets pass between static libraries.
posix: outside folders named `system`, nothing comes from the C library but what C17 has.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STANDARD_HEADERS = "ctype errno fenv inttypes locale math setjmp signal stdio stdlib string time"
# These are libraries of their own elsewhere, and part of the C library only with glibc.
BUNDLED = re.compile(r"iconv.*|.*gettext|.*textdomain.*")


@dataclass
class Unit:
    """A source file, and the names that its object defines and needs."""

    path: Path
    defines: set[str]
    needs: set[str]

    def text(self) -> str:
        """Returns the source."""
        return (ROOT / self.path).read_text(encoding="utf-8")


def output_of(*command: str | Path, typed: str = "") -> str:
    """Runs a tool, and returns what it prints."""
    return subprocess.run(command, input=typed, capture_output=True, check=True, text=True).stdout


def symbols(*options: str | Path) -> set[str]:
    """Returns the names that nm lists."""
    return {line.split("@")[0] for line in output_of("nm", "--just-symbols", *options).split()}


def units(build: Path, *folders: str) -> Iterator[Unit]:
    """Reads the object of each source file in some of the project's folders."""
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        source = (build / entry["file"]).resolve()
        if any(source.is_relative_to(ROOT / folder) for folder in folders):
            compiled = build / entry["output"]
            defines = symbols("--defined-only", "--extern-only", compiled)
            yield Unit(source.relative_to(ROOT), defines, symbols("--undefined-only", compiled))


def reach(calls: dict[Path, set[Path]], start: Path) -> set[Path]:
    """Returns the files that a file calls, directly or not."""
    found: set[Path] = set()
    newest = calls[start]
    while newest:
        found |= newest
        newest = set().union(*(calls[path] for path in newest)) - found
    return found


def rings(build: Path) -> Iterator[str]:
    """Finds groups of files that call each other, and shows the calls inside each."""
    files = {unit.path: unit for unit in units(build, "src")}
    homes = {name: path for path, unit in files.items() for name in unit.defines}
    calls = {path: {homes[name] for name in files[path].needs & homes.keys()} for path in files}
    reached = {path: reach(calls, path) for path in files}
    groups = {
        tuple(sorted(path for path in reached[start] if start in reached[path])) for start in files
    }
    for group in sorted(groups):
        if group:
            yield f"These {len(group)} files call each other in a ring:"
            for path in group:
                for callee in sorted(calls[path].intersection(group)):
                    used = ", ".join(sorted(files[path].needs & files[callee].defines))
                    yield f"  {path} -> {callee.name}: {used}"


def names(build: Path) -> Iterator[str]:
    """Finds global names that two files define."""
    homes: dict[str, Path] = {}
    for unit in units(build, "src"):
        for name in sorted(unit.defines - {"main"}):
            if homes.setdefault(name, unit.path) != unit.path:
                yield f"{name} is defined in both {homes[name]} and {unit.path}"


def posix(build: Path) -> Iterator[str]:
    """Finds calls that the C library has and C17 has not."""
    headers = "".join(f"#include <{name}.h>\n" for name in STANDARD_HEADERS.split())
    standard = set(re.findall(r"\w+", output_of("gcc", "-std=c17", "-E", "-", typed=headers)))
    library = output_of("gcc", "-print-file-name=libc.so.6").strip()
    extras = symbols("--dynamic", "--defined-only", library) - standard
    for unit in units(build, "src", "tools"):
        # The compiler adds calls of its own, which the source does not name.
        named = unit.needs & extras & set(re.findall(r"\w+", unit.text()))
        for name in sorted(named):
            if "system" not in unit.path.parts and not BUNDLED.fullmatch(name):
                yield f"{unit.path}: {name} is not in C17, and belongs in a system folder"


def main() -> int:
    """Prints each finding, and fails if there is any."""
    rules = {rule.__name__: rule for rule in (rings, names, posix)}
    findings = list(rules[sys.argv[1]](Path(sys.argv[2])))
    sys.stdout.writelines(f"{finding}\n" for finding in findings)
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())
