"""A cycle-by-cycle test bench for the wrappers in `rtl/units/`.

Compiling is what takes the time, so one Verilator build holds many designs' units side by side,
each with a renamed copy of its package. The build runs under -Wall, so it is their lint too.
"""

import random
import re
import subprocess
from dataclasses import dataclass, field

from curvescape.core.design import resolve_design
from curvescape.flows.simulation import runtime
from curvescape.hardware.field_package import field_package, unit_files
from curvescape.hardware.rtl_files import rtl_root
from curvescape.hardware.sources import write_sources
from curvescape.tools.context import JobContext

MAIN = """\
int main() {
  Verilated::randReset(2);
  Verilated::randSeed(1);
  Vbench bench;
  for (int edge = 0; !Verilated::gotFinish(); edge++) {
    bench.clk_i = edge % 2;
    bench.eval();
  }
}
"""


@dataclass
class Case:
    """One unit, what it is given in each cycle, and what it must show before that cycle's edge."""

    fields: dict
    unit: str
    inputs: dict = field(default_factory=dict)  # port -> width
    outputs: dict = field(default_factory=dict)
    parameters: str = ""
    clocked: bool = True
    stimuli: list = field(default_factory=list)
    expected: dict = field(default_factory=dict)  # cycle -> port -> value

    def __post_init__(self):
        self.design = resolve_design(self.fields)
        self.random = random.Random(str(self))

    def __str__(self):
        return f"{self.unit}{self.parameters} of {self.fields}"

    def drive(self, **values):
        """Adds a cycle and gives its number. Reset is off, and other ports left out get noise."""
        noise = {port: self.random.getrandbits(width) for port, width in self.inputs.items()}
        self.stimuli.append(noise | {"rst_ni": 1, "field_i": 0} | values)
        return len(self.stimuli) - 1

    def expect(self, cycle, **values):
        self.expected.setdefault(cycle, {}).update(values)


def faults(cases, toolchain, folder):
    """Runs the cases, and describes the first wrong output of each one that has any."""
    _build(cases, toolchain, folder)
    for index, case in enumerate(cases):
        lines = (f"{_pack(case.inputs, values):x}\n" for values in case.stimuli)
        (folder / f"{index}.in").write_text("".join(lines))
    env = toolchain.env() | {"LD_LIBRARY_PATH": str(toolchain.library_dir or "")}
    subprocess.run([folder / "bench"], cwd=folder, env=env, check=True, capture_output=True)
    found = (_first_fault(case, folder / f"{index}.out") for index, case in enumerate(cases))
    return [fault for fault in found if fault]


def _pack(widths, values):
    word = 0
    for port, width in widths.items():
        word = word << width | values[port]
    return word


def _first_fault(case, answers):
    assert case.expected, f"{case} checks nothing"
    lines = answers.read_text().splitlines()
    for cycle, wanted in sorted(case.expected.items()):
        shown = dict(zip(case.outputs, lines[cycle].split(), strict=True))
        for port, value in wanted.items():
            if int(shown[port], 16) != value:
                return f"{case}: in cycle {cycle} {port} is {shown[port]}, not {value:x}"
    return None


def _sources(cases):
    packages, modules, wrappers = {}, {}, {}
    for index, case in enumerate(cases):
        names = re.compile(rf"\b(curvescape_field_pkg|{case.unit})\b")
        own = rf"\1_{index}"
        packages[f"curvescape_field_pkg_{index}.sv"] = names.sub(own, field_package(case.design))
        for path in unit_files(case.design):
            text = (rtl_root() / path).read_text()
            if path == f"units/{case.unit}.sv":
                wrappers[f"{case.unit}_{index}.sv"] = names.sub(own, text)
            elif not path.startswith("units/"):
                modules[path] = text
    return packages | modules | wrappers | {"bench.sv": _bench(cases)}


def _bench(cases):
    longest = max(len(case.stimuli) for case in cases)
    return f"""\
module bench (input logic clk_i);
  int cycle;
  initial cycle = 0;
  always @(posedge clk_i) begin
    cycle <= cycle + 1;
    if (cycle == {longest}) begin
      $fflush;
      $finish;
    end
  end
{"".join(_instance(index, case) for index, case in enumerate(cases))}
endmodule
"""


def _instance(index, case):
    ports = case.inputs | case.outputs
    cycles, formats = len(case.stimuli), "%h " * len(case.outputs)
    connections = ", ".join(f".{port}" for port in ["clk_i"] * case.clocked + list(ports))
    return f"""
  if (1) begin : gen_case_{index}
    {" ".join(f"logic [{width - 1}:0] {port};" for port, width in ports.items())}
    logic [{sum(case.inputs.values()) - 1}:0] stimuli[{cycles}];
    int answers;
    initial begin
      $readmemh("{index}.in", stimuli);
      answers = $fopen("{index}.out", "w");
    end
    assign {{{", ".join(case.inputs)}}} = stimuli[cycle < {cycles} ? cycle : 0];
    {case.unit}_{index} {case.parameters} u_unit ({connections});
    always @(posedge clk_i) begin
      if (cycle < {cycles}) $fdisplay(answers, "{formats}", {", ".join(case.outputs)});
    end
  end
"""


def _build(cases, toolchain, folder):
    write_sources(_sources(cases), folder)
    command = [toolchain.path("verilator_bin"), "--cc", "-Wall", "--top-module", "bench"]
    command += ["--x-initial", "unique", "--unroll-count", "4", "--expand-limit", "4"]
    command += ["--output-split", "0", "--Mdir", ".", "-f", "files.f"]
    env = toolchain.env() | {"VERILATOR_ROOT": str(toolchain.verilator_root)}
    run = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr[:4000]

    includes = "".join(f'#include "{part.name}"\n' for part in sorted(folder.glob("V*.cpp")))
    (folder / "all.cpp").write_text(includes + MAIN)
    context = JobContext()
    compiled = runtime.ensure_runtime(toolchain, context)
    objects = runtime.objects(compiled)
    arguments = ["-O0", "all.cpp", *objects, "-pthread", "-o", "bench"]
    runtime.run_compiler(toolchain, folder, context, *arguments)
