"""Python's own settings, for a process that runs jobs."""

import gc
import sys

# Imports and netlists are some 100,000 small objects with no cycles among them. At the default of
# 700, the collector's passes take longer than making them.
_OBJECTS_PER_COLLECTION = 200_000
# A thread that starts a tool makes a hundred system calls, and after each it waits this long for
# one that computes. At the default of 5 ms, the tool started half a second late.
_SECONDS_PER_TURN = 0.0002


def tune_interpreter() -> None:
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    sys.setswitchinterval(_SECONDS_PER_TURN)
