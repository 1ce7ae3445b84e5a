"""Verilator's runtime, compiled once into the tools folder. No design affects it."""

import sys
from functools import partial
from pathlib import Path

from curvescape.flows.simulation import abridging
from curvescape.hardware.digests import digest
from curvescape.tools.builds import build_once
from curvescape.tools.context import JobContext, ToolError
from curvescape.tools.processes import run_tool, side_by_side
from curvescape.tools.toolchain import Toolchain

# A precompiled header serves only the flags that it was made with; even -pthread would void it.
FLAGS = (
    *("-std=gnu++17", "-w", "-pipe", "-DVL_TIME_CONTEXT"),
    # Most simulators run for less time than they take to compile. -Og compiles in two thirds of
    # the time of -O1 and runs about 1.5 times as long; -O0 runs ten times as long.
    *("-Og", "-fcf-protection=none", "-fno-exceptions", "-fno-asynchronous-unwind-tables"),
    # In kB. Below this, g++ collects no garbage, which would walk all of the precompiled header.
    *("--param", "ggc-min-heapsize=400000"),
)
HEADER = "runtime.h"
HEADER_TEXT = """\
#include "verilated.h"
// Half of a model runs only once, before the first clock edge.
#undef VL_ATTR_COLD
#define VL_ATTR_COLD __attribute__((optimize("O0")))
"""
_OBJECTS = ("verilated.o", "verilated_threads.o")
TRACING_OBJECT = "verilated_vcd_c.o"
_WIDE = Path(__file__).with_name("wide.cpp")


def runtime_digest() -> str:
    return digest(FLAGS, HEADER_TEXT, _OBJECTS, abridging.RULES, _WIDE.read_text(encoding="utf-8"))


def ensure_runtime(toolchain: Toolchain, context: JobContext) -> Path:
    def build(folder: Path) -> None:
        print("Compiling Verilator's runtime", file=sys.stderr, flush=True)
        (folder / HEADER).write_text(HEADER_TEXT)
        runs: list[list[str | Path]] = [[_source_of(name, toolchain)] for name in _OBJECTS]
        # Clang's precompiled header holds the path of this folder, which is about to be renamed.
        runs += [] if toolchain.compiler_is_clang else [[HEADER]]
        if not toolchain.own:
            abridging.split_headers(
                toolchain.verilator_root / "include", folder, folder / "defined"
            )
            runs.append(["-O2", "-I", ".", _WIDE])

        def compile_one(arguments: list[str | Path], context: JobContext) -> None:
            run_compiler(toolchain, folder, context, "-c", *arguments)

        side_by_side(context, *(partial(compile_one, each) for each in runs), at_once=2)

    folder = toolchain.runtime_dir / f"verilator-runtime-{runtime_digest()[:12]}"
    return build_once(folder, build, context)


def objects(runtime: Path) -> list[Path]:
    """In the order to link them: of a function that two have, the first is taken."""
    return [*runtime.glob("wide.o"), *(runtime / name for name in _OBJECTS)]


def ensure_tracing(toolchain: Toolchain, context: JobContext) -> Path:
    """The object file that writes waveforms, which few users need."""

    def build(folder: Path) -> None:
        run_compiler(toolchain, folder, context, "-c", _source_of(TRACING_OBJECT, toolchain))

    folder = toolchain.runtime_dir / f"verilator-tracing-{digest(FLAGS)[:12]}"
    return build_once(folder, build, context) / TRACING_OBJECT


def run_compiler(
    toolchain: Toolchain, folder: Path, context: JobContext, *arguments: str | Path
) -> None:
    include = toolchain.verilator_root / "include"
    command = [toolchain.path("g++"), *FLAGS, "-I", include, "-I", include / "vltstd", *arguments]
    run = run_tool("g++", list(map(str, command)), cwd=folder, env=toolchain.env(), context=context)
    if run.status:
        raise ToolError(f"The C++ compiler failed: {run.complaint()}")


def _source_of(name: str, toolchain: Toolchain) -> Path:
    return (toolchain.verilator_root / "include" / name).with_suffix(".cpp")
