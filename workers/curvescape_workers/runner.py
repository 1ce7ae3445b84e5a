"""Runs one leased job to its end. Celery workers and the commands both go through here."""

import errno
import logging
import os
import threading
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from curvescape.core.errors import InputError, InvalidCombinationError
from curvescape.flows import evaluation
from curvescape.flows.leakage.assessment import assess
from curvescape.hardware import fingerprint
from curvescape.service import work
from curvescape.service.context import Service
from curvescape.service.pruning import tidy
from curvescape.service.simulations import waveform_result
from curvescape.store import jobs
from curvescape.store.errors import StoreError
from curvescape.store.logs import Log
from curvescape.store.records import Failure, Job, Json, Lease
from curvescape.tools.context import Cancelled, DesignFailure, JobContext, ToolError
from curvescape.tools.interpreter import tune_interpreter

# A crash may be a neighbour's doing, so it gets a second try, but no more.
_TRIES_AFTER_TOOL_FAULT = 2
_WATCH_SECONDS = 0.25
_STORE_PATIENCE_SECONDS = 30
_MOST_SWEEPS_NAMED = 3
_DISK_COMPLAINTS = (
    *map(os.strerror, (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)),
    "File size limit exceeded",
)
_STALE = Failure(
    "stale",
    "The RTL or the code that the worker has is not what it was when the point was asked for.",
    mend="Run it again. If that does not help, restart the server and its workers.",
)

logger = logging.getLogger(__name__)


def run_job(service: Service, lease: Lease, stopping: Callable[[], bool]) -> None:
    """Store the job's outcome, or put the job back if `stopping()` comes true first."""
    tune_interpreter()
    database, name = service.database, _describe(service, lease.job)
    entries: list[Log] = []
    started = time.monotonic()
    logger.info("Started %s", name)
    with _heartbeat(service, lease) as lost:
        context = replace(
            service.job_context(lambda step, text: entries.append(Log(step, text))),
            cancelled=lambda: lost.is_set() or stopping(),
        )
        try:
            outcome = _blame_disk(_outcome(lease.job, context), entries)
        except Cancelled:
            jobs.release(database, lease, attempted=False)
            logger.info("Stopped %s", name)
            return
        if not isinstance(outcome, Failure):
            logger.info("Finished %s in %.1f s", name, time.monotonic() - started)
        elif outcome.cause == "tool" and lease.delivery < _TRIES_AFTER_TOOL_FAULT:
            logger.info("Will try %s again: %s", name, outcome)
            _insist(lambda: jobs.release(database, lease, attempted=True), context)
            return
        else:
            logger.info("Failed %s: %s", name, outcome)
        basis = fingerprint.basis()
        _insist(lambda: jobs.finish(database, lease, outcome, basis, entries), context)
    with suppress(OSError, StoreError):
        tidy(service)


def _insist(write: Callable[[], object], context: JobContext) -> None:
    """A full disk or a restarting database may pass, and the outcome cost minutes."""
    deadline = time.monotonic() + _STORE_PATIENCE_SECONDS
    while True:
        try:
            write()
            return
        except StoreError:
            if context.cancelled() or time.monotonic() > deadline:
                raise
            time.sleep(1)


def _blame_disk(outcome: Json | Failure, entries: Sequence[Log]) -> Json | Failure:
    """A tool that cannot write its files may seem to reject the design."""
    if isinstance(outcome, Failure):
        said = "\n".join([outcome.problem, *(entry.text for entry in entries)])
        for complaint in _DISK_COMPLAINTS:
            if complaint in said:
                mend = "Make room on the worker's disk, then run the point again."
                return Failure("tool", f"A file could not be written: {complaint}.", mend=mend)
    return outcome


def _outcome(job: Job, context: JobContext) -> Json | Failure:
    try:
        if not work.is_current(job):
            return _STALE
        outcome = _verdict(job, context)
        # The RTL may have been edited during the run, and then the key is not this outcome's.
        return outcome if work.is_current(job) else _STALE
    except Cancelled:
        raise
    except (ToolError, StoreError, InputError, OSError, MemoryError) as error:
        return Failure("tool", str(error) or "The worker ran out of memory.")
    except Exception as error:
        context.log("traceback", traceback.format_exc())
        return Failure(
            "internal",
            f"Curvescape met an error of its own ({type(error).__name__}: {error}).",
            mend="`curvescape eval --logs` shows where.",
        )


def _verdict(job: Job, context: JobContext) -> Json | Failure:
    """What the job would give every time."""
    try:
        match job.kind:
            case "evaluation":
                design, fidelity = work.design_of(job), job.payload["fidelity"]
                return evaluation.evaluate(design, fidelity, context).to_json()
            case "simulation":
                design, runs = work.design_of(job), work.runs_of(job)
                return {"runs": evaluation.simulate(design, runs, context, work.handling_of(job))}
            case "waveform":
                (run,) = work.runs_of(job)
                design, cycles = work.design_of(job), work.cycles_of(job)
                file = evaluation.waveform(design, run, context, cycles, work.handling_of(job))
                return waveform_result(*file)
            case "leakage":
                return assess(work.design_of(job), work.experiment_of(job), context).to_json()
            case "polynomial_multiplier":
                alone = evaluation.evaluate_polynomial_multiplier(**job.payload, context=context)
                return alone.to_json()
    except DesignFailure as error:
        return Failure("design", str(error))
    except InvalidCombinationError as error:
        return Failure.of_input(error)


@contextmanager
def _heartbeat(service: Service, lease: Lease) -> Iterator[threading.Event]:
    """Renews the lease. The event is set once it is gone: cancelled, or given to another."""
    lost, done = threading.Event(), threading.Event()
    seconds = service.settings.lease_seconds

    def beat() -> None:
        renewed = time.monotonic()
        while not (done.wait(_WATCH_SECONDS) or lost.is_set()):
            try:
                if time.monotonic() - renewed < seconds / 4:
                    held = jobs.is_held(service.database, lease)
                else:
                    held = jobs.renew(service.database, lease, seconds)
                    renewed = time.monotonic()
            except StoreError:
                continue  # the work is still good if the database is back before the lease ends
            if not held:
                lost.set()

    thread = threading.Thread(target=beat, name="heartbeat", daemon=True)
    thread.start()
    try:
        yield lost
    finally:
        done.set()
        thread.join()


def _describe(service: Service, job: Job) -> str:
    fields = job.payload.get("design", job.payload)
    shown = ("curve", "algorithm", "multiplier", "multipliers", "digit_size", "bits", "device")
    design = " ".join(f"{name}={fields[name]}" for name in shown if name in fields)
    askers = jobs.waiting_sweeps(service.database, job.key)
    places = [f"point {point} of sweep {sweep}" for sweep, point in askers[:_MOST_SWEEPS_NAMED]]
    if len(askers) > _MOST_SWEEPS_NAMED:
        places.append(f"{len(askers) - _MOST_SWEEPS_NAMED} more")
    return f"{job.fidelity or job.kind} {design} ({', '.join(places)})"
