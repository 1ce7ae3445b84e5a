"""What a job lends to the code that runs the tools, and the ways that code can fail."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from typing import Any, Protocol


class DesignFailure(Exception):  # noqa: N818 - a verdict on the design, not a fault of the program
    """The witnesses disagree, or a tool rejects the design. Trying again would not help."""


class ToolError(Exception):
    """A tool is missing, crashed, or ran out of time or memory. It says nothing of the design."""


class Cancelled(Exception):  # noqa: N818 - asked for, so no error
    """The job was cancelled, and its tools have been stopped."""


class SynthesisCache(Protocol):
    """Syntheses of modules, by content address. Values are JSON objects."""

    def get(self, key: str) -> dict[str, Any] | None: ...

    def put(self, key: str, value: dict[str, Any], /) -> None: ...

    def exclusively(
        self, key: str, cancelled: Callable[[], bool], /
    ) -> AbstractContextManager[Any]:
        """Keeps others from making the same entry meanwhile. It may give up once cancelled."""


class MemoryCache:
    """A synthesis cache that lasts as long as the object."""

    def __init__(self) -> None:
        self.entries: dict[str, dict[str, Any]] = {}
        self._locks: dict[str, threading.Lock] = {}

    def get(self, key: str) -> dict[str, Any] | None:
        return self.entries.get(key)

    def put(self, key: str, value: dict[str, Any], /) -> None:
        self.entries[key] = value

    def exclusively(
        self, key: str, cancelled: Callable[[], bool], /
    ) -> AbstractContextManager[Any]:
        return self._locks.setdefault(key, threading.Lock())


def _no_library(digest: str) -> bytes:
    raise ToolError("This job has no store, so it has no cell library but the built-in one.")


@dataclass(frozen=True)
class JobContext:
    """`log(step, text)` takes each tool's output; `cancelled()` is polled while a tool runs.

    Tools run side by side, so all three may be called from several threads.
    """

    cache: SynthesisCache = field(default_factory=MemoryCache)
    log: Callable[[str, str], None] = lambda step, text: None
    cancelled: Callable[[], bool] = lambda: False
    library: Callable[[str], bytes] = _no_library
    """A user's `CellLibrary`, packed, by its digest."""
    yielding: bool = False
    """Whether its tools give way to others, since the job has longer steps to wait for."""

    def unheard(self) -> "JobContext":
        """For work whose logs the job gets another way."""
        return replace(self, log=lambda step, text: None)
