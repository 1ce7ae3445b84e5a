"""Runs Yosys and its ABC, and reads a design's sources into Yosys."""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from curvescape.hardware.sources import write_sources
from curvescape.tools.context import DesignFailure, JobContext, ToolError
from curvescape.tools.processes import LARGE_HEAP, ToolRun, run_tool
from curvescape.tools.toolchain import Toolchain, ensure_toolchain
from curvescape.tools.yowasp import run_yowasp

# Yosys runs quietly, but for its warnings and the commands that follow this.
ALOUD = "tee -a /dev/stdout"
# The defaults stop short of the loops and constant tables of a 571-bit field.
_READ_SLANG = (
    "read_slang --threads 1 --ignore-assertions --unroll-limit 100000000"
    " --max-constexpr-steps 1000000000 --max-generate-steps 100000000"
)
# Before any optimisation, each flip-flop drives the variable that the RTL assigns.
REGISTER_WIRES = "t:$*dff* %x:+[Q] w:* %i"
# Failures of the machine or of the tool, as Yosys words them.
_TOOL_FAULTS = ("ABC: execution of", "Can't open", "Assert", "bad_alloc", "No space left")
_LOG_ENDING = 8000  # characters
_ONE_GATE = "module gate(input a, b, output y); assign y = a & b; endmodule\n"


@dataclass(frozen=True)
class Module:
    """A top module, and the sources that it needs in compile order."""

    name: str
    sources: Mapping[str, str]
    parameters: Mapping[str, int] = field(default_factory=dict)
    split: bool = False  # whether `quick` maps its Karatsuba products apart

    def read_command(self, black_boxes: Sequence[str] = ()) -> str:
        """For a folder that has the sources and their `files.f`."""
        options = [f"-G {name}={value:d}" for name, value in self.parameters.items()]
        options += [f"--blackboxed-module {name}" for name in black_boxes]
        return " ".join([ALOUD, _READ_SLANG, "--top", self.name, *options, "-F files.f"])


@contextmanager
def scratch_folder(files: Mapping[str, str]) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="curvescape-") as name:
        for file, text in files.items():
            Path(name, file).write_text(text, encoding="utf-8")
        yield Path(name)


def elaborate(module: Module, black_boxes: Sequence[str], context: JobContext) -> str:
    """The flat word-level netlist, as RTLIL that does not say where in the sources it came from."""
    script = [
        module.read_command(black_boxes),
        "setattr -unset src",
        "setattr -mod -unset src =*",
        "write_rtlil elaborated.il",
    ]
    with scratch_folder({}) as folder:
        write_sources(module.sources, folder)
        run_yosys(f"yosys: elaborate {module.name}", script, folder, context)
        return (folder / "elaborated.il").read_text(encoding="utf-8")


def run_yosys(step: str, script: Sequence[str], folder: Path, context: JobContext) -> str:
    toolchain = ensure_toolchain()
    launch = _run_wasm if toolchain.yosys_is_wasm else _run_native
    run = launch(step, "; ".join(script), folder, toolchain, context)
    if run.status == 0:
        return run.output
    if "ERROR" not in run.output or any(fault in run.output for fault in _TOOL_FAULTS):
        raise ToolError(f"Yosys failed: {run.complaint()}")
    raise DesignFailure(f"Yosys rejects the design: {run.complaint()}")


def run_abc(step: str, script: Sequence[str], output: Path, context: JobContext) -> str:
    """The text that the script writes to `output`. ABC's exit status does not tell of errors."""
    toolchain = ensure_toolchain()
    folder = output.parent
    if toolchain.yosys_is_wasm:
        # Its ABC is no program of its own. Yosys runs it on one gate, which the script hands back.
        lines = ["write_blif gate.blif", *script, "read_blif gate.blif", ""]
        (folder / "script.abc").write_text("\n".join(lines), encoding="utf-8")
        (folder / "gate.v").write_text(_ONE_GATE, encoding="utf-8")
        errand = "read_verilog gate.v; simplemap; abc -lut 2 -script script.abc"
        run = _run_wasm(step, errand, folder, toolchain, context)
    else:
        program = toolchain.path("yosys").resolve().with_name("yosys-abc")
        command: list[str | Path] = [program, "-s", "-q", "; ".join(script)]
        run = run_tool(step, command, cwd=folder, env=LARGE_HEAP | toolchain.env(), context=context)
    if run.status or not output.exists():
        raise ToolError(f"ABC failed: {run.complaint()}")
    return output.read_text(encoding="utf-8")


def _run_native(
    step: str, script: str, folder: Path, toolchain: Toolchain, context: JobContext
) -> ToolRun:
    # ABC's files go where they are cleared away, even if the tool is killed.
    env = LARGE_HEAP | toolchain.env() | {"TMPDIR": "."}
    command: list[str | Path] = [toolchain.path("yosys"), "-q", "-p", script]
    return run_tool(step, command, cwd=folder, env=env, context=context)


def _run_wasm(
    step: str, script: str, folder: Path, toolchain: Toolchain, context: JobContext
) -> ToolRun:
    """Once ABC has run, this Yosys prints nothing more, not even errors. Its log has them."""
    log = folder / "yosys.log"
    log.write_bytes(b"")
    arguments = ["-q", "-l", log.name, "-p", script.replace(f"{ALOUD} ", "")]
    run = run_yowasp(step, arguments, folder, toolchain, context)
    ending = log.read_text(encoding="utf-8")[-_LOG_ENDING:]
    context.log(f"{step}: the end of its log", ending)
    return replace(run, output=run.output + ending) if run.status else run
