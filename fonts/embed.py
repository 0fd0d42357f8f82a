#!/usr/bin/env python3
"""Write a file's bytes as a C array. Usage: embed.py SYMBOL INPUT OUTPUT"""

import sys
from pathlib import Path

BYTES_A_LINE = 24


def as_c_source(symbol: str, data: bytes) -> str:
    """Return the definitions of SYMBOL and SYMBOL_SIZE."""
    lines = (
        ",".join(map(str, data[start : start + BYTES_A_LINE]))
        for start in range(0, len(data), BYTES_A_LINE)
    )
    body = ",\n".join(lines)
    return (
        f"const unsigned char {symbol}[] = {{\n{body}\n}};\n"
        f"const int {symbol}_SIZE = {len(data)};\n"
    )


def main(symbol: str, source: str, target: str) -> None:
    """Convert one file."""
    Path(target).write_text(as_c_source(symbol, Path(source).read_bytes()), encoding="ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
