from dataclasses import replace

import pytest

from curvescape.core.design import resolve_design
from curvescape.flows.simulation.runtime import ensure_runtime
from curvescape.flows.simulation.witnesses import Trial
from curvescape.tools.context import DesignFailure, JobContext
from curvescape.tools.paths import home


@pytest.fixture(scope="module")
def trial(toolchain):
    return Trial(
        resolve_design({"curve": "toy-B-7", "multipliers": 2, "digit_size": 3}), [(9, None)]
    )


@pytest.fixture(scope="module")
def response(trial):
    (answer,) = trial.simulator.run(trial.stimuli, JobContext())
    return answer


def test_one_cycle_too_many_fails(trial, response):
    assert trial.judge([response])[0]["model_cycles"] == response.cycles
    with pytest.raises(DesignFailure, match="cycle model predicts"):
        trial.judge([replace(response, cycles=response.cycles + 1)])


def test_a_cycle_in_the_wrong_phase_fails(trial, response):
    phases = response.phases
    moved = phases | {"loop": phases["loop"] - 1, "finish": phases["finish"] + 1}
    with pytest.raises(DesignFailure, match="cycle model predicts"):
        trial.judge([replace(response, phases=moved)])


def test_the_negated_point_fails(trial, response):
    with pytest.raises(DesignFailure, match="the reference gives"):
        trial.judge([replace(response, qy=response.qx ^ response.qy)])


def test_the_build_for_long_runs_gives_the_same_answer(trial, response):
    other = replace(trial.simulator, long_runs=True)
    assert other.key != trial.simulator.key
    assert other.run(trial.stimuli, JobContext()) == [response]


def test_the_design_chooses_the_build_and_the_scalar_does_not():
    slow = resolve_design({"curve": "B-79", "digit_size": 1})
    assert Trial(slow, [(1, None)]).simulator.long_runs
    assert not Trial(resolve_design({"curve": "B-79"}), [(1, None)]).simulator.long_runs


def test_a_damaged_simulator_is_built_again(trial, response):
    program = home() / "simulators" / trial.simulator.key[:32] / "simulator"
    program.write_bytes(program.read_bytes()[:1000])
    assert trial.simulator.run(trial.stimuli, JobContext()) == [response]


def test_abridging_changes_no_answer(trial, response):
    whole = replace(trial.simulator, abridged=False)
    assert whole.key != trial.simulator.key
    assert whole.run(trial.stimuli, JobContext()) == [response]


def test_a_model_sees_no_body_of_a_wide_function(toolchain):
    def bodies(folder):
        return (folder / "verilated_funcs.h").read_text().count("inline WDataOutP VL_")

    assert bodies(toolchain.verilator_root / "include") > 50
    assert bodies(ensure_runtime(toolchain, JobContext())) < 10  # templates
