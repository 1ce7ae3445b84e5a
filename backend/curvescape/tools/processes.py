"""Runs tools so that none outlives its job, its limits or the process that started it."""

import contextlib
import json
import math
import os
import shlex
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import IO, TypeVar

import psutil

from curvescape.core.errors import InputError
from curvescape.tools.context import Cancelled, JobContext, ToolError

T = TypeVar("T")

# Names a file to which every run of a tool adds a line of JSON, for profiling.
TOOL_LOG_VARIABLE = "CURVESCAPE_TOOL_LOG"

_POLL_SECONDS = 0.25
_POLLS_PER_WEIGHING = 4  # Finding a tool's children means reading all of /proc.
_LOG_CHARACTERS = 64_000
_YIELDING_NICENESS = 6  # a fourth of another tool's share
# Fewer page faults: glibc grows the heap in large steps, on huge pages. It saves about 5%.
LARGE_HEAP = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=16777216"}

# The tool's process group holds a watcher on a pipe from us. However we end, SIGKILL included,
# the pipe closes and the watcher kills the group, with whatever the tool has started.
_LIFELINE = 'exec 3<&0 </dev/null; { read -r _ <&3; kill -s KILL 0; } & exec "$@" 3<&-'


@dataclass(frozen=True)
class Limits:
    """For one run of one tool, its children included."""

    seconds: float = 3600
    gigabytes: float = 12
    variable: str = "CURVESCAPE_TOOL_SECONDS"  # that sets `seconds`

    @classmethod
    def from_environment(cls, variable: str = variable, seconds: float = seconds) -> "Limits":
        gigabytes = _positive("CURVESCAPE_TOOL_GIGABYTES", cls.gigabytes)
        return cls(_positive(variable, seconds), gigabytes, variable)


@dataclass(frozen=True)
class ToolRun:
    status: int
    output: str  # stdout and stderr together
    seconds: float
    peak_bytes: int  # resident, summed over the process tree, sampled

    def complaint(self) -> str:
        """The lines that say what went wrong."""
        lines = [line.strip() for line in self.output.splitlines() if line.strip()]
        errors = [line for line in lines if "error" in line.lower() or "%Warning" in line]
        return " | ".join(errors[:3] or lines[-3:])[:1000] or f"exit status {self.status}"


def run_tool(
    step: str,
    command: Sequence[str | Path],
    *,
    cwd: Path,
    env: Mapping[str, str],
    context: JobContext,
    limits: Limits | None = None,
    poll_seconds: float = _POLL_SECONDS,
) -> ToolRun:
    """Runs a command to its end and logs its output. The caller judges the exit status.

    Raises ToolError if it is missing, passes a limit or dies of a signal, and Cancelled.
    """
    limits = limits or Limits.from_environment()
    arguments = [str(part) for part in command]
    if not os.access(arguments[0], os.X_OK):
        raise ToolError(f"{step}: {arguments[0]} is missing. `curvescape doctor` says more.")
    if context.cancelled():
        raise Cancelled
    started = time.monotonic()
    with tempfile.TemporaryFile("a+b") as sink:
        process = subprocess.Popen(
            ["/bin/sh", "-c", _LIFELINE, "sh", *arguments],
            cwd=cwd,
            env=env,
            stdin=subprocess.PIPE,
            stdout=sink,
            stderr=subprocess.STDOUT,
            process_group=0,
        )
        try:
            if context.yielding:
                with contextlib.suppress(OSError):  # It has ended, or we are nicer already.
                    os.setpriority(os.PRIO_PGRP, process.pid, _YIELDING_NICENESS)
            peak_bytes = _supervise(step, process, context, limits, poll_seconds)
        finally:
            _stop(process)
            seconds = time.monotonic() - started
            output = _read(sink)
            context.log(step, _log_entry(arguments, output, seconds))
    run = ToolRun(process.returncode, output, seconds, peak_bytes)
    if path := os.environ.get(TOOL_LOG_VARIABLE):
        line = json.dumps({"step": step, "seconds": round(seconds, 2), "peak_bytes": peak_bytes})
        with contextlib.suppress(OSError), Path(path).open("a", encoding="utf-8") as file:
            file.write(f"{line}\n")
    if run.status < 0:
        raise ToolError(_obituary(step, run))
    return run


def side_by_side(
    context: JobContext, *tasks: Callable[[JobContext], T], at_once: int | None = None
) -> list[T]:
    """Runs tasks in threads, all together or in order and `at_once` at a time.

    The first failure stops the others' tools, and is raised.
    """
    stop = threading.Event()
    shared = replace(context, cancelled=lambda: stop.is_set() or context.cancelled())
    with ThreadPoolExecutor(at_once or max(len(tasks), 1)) as pool:
        try:
            futures = [pool.submit(task, shared) for task in tasks]
            finished, _ = wait(futures, return_when=FIRST_EXCEPTION)
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)
    for future in finished:
        future.result()
    return [future.result() for future in futures]


def _obituary(step: str, run: ToolRun) -> str:
    last_words = f" ({run.complaint()})" if run.output.strip() else ""
    mend = "Run it again. If it goes on, `curvescape doctor` checks the tools."
    if -run.status == signal.SIGKILL:
        mend = (
            "The system does that when memory runs out. "
            "Lower --jobs, give the machine or container more memory, or choose a smaller design."
        )
    return f"{step} died: {signal.strsignal(-run.status)}{last_words}. {mend}"


def _supervise(
    step: str,
    process: "subprocess.Popen[bytes]",
    context: JobContext,
    limits: Limits,
    poll_seconds: float,
) -> int:
    deadline = time.monotonic() + limits.seconds
    peak_bytes = 0
    polls = count(1)
    # With a timeout, `wait` sleeps and looks again, and so learns of the end up to 50 ms late.
    waiter = threading.Thread(target=process.wait, daemon=True)
    waiter.start()
    while True:
        waiter.join(poll_seconds)
        if not waiter.is_alive():
            return peak_bytes
        if context.cancelled():
            raise Cancelled
        if time.monotonic() > deadline:
            raise ToolError(
                f"{step} did not finish within {limits.seconds:g} s. "
                f"Choose a smaller design, or raise {limits.variable}."
            )
        if next(polls) % _POLLS_PER_WEIGHING:
            continue
        peak_bytes = max(peak_bytes, resident_bytes(process.pid))
        if peak_bytes > limits.gigabytes * 1e9:
            raise ToolError(
                f"{step} needed more than {limits.gigabytes:g} GB of memory. "
                "Choose a smaller design, or raise CURVESCAPE_TOOL_GIGABYTES."
            )


def resident_bytes(pid: int) -> int:
    """Of a process and all below it."""
    total = 0
    with contextlib.suppress(psutil.Error):
        root = psutil.Process(pid)
        for member in (root, *root.children(recursive=True)):
            with contextlib.suppress(psutil.Error):
                total += member.memory_info().rss
    return total


def _stop(process: "subprocess.Popen[bytes]") -> None:
    # The watcher keeps the group in being, so its number cannot have been given to another.
    with contextlib.suppress(ProcessLookupError, PermissionError):  # macOS, if all are zombies
        os.killpg(process.pid, signal.SIGKILL)
    assert process.stdin is not None
    process.stdin.close()
    process.wait()


def _read(sink: IO[bytes]) -> str:
    sink.seek(0)
    return sink.read().decode(errors="replace")


def _log_entry(arguments: list[str], output: str, seconds: float) -> str:
    if len(output) > _LOG_CHARACTERS:
        half = _LOG_CHARACTERS // 2
        output = f"{output[:half]}\n[{len(output) - 2 * half} characters cut]\n{output[-half:]}"
    command = shlex.join([Path(arguments[0]).name, *arguments[1:]])
    return f"$ {command}\n{output}[{seconds:.1f} s]\n"


def _positive(variable: str, default: float) -> float:
    text = os.environ.get(variable, "").strip()
    try:
        value = float(text or default)
    except ValueError:
        value = math.nan
    if not value > 0:
        raise InputError(variable, f"{text!r} is not a positive number.", "Set it to one.")
    return value
