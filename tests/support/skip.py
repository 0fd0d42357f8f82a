#!/usr/bin/env python3
"""Stands in for a test that cannot run here, and reports a skip: skip.py WHAT [IGNORED]..."""

import sys

print(f"1..0 # SKIP this system cannot run {sys.argv[1]}")
