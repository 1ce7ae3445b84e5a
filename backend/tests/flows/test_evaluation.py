import gzip
import json
import re
import shutil
from dataclasses import replace

import pytest

from curvescape.core.design import resolve_design
from curvescape.core.devices import DEVICES
from curvescape.core.errors import InvalidCombinationError
from curvescape.core.reference import multiply
from curvescape.flows import evaluation
from curvescape.flows.simulation import waveform
from curvescape.flows.simulation.witnesses import Trial
from curvescape.hardware import sources
from curvescape.hardware.rtl_files import rtl_root
from curvescape.tools.context import DesignFailure, JobContext
from curvescape.tools.processes import TOOL_LOG_VARIABLE

TOY = {"curve": "toy-B-7", "multipliers": 2, "digit_size": 3}
SIMULATION = {"verilator", "g++", "simulation"}


@pytest.fixture(scope="module")
def context(toolchain):
    return JobContext()


@pytest.fixture(scope="module")
def result(context):
    return evaluation.evaluate(resolve_design(TOY), "quick", context)


@pytest.fixture
def tools_run(tmp_path, monkeypatch):
    log = tmp_path / "tools"
    log.touch()
    monkeypatch.setenv(TOOL_LOG_VARIABLE, str(log))
    return lambda: [json.loads(line)["step"] for line in log.read_text().splitlines()]


@pytest.fixture
def edit_rtl(tmp_path, monkeypatch):
    root = shutil.copytree(rtl_root(), tmp_path / "rtl")
    monkeypatch.setenv("CURVESCAPE_RTL", str(root))

    def edit(file, old, new):
        text = (root / file).read_text()
        assert old in text
        (root / file).write_text(text.replace(old, new))

    return edit


def test_the_figures_follow_from_one_another(result):
    assert result.verified.vectors >= 8
    assert result.latency_us == pytest.approx(result.cycles.mean / result.clock.mhz)
    assert result.at2 == pytest.approx(result.area.value * result.latency_us**2)
    period = sum(stretch.ns for stretch in result.clock.path)
    assert period == pytest.approx(1000 / result.clock.mhz, rel=1e-3)
    assert 0 < result.clock.logic_ns < period


def test_a_result_explains_itself(result):
    modules = {module.name: module for module in result.area.modules}
    assert {"multipliers", "multiplexers", "registers", "scalar", "sequencer"} <= modules.keys()
    assert modules["multipliers"].count == 2
    assert sum(module.value for module in modules.values()) == result.area.value
    assert sum(module.ffs for module in modules.values()) == result.area.ffs
    assert 0.2 < result.utilisation.multipliers <= 1
    assert result.tools.keys() == {"verilator", "yosys"}
    for end in (result.clock.start, result.clock.end):
        assert re.match(r"(sequencer|scalar|register|bank|multiplier|zero test)\b|\w+_[io]$", end)


def test_asking_again_runs_no_tool_and_still_gives_the_scripts(result, context, tools_run):
    logs = {}
    again = evaluation.evaluate(resolve_design(TOY), "quick", replace(context, log=logs.setdefault))
    assert again == result
    assert tools_run() == []
    assert "--top field_multiplier" in logs["yosys: elaborate field_multiplier"]
    assert "&if" in logs["abc: map curvescape_core"]
    assert "simulation" in logs
    assert re.search(rf"(?m)^total +{result.area.value} +{result.area.ffs}$", logs["area"])


def test_another_family_is_synthesised_but_not_simulated(result, context, tools_run):
    ecp5 = evaluation.evaluate(resolve_design(TOY | {"device": "ecp5"}), "quick", context)
    assert ecp5.area.unit == "LUT4"
    assert ecp5.area.value > result.area.value
    assert tools_run() and SIMULATION.isdisjoint(tools_run())


def test_a_device_of_the_same_family_reuses_the_netlists(result, context, tools_run):
    artix7 = evaluation.evaluate(resolve_design(TOY | {"device": "artix7"}), "quick", context)
    assert artix7.area.value == result.area.value
    assert artix7.clock.mhz < result.clock.mhz
    assert all("elaborate" in step for step in tools_run())


def test_another_multiplier_count_reuses_the_multiplier(result, context, tools_run):
    evaluation.measure(resolve_design(TOY | {"multipliers": 3}), "quick", context)
    assert "abc: map curvescape_core" in tools_run()
    assert not any("field_multiplier" in step for step in tools_run())


def test_one_build_serves_every_scalar_and_device(result, tools_run):
    design = resolve_design(TOY | {"device": "ice40"})
    answers = evaluation.simulate(design, [(0, None), (77, None)], JobContext())
    assert [answer["infinity"] for answer in answers] == [True, False]
    assert tools_run() == ["simulation"]


def test_another_part_runs_no_tool(result, context, tools_run):
    other = evaluation.evaluate(resolve_design(TOY | {"part": "xc7k70t"}), "quick", context)
    assert tools_run() == []
    assert (other.area, other.clock) == (result.area, result.clock)
    assert (other.capacity.part, other.capacity.area) == ("XC7K70T", 41_000)


def test_a_multiplier_alone_is_the_one_in_the_design(result, context):
    alone = evaluation.evaluate_multiplier(resolve_design(TOY), "quick", context)
    inside = next(m for m in result.area.modules if m.name == "multipliers")
    assert (2 * alone.area.value, 2 * alone.area.ffs) == (
        inside.value,
        inside.ffs,
    )


def test_a_wrong_gate_fails_the_point(result, context, edit_rtl):
    edit_rtl("units/field_adder.sv", "a_i ^ b_i", "a_i | b_i")
    with pytest.raises(DesignFailure, match=r"For k = .* the RTL gave"):
        evaluation.evaluate(resolve_design(TOY), "quick", context)


def test_a_core_that_never_finishes_fails(edit_rtl):
    edit_rtl("processor/microsequencer.sv", "= word_q.done;", "= 1'b0;")
    with pytest.raises(DesignFailure, match="done_o did not rise"):
        evaluation.simulate(resolve_design(TOY), [(5, None)], JobContext())


def test_a_syntax_error_fails_the_point_and_says_where(edit_rtl):
    edit_rtl("units/field_adder.sv", "a_i ^ b_i", "a_i ^")
    with pytest.raises(DesignFailure, match=r"rejects the design.*field_adder\.sv"):
        evaluation.evaluate(resolve_design(TOY), "quick", JobContext())


def test_a_wrong_microprogram_fails_the_point(result, context, monkeypatch):
    compile_design = sources.compile_design

    def without_one_step(design):
        processor = compile_design(design)
        words = list(processor.words)
        loop = [index for index, word in enumerate(words) if word.phase.name == "LOOP"]
        busiest = max(loop, key=lambda index: len(words[index].controls))
        words[busiest] = replace(words[busiest], controls=frozenset())
        return replace(processor, words=words)

    monkeypatch.setattr(sources, "compile_design", without_one_step)
    with pytest.raises(DesignFailure, match="the RTL gave"):
        evaluation.evaluate(resolve_design(TOY), "quick", context)


def test_routing_is_refused_where_there_is_no_router():
    with pytest.raises(InvalidCombinationError, match="ecp5 or ice40"):
        evaluation.evaluate(resolve_design(TOY), "routed", JobContext())


def test_a_waveform_shows_the_run(toolchain):
    design = resolve_design(TOY)
    suffix, dump = evaluation.waveform(design, (77, None), JobContext())
    (answer,) = evaluation.simulate(design, [(77, None)], JobContext())
    header, _, changes = dump.decode().partition("$enddefinitions")
    assert suffix == ".vcd"
    assert re.search(r"\$scope module n\d+_multiplier_1 ", header)

    def rise(port):
        code = re.escape(re.search(rf" 1 (\S+) {port} ", header)[1])
        before = changes[: re.search(rf"(?m)^1{code}$", changes).start()]
        return int(re.findall(r"(?m)^#(\d+)$", before)[-1])

    # start_i rises half a period before the edge that samples it.
    assert rise("done_o") - rise("start_i") == 10 * answer["cycles"] + 5


def test_a_range_of_cycles_is_that_part_of_the_whole_waveform(toolchain):
    def states(cycles):
        _, dump = evaluation.waveform(resolve_design(TOY), (77, None), JobContext(), cycles)
        now, found = {}, {}
        for moment in dump.decode().partition("$enddefinitions")[2].split("\n#")[1:]:
            time, *changes = moment.splitlines()
            for change in changes:
                value, code = change.split() if " " in change else (change[:1], change[1:])
                now[code] = value
            found[int(time)] = dict(now)
        return found

    whole, part = states(None), states((20, 29))
    assert part == {time: whole[time] for time in range(215, 320, 5)}
    assert states((0, 10**9)) == whole
    with pytest.raises(InvalidCombinationError, match="The run ends at cycle"):
        states((10**6, 10**7))


def test_too_long_a_waveform_names_a_range_that_fits(toolchain, monkeypatch):
    monkeypatch.setattr(waveform, "MOST_BYTES", 1000)
    with pytest.raises(InvalidCombinationError, match=r"range of cycles, such as 0\.\.\d+"):
        evaluation.waveform(resolve_design(TOY), (77, None), JobContext())


@pytest.mark.slow
def test_ed25519_has_a_waveform_up_to_its_answer(context):
    design, run = resolve_design({"curve": "Ed25519"}), (2**252 - 1, None)
    total = Trial(design, [run]).predictions[0].cycles
    suffix, dump = evaluation.waveform(design, run, context, (total - 2000, total))
    assert suffix == ".vcd.gz"
    header, _, changes = gzip.decompress(dump).decode().partition("$enddefinitions")
    done = re.search(r"\$var wire +1 (\S+) done_o", header)[1]
    assert f"\n1{done}\n" in changes
    curve = design.get_curve()
    x, _ = multiply(curve, run[0], curve.generator)
    assert f"{x:b} " in changes


def test_full_has_the_logic_delay_of_yosys(result, context):
    logs = {}
    full = evaluation.evaluate(resolve_design(TOY), "full", replace(context, log=logs.setdefault))
    assert full.area.value == pytest.approx(result.area.value, rel=0.25)
    assert f"is {round(full.clock.sta_ns * 1000)}:" in logs["sta: critical path"]
    assert result.clock.sta_ns is None


@pytest.mark.slow
@pytest.mark.parametrize("device", [name for name in DEVICES if name not in ("artix7", "virtex2")])
def test_every_family_maps_adders_and_memories(device):
    design = resolve_design({"curve": "toy-Ed-251", "registers": "lut_ram", "device": device})
    quick, full = (evaluation.measure(design, level, JobContext()) for level in ("quick", "full"))
    assert quick.area.value == pytest.approx(full.area.value, rel=0.3)
    assert quick.clock.mhz == pytest.approx(full.clock.mhz, rel=0.6)
    for figures in (quick, full):
        assert bool(figures.area.carries) == (device not in ("asic", "sg13g2"))
        assert bool(figures.area.memory_luts) == (device not in ("ice40", "asic", "sg13g2"))
