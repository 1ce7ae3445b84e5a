"""Builds a core's simulator, once, and runs it. This file knows ports, not curves."""

import contextlib
import hashlib
import os
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from curvescape.flows.simulation import abridging, harness, runtime
from curvescape.hardware.core import Core
from curvescape.hardware.digests import digest, sources_digest
from curvescape.hardware.sources import write_sources
from curvescape.tools.builds import build_once
from curvescape.tools.context import DesignFailure, JobContext, ToolError
from curvescape.tools.paths import home
from curvescape.tools.pins import tools_digest
from curvescape.tools.processes import LARGE_HEAP, ToolRun, run_tool
from curvescape.tools.toolchain import Toolchain, ensure_toolchain

PHASES = ("recode", "setup", "loop", "finish")

_BROKEN_PROTOCOL = 3  # harness.cpp's exit status
_VERILATOR_FLAGS = (
    *("--cc", "--assert", "-Wno-fatal", "--quiet-stats"),
    *("--x-assign", "unique", "--x-initial", "unique"),
    # Loops that stay loops, words that stay whole and small functions are quick to compile.
    *("--unroll-count", "1", "-fno-dfg"),
    *("--output-split", "0", "--output-split-cfuncs", "150"),
)
# Operations on up to this many 32-bit words are written out word by word. That runs about twice as
# fast as calls to the runtime, and takes a quarter longer to compile.
_EXPANDED_WORDS, _EXPANDED_WORDS_FOR_LONG_RUNS = 6, 20
LONG_RUN_CYCLES = 15_000
# Down to the words of the datapath, but not into the units.
_TRACING_FLAGS = (
    "--trace-vcd",
    "--trace-depth",
    "4",
    "--no-trace-params",
    "--timescale",
    "1ns/1ns",
)


@dataclass(frozen=True)
class Stimulus:
    """A value for each role of `Ports.operands`. The core gets those that it has a port for."""

    k: int
    px: int
    py: int
    cycle_limit: int
    curve: int = 0
    random: int = 0
    gap: int = 0  # for a core with a `ready` port: cycles from the last start to this offer


@dataclass(frozen=True)
class Response:
    """What the core has no port for is zero."""

    qx: int
    qy: int
    infinity: bool
    cycles: int
    phases: dict[str, int]
    error: bool = False
    started: int = 0  # the cycle in which a core with a `ready` port took the start


class ProtocolFailure(DesignFailure):
    """The core hung, or misused done_o, in the run with this index."""

    def __init__(self, complaint: str, index: int) -> None:
        super().__init__(complaint, index)
        self.complaint = complaint
        self.index = index


@dataclass(frozen=True)
class Simulator:
    core: Core
    long_runs: bool = False
    phase: str | None = None
    """The signal of the top module that says which of `PHASES` a cycle belongs to."""
    shared: tuple[str, ...] = ()
    """Modules that are left whole, so that their instances share most of their C++."""
    repeated: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Modules with many instances, and their data ports. Those stay variables: otherwise Verilator
    folds each instance's surroundings into it, and no two share their C++."""
    abridged: bool = False
    """For our own RTL, in a harness that looks up no variable by name: see `abridging`."""

    @property
    def key(self) -> str:
        """The content address of the build."""
        tools = [tools_digest(), self._flags(), runtime.runtime_digest(), self.abridged]
        return digest(sources_digest(self.core.sources), self.harness_files(), tools)

    def harness_files(self) -> dict[str, str]:
        """What Verilator needs beside the core's sources, by name."""
        whole = "".join(f'no_inline -module "{module}"\n' for module in self.shared)
        for module, ports in self.repeated:
            whole += f'no_inline -module "{module}"\n'
            whole += "".join(f'public_flat_rd -module "{module}" -var "{p}"\n' for p in ports)
        configuration = {"harness.vlt": f"`verilator_config\n{whole}"}
        return harness.harness_files(self.core, self.phase) | configuration

    def run(self, stimuli: Sequence[Stimulus], context: JobContext) -> list[Response]:
        return self.run_program(self._program(context, tracing=False), stimuli, context)

    def run_program(
        self, program: Path, stimuli: Sequence[Stimulus], context: JobContext
    ) -> list[Response]:
        """Runs any build of the harness, which need not be ours."""
        with tempfile.TemporaryDirectory(prefix="curvescape-") as name:
            return self._run_in(Path(name), program, stimuli, context)

    def dump(
        self, stimulus: Stimulus, context: JobContext, cycles: tuple[int, int] | None = None
    ) -> bytes:
        """The waveform of a run, or from one of its cycles to another, as far as the run goes."""
        program = self._program(context, tracing=True)
        with tempfile.TemporaryDirectory(prefix="curvescape-") as name:
            with contextlib.suppress(ProtocolFailure):
                self._run_in(Path(name), program, [stimulus], context, cycles or ())
            return Path(name, "wave.vcd").read_bytes()

    def _flags(self) -> list[str]:
        words = _EXPANDED_WORDS_FOR_LONG_RUNS if self.long_runs else _EXPANDED_WORDS
        return [*_VERILATOR_FLAGS, "--expand-limit", str(words)]

    def _run_in(
        self,
        folder: Path,
        program: Path,
        stimuli: Sequence[Stimulus],
        context: JobContext,
        dumped: Sequence[int] = (),
    ) -> list[Response]:
        runs = "".join(map(self._line, stimuli))
        (folder / "runs").write_text(runs)
        # The initial state differs from one request to the next, yet a failure can be repeated.
        seed = 1 + int(digest(runs)[:7], 16)
        command: list[str | Path] = [program, "runs", "answers", str(seed), *map(str, dumped)]
        run = self._execute(folder, command, context)
        responses = list(map(self._parse, (folder / "answers").read_text().splitlines()))
        if run.status == _BROKEN_PROTOCOL:
            raise ProtocolFailure(run.complaint(), len(responses))
        return responses

    def _execute(self, folder: Path, command: Sequence[str | Path], context: JobContext) -> ToolRun:
        """A status other than 0 means that the core broke the protocol."""
        toolchain = ensure_toolchain()
        env = toolchain.env()
        if toolchain.library_dir:
            env["LD_LIBRARY_PATH"] = str(toolchain.library_dir)
        run = run_tool("simulation", command, cwd=folder, env=env, context=context)
        if run.status not in (0, _BROKEN_PROTOCOL):
            raise ToolError(f"The simulator failed: {run.complaint()}")
        return run

    def _line(self, stimulus: Stimulus) -> str:
        digits = 8 * harness.words(self.core.ports)
        numbers = (f"{getattr(stimulus, role):0{digits}x}" for role in self.core.ports.operands)
        gap = f"{stimulus.gap} " if self.core.ports.ready else ""
        return f"{gap}{stimulus.cycle_limit} {' '.join(numbers)}\n"

    def _parse(self, line: str) -> Response:
        ports, words = self.core.ports, iter(line.split())
        seen = {role: int(next(words), 16) for role in ports.coordinates | ports.flags}
        cycles, *phases = map(int, words)
        return Response(
            qx=seen["qx"],
            qy=seen.get("qy", 0),
            infinity=bool(seen.get("infinity")),
            cycles=cycles,
            phases=dict(zip(PHASES, phases, strict=True)) if self.phase else {},
            error=bool(seen.get("error")),
            started=phases[0] if ports.ready else 0,
        )

    def _program(self, context: JobContext, *, tracing: bool) -> Path:
        key = digest(self.key, _TRACING_FLAGS) if tracing else self.key
        folder = home() / "simulators" / key[:32]
        build = partial(self._build, ensure_toolchain(), tracing, context)
        build_once(folder, build, context, intact=_is_intact)
        with contextlib.suppress(OSError):
            os.utime(folder)  # Pruning removes the least recently used.
        return folder / "simulator"

    def _build(
        self, toolchain: Toolchain, tracing: bool, context: JobContext, folder: Path
    ) -> None:
        work = folder / "work"
        write_sources(self.core.sources, work)
        for name, text in self.harness_files().items():
            (work / name).write_text(text, encoding="utf-8")
        command: list[str | Path] = [toolchain.path("verilator_bin"), *self._flags()]
        command += _TRACING_FLAGS if tracing else ()
        command += ["--top-module", harness.TOP, "--Mdir", "model"]
        command += ["harness.vlt", "-f", "files.f", "harness.sv"]
        env = LARGE_HEAP | toolchain.env() | {"VERILATOR_ROOT": str(toolchain.verilator_root)}
        run = run_tool("verilator", command, cwd=work, env=env, context=context)
        if run.status:
            verdict = DesignFailure if "%Error" in run.output else ToolError
            raise verdict(f"Verilator rejects the design: {run.complaint()}")

        if self.abridged and not (tracing or toolchain.own):
            abridging.abridge_model(work / "model")
        # One translation unit reads the headers once, and needs no make.
        parts = ["harness.cpp", *sorted(file.name for file in work.glob("model/*.cpp"))]
        lines = [f"#define VM_TRACE {tracing:d}\n", *(f'#include "{part}"\n' for part in parts)]
        (work / "all.cpp").write_text("".join(lines))
        compiled = runtime.ensure_runtime(toolchain, context)
        runtime.run_compiler(
            toolchain,
            work,
            context,
            *("-include", compiled / runtime.HEADER, "-I", "model", "all.cpp"),
            *runtime.objects(compiled),
            *([runtime.ensure_tracing(toolchain, context)] if tracing else []),
            *("-lpthread", "-s", "-o", folder / "simulator"),
        )
        shutil.rmtree(work)
        (folder / "sha256").write_text(_checksum(folder / "simulator"))


def _checksum(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def _is_intact(folder: Path) -> bool:
    """A full disk or a power cut can leave a build cut short."""
    program = folder / "simulator"
    try:
        same = (folder / "sha256").read_bytes() == _checksum(program).encode()
    except OSError:
        return False
    return same and os.access(program, os.X_OK)
