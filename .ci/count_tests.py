#!/usr/bin/env python3
"""Prints how many test cases passed, failed and were skipped in one of Meson's JUnit logs.

Each skipped case is also named, on the standard error.
"""

import sys
from collections import Counter
from xml.etree import ElementTree


def outcome(case: ElementTree.Element) -> str:
    """Returns "passed", "failed" or "skipped"."""
    tags = {child.tag for child in case}
    if tags & {"failure", "error"}:
        return "failed"
    return "skipped" if "skipped" in tags else "passed"


if __name__ == "__main__":
    cases = list(ElementTree.parse(sys.argv[1]).iter("testcase"))
    for skipped in (case for case in cases if outcome(case) == "skipped"):
        print("skipped:", skipped.get("name"), file=sys.stderr)
    counts = Counter(map(outcome, cases))
    print(counts["passed"], counts["failed"], counts["skipped"])
