#!/usr/bin/env python3
"""Puts the static site together: assemble.py WEB-BUILD-FOLDER SITE-FOLDER

All but four files go into a folder that is named after their content, so that no cache can pair
one version's scripts with another's program.
"""

import gettext
import gzip
import hashlib
import html
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent.parent
LANGUAGES = (ROOT / "po/LINGUAS").read_text(encoding="utf-8").split()
TEMPLATES = ("index.html", "manifest.json", "offline.js", "rooms.json")
ICON_SIZES = (192, 512)
# These are fetched as bytes, to be started in a worker as well.
FETCHED = ("tictactoe.wasm", "tictactoe.js", "thinker.js")
HASH_LENGTH = 10
# These get a compressed copy, for a host that does not compress by itself.
COMPRESSIBLE = (".js", ".mo", ".wasm")


def N_(sentence: str) -> str:
    """Marks a sentence to be translated."""
    return sentence


UNFIT = N_("This game needs JavaScript and WebAssembly. Switch them on, or use a newer browser.")
UNLOADED = N_("The game could not be loaded. Check the connection, and reload the page.")


def icon(size: int) -> bytes:
    """Returns the game's icon as a PNG."""
    command = ["rsvg-convert", f"--width={size}", str(ROOT / "data/icon.svg")]
    return subprocess.run(command, capture_output=True, check=True).stdout


def packed_font(font: Path) -> bytes:
    """Returns a font as WOFF2. The tool writes beside its input, so it is given a copy."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copy(font, scratch))
        subprocess.run(["woff2_compress", copy], capture_output=True, check=True)
        return copy.with_suffix(".woff2").read_bytes()


def licences() -> bytes:
    """Returns the licences of the game and of what it carries. SQLite is in the public domain."""
    emscripten = Path(shutil.which("emcc") or "").resolve().parent
    files = [
        ROOT / "LICENSE",
        ROOT / "fonts/OFL.txt",
        *ROOT.glob("subprojects/cJSON-*/LICENSE"),
        *ROOT.glob("subprojects/utf8proc-*/LICENSE.md"),
    ]
    files += [*emscripten.glob("LICENSE"), *emscripten.glob("system/lib/libc/musl/COPYRIGHT")]
    # The encoder of QR codes has its licence only in the comment that opens its source.
    sources = ROOT.glob("subprojects/QR-Code-generator-*/c/qrcodegen.h")
    notices = [b"".join(path.read_bytes().partition(b"*/")[:2]) for path in sources]
    return b"\n\n".join([*(path.read_bytes() for path in files), *notices])


def assets(build: Path) -> dict[str, bytes]:
    """Returns the files of the version's folder, by name."""
    paths = [
        build / "src/web/tictactoe.js",
        build / "src/web/tictactoe.wasm",
        ROOT / "data/icon.svg",
    ]
    paths += sorted(HERE.parent.glob("page/*.js"))
    found = {path.name: path.read_bytes() for path in paths}
    for font in sorted(ROOT.glob("fonts/*.otf")):
        found[f"{font.stem}.woff2"] = packed_font(font)
    for code in LANGUAGES:
        found[f"{code}.mo"] = (build / f"po/{code}/LC_MESSAGES/tictactoe.mo").read_bytes()
    return found | {f"icon-{size}.png": icon(size) for size in ICON_SIZES}


def paragraphs(build: Path, sentence: str) -> str:
    """Returns a sentence in every language, since no script may be there to choose one."""
    texts = {"en": sentence}
    for code in LANGUAGES:
        texts[code] = gettext.translation("tictactoe", build / "po", [code]).gettext(sentence)
    return "".join(f'<p lang="{code}">{html.escape(text)}</p>' for code, text in texts.items())


def preloads(folder: str, names: list[str]) -> str:
    """Returns the links that have all of the first screen's files asked for at once."""
    kinds = {name: 'rel="preload" as="fetch" crossorigin' for name in FETCHED}
    for name in names:
        if name.endswith(".woff2"):
            kinds[name] = 'rel="preload" as="font" crossorigin'
        elif name.endswith(".js"):
            kinds.setdefault(name, 'rel="modulepreload"')
    return "".join(f'<link {kind} href="{folder}/{name}" />' for name, kind in kinds.items())


def main(build: Path, site: Path) -> None:
    """Replaces the site."""
    files = assets(build)
    sources = {path.name: path.read_bytes() for path in sorted(HERE.iterdir()) if path.is_file()}
    folder = hashlib.sha256(b"".join((files | sources).values())).hexdigest()[:HASH_LENGTH]
    blanks = {
        "STYLE": sources["style.css"].decode(),
        "FOLDER": folder,
        "FILES": " ".join(["index.html", "manifest.json", *(f"{folder}/{name}" for name in files)]),
        "PRELOADS": preloads(folder, list(files)),
        "LANGUAGES": " ".join(LANGUAGES),
        "UNFIT": paragraphs(build, UNFIT),
        "UNLOADED": paragraphs(build, UNLOADED),
    }
    shutil.rmtree(site, ignore_errors=True)
    (site / folder).mkdir(parents=True)
    for name, content in (files | {"licenses.txt": licences()}).items():
        (site / folder / name).write_bytes(content)
        if name.endswith(COMPRESSIBLE):
            (site / folder / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))
    for name in TEMPLATES:
        text = sources[name].decode()
        for blank, filling in blanks.items():
            text = text.replace(f"@{blank}@", filling)
        (site / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
