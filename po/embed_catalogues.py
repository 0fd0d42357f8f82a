#!/usr/bin/env python3
"""Write compiled catalogues as a C table. Usage: embed_catalogues.py OUTPUT CATALOGUE..."""

import re
import struct
import sys
from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path
from textwrap import fill

LITTLE_ENDIAN_MAGIC = b"\xde\x12\x04\x95"
# A language's own name is what it has in place of this word.
OWN_NAME = b"English"


def read_catalogue(path: Path) -> dict[bytes, bytes]:
    """Return a .mo file's translations, by their singular. Zeroes stand between plural forms."""
    data = path.read_bytes()
    order = "<" if data.startswith(LITTLE_ENDIAN_MAGIC) else ">"
    count, originals, translations = struct.unpack_from(order + "8x3I", data)

    def texts(table: int) -> list[bytes]:
        """Return the texts that one of the file's two tables points to."""
        places = struct.iter_unpack(order + "2I", data[table : table + 8 * count])
        return [data[start : start + size] for size, start in places]

    return dict(zip((text.split(b"\0")[0] for text in texts(originals)), texts(translations)))


def header_field(catalogue: dict[bytes, bytes], pattern: str) -> str:
    """Return what a pattern's group finds in a catalogue's header."""
    return str(re.findall(pattern, catalogue[b""].decode())[0])


def as_array(numbers: Iterable[int]) -> str:
    """Return an array's initialiser. No string literal may be so long."""
    return "{\n" + fill(", ".join(map(str, numbers)), break_long_words=False) + "}"


def as_c_source(index: int, catalogue: dict[bytes, bytes]) -> tuple[str, str]:
    """Return the definitions of a language's parts, and its TttLanguage."""
    entries = [key + b"\0" + catalogue[key] + b"\0\0" for key in sorted(catalogue)]
    starts = accumulate(map(len, entries[:-1]), initial=0)
    code = header_field(catalogue, r"Language: (.+)")
    plural = header_field(catalogue, r"plural=([^;\n]+)")
    name = "".join(f"\\{byte:03o}" for byte in catalogue.get(OWN_NAME, code.encode()))
    parts = (
        f"static const unsigned char TEXTS_{index}[] = {as_array(b''.join(entries))};\n"
        f"static const uint32_t STARTS_{index}[] = {as_array(starts)};\n"
        f"static unsigned long plural_{index}(unsigned long n) {{ (void)n; return {plural}; }}\n"
    )
    fields = f"(const char *)TEXTS_{index}, STARTS_{index}, {len(entries)}, plural_{index}"
    return parts, f'{{"{code}", "{name}", {fields}}},\n'


def main(target: str, *sources: str) -> None:
    """Convert the catalogues."""
    catalogues = (read_catalogue(Path(source)) for source in sources)
    parts, rows = zip(*(as_c_source(*numbered) for numbered in enumerate(catalogues)))
    Path(target).write_text(
        f'#include "ttt/core/language.h"\n{"".join(parts)}'
        f'const TttLanguage TRANSLATIONS[] = {{\n{"".join(rows)}}};\n'
        f"const int TRANSLATION_COUNT = {len(rows)};\n",
        encoding="ascii",
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
