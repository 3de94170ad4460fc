"""Reads a record from its input, and prints its analysis. It runs as a child of a worker, and imports no Django."""

import json
import os
import sys

from bots.analysis import analyse

LOWEST_PRIORITY = 19

if __name__ == "__main__":
    if sys.platform != "win32":
        # So that it gets only the CPU time that requests and bots leave over.
        os.nice(LOWEST_PRIORITY)
    json.dump(analyse(json.load(sys.stdin)), sys.stdout)
