#!/usr/bin/env python3
"""Compiles each source file for macOS with zig, which has that system's C headers. Links nothing.

Usage: macos.py BUILD-FOLDER WINDOWS-BUILD-FOLDER. The first says how each file is compiled, and the
second has gettext's own header.
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from platform import machine

ROOT = Path(__file__).resolve().parent.parent
COMPILER = "zig cc -target aarch64-macos -std=c17 -D_DARWIN_C_SOURCE -O0 -g0 -Werror -c"
# The files that macOS has in place of those for Linux.
STAND_INS = {"desktop_x11.c": "desktop_sdl.c", "appearance_portal.c": "appearance_unknown.c"}
# These libraries' headers are the same on every system.
BORROWED = """cjson/cJSON.h ev.h fontconfig histedit.h libwebsockets libwebsockets.h
    qrcodegen/qrcodegen.h sqlite3.h utf8proc.h"""
INCLUDE = Path("/usr/include")


def borrow_headers(folder: Path) -> None:
    """Fills a folder with the libraries' headers, and with nothing that only Linux has."""
    for name in map(Path, BORROWED.split()):
        (folder / name.name).symlink_to(INCLUDE / name)
    # Debian keeps some of OpenSSL's headers in a folder for each processor.
    (folder / "openssl").mkdir()
    for header in *INCLUDE.glob("openssl/*.h"), *INCLUDE.glob(f"{machine()}-*/openssl/*.h"):
        (folder / "openssl" / header.name).symlink_to(header)
    facts = (INCLUDE / "lws_config.h").read_text(encoding="utf-8")
    facts += "#undef LWS_HAVE_LIBCAP\n#undef LWS_WITH_LIBUV\n"
    (folder / "lws_config.h").write_text(facts, encoding="utf-8")


def commands(build: Path, headers: list[Path]) -> list[list[str]]:
    """Returns a command for each source file, with the project's own folders and warnings."""
    found: list[list[str]] = []
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        source = (build / entry["file"]).resolve()
        if source.is_relative_to(ROOT / "src"):
            words = shlex.split(entry["command"])
            flags = [word for word in words if word[:2] in ("-D", "-I", "-W") and word[2] != "/"]
            flags += [f"-isystem{folder}" for folder in headers]
            source = source.with_name(STAND_INS.get(source.name, source.name))
            output = headers[0] / f"{len(found)}.o"
            found.append([*COMPILER.split(), *flags, "-o", str(output), str(source)])
    return found


def main(build: Path, windows_build: Path) -> int:
    """Compiles on all processors, and fails if any file does."""
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        borrow_headers(Path(scratch))
        headers = [Path(scratch), *windows_build.glob("subprojects/gettext-*")]
        for pattern in "SDL2-*/include", "SDL2_ttf-*", "harfbuzz-*/src":
            headers += ROOT.glob(f"subprojects/{pattern}")
        os.environ.update(ZIG_GLOBAL_CACHE_DIR=scratch, ZIG_LOCAL_CACHE_DIR=scratch)
        jobs = commands(build, headers)
        statuses = list(pool.map(lambda command: subprocess.call(command, cwd=build), jobs))
    print(f"{statuses.count(0)} of {len(statuses)} files compile for macOS.")
    return 0 if statuses and not any(statuses) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve()))
