"""The simulator knows a core by its `Ports` alone."""

from random import Random

import pytest

from curvescape.flows.simulation.simulator import Response, Simulator, Stimulus
from curvescape.hardware.core import Core
from curvescape.hardware.ports import Ports, port
from curvescape.tools.context import JobContext

_SOURCE = """
module summer(input clk, rst, go, input [99:0] d, input [1:0] which, input [7:0] noise,
              output logic finished, refused, output logic [99:0] x);
  logic busy;
  always_ff @(posedge clk) begin
    busy <= !rst && go;
    finished <= !rst && !go && (finished || busy);
    if (go) {refused, x} <= {which == 3, d + 100'(noise)};
  end
endmodule
"""
_PORTS = Ports(
    clock=port("clock", name="clk"),
    reset=port("reset", name="rst"),
    start=port("start", name="go"),
    k=port("k", width=100, name="d"),
    curve=port("curve", width=2, name="which"),
    random=port("random", width=8, name="noise"),
    done=port("done", name="finished"),
    qx=port("qx", width=100, name="x"),
    error=port("error", name="refused"),
)


@pytest.mark.usefixtures("toolchain")
def test_a_core_with_other_names_and_other_ports_runs():
    simulator = Simulator(Core("summer", {"summer.sv": _SOURCE}, _PORTS))
    stimuli = [Stimulus(1 << 99, 0, 0, 9, random=5), Stimulus(7, 0, 0, 9, curve=3)]
    assert simulator.run(stimuli, JobContext()) == [
        Response((1 << 99) + 5, 0, False, 1, {}),
        Response(7, 0, False, 1, {}, error=True),
    ]


@pytest.mark.usefixtures("toolchain")
def test_our_own_wide_shift_agrees_with_python_at_every_distance():
    shifting = _SOURCE.replace("d + 100'(noise)", "d << noise")
    simulator = Simulator(Core("summer", {"summer.sv": shifting}, _PORTS))
    values = [Random(shift).getrandbits(100) for shift in range(256)]
    stimuli = [Stimulus(value, 0, 0, 9, random=shift) for shift, value in enumerate(values)]
    shifted = [response.qx for response in simulator.run(stimuli, JobContext())]
    assert shifted == [(value << shift) % (1 << 100) for shift, value in enumerate(values)]
