"""Runs a file's unittest cases and reports them in TAP, which Meson reads."""

import os
import sys
import tempfile
import unittest


class TapResult(unittest.TestResult):
    """Prints one line a test, and the traceback of each failure."""

    def __init__(self):
        """Starts with no line printed."""
        super().__init__()
        self.count = 0

    def report(self, verdict, test, directive=""):
        """Prints a test's line."""
        self.count += 1
        name = test.id().removeprefix("__main__.").replace("#", "_")
        print(" ".join(f"{verdict} {self.count} - {name} {directive}".split()), flush=True)

    def report_failure(self, test, traceback):
        """Prints a failed test's line, and why it failed."""
        self.report("not ok", test)
        print(traceback, file=sys.stderr, flush=True)

    def addSuccess(self, test):
        """Reports a pass."""
        self.report("ok", test)

    def addSkip(self, test, reason):
        """Reports a skip, with its reason."""
        self.report("ok", test, f"# SKIP {reason}")

    def addFailure(self, test, err):
        """Reports a failed assertion or an exception."""
        super().addFailure(test, err)
        self.report_failure(test, self.failures[-1][1])

    addError = addFailure

    def addSubTest(self, test, subtest, err):
        """Reports a subtest only if it failed."""
        if err is not None:
            self.addFailure(subtest, err)


def main():
    """Runs the main module's cases, or those named as arguments, in a fresh data folder."""
    module = sys.modules["__main__"]
    loader = unittest.defaultTestLoader
    names = sys.argv[1:]
    suite = (
        loader.loadTestsFromNames(names, module) if names else loader.loadTestsFromModule(module)
    )
    result = TapResult()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_DATA_HOME"] = scratch
        suite.run(result)
    print(f"1..{result.count}")
    sys.exit(0 if result.count > 0 and result.wasSuccessful() else 1)
