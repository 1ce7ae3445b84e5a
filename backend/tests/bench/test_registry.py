import pytest

from curvescape.bench.accuracy import against_full, rank_correlation
from curvescape.bench.baseline import plain_flow
from curvescape.bench.bench import Bench
from curvescape.bench.measure import Figure, Measure, Outcome
from curvescape.bench.registry import run_measures, select
from curvescape.bench.unseen import draw_designs
from curvescape.core.design import resolve_design
from curvescape.core.errors import InputError
from curvescape.core.estimates import model_result
from curvescape.tools.context import ToolError


def test_measures_are_chosen_by_name_or_suite():
    assert [measure.name for measure in select(["Two_Workers, point"])] == ["point", "two-workers"]
    assert {measure.suite for measure in select(["speed"])} == {"speed"}
    with pytest.raises(InputError, match="Did you mean sweep"):
        select(["swep"])


def test_a_miss_or_an_error_fails_the_run_but_does_not_stop_it(toolchain):
    def broken(bench):
        raise ToolError("No tool.")

    def giving(value):
        return lambda bench: Outcome([Figure("ratio", value, at_least=2, at_most=4)], "Given.")

    runs = {"broken": broken, "low": giving(1), "high": giving(5), "right": giving(2)}
    report = run_measures([Measure(name, "test", "", run) for name, run in runs.items()], print)
    assert [name for name, measure in report["measures"].items() if measure["holds"]] == ["right"]
    assert report["measures"]["broken"]["error"] == "No tool."
    assert not report["holds"]


def test_rank_correlation():
    assert rank_correlation([1, 10, 1000], [2, 3, 4]) == pytest.approx(1)
    assert rank_correlation([1, 2, 3, 4, 5], [1, 2, 3, 5, 4]) == pytest.approx(0.9)
    assert rank_correlation([1, 1, 2], [5, 5, 0]) == pytest.approx(-1)


def test_the_seed_decides_the_designs_and_they_spread_over_the_space():
    drawn = draw_designs(1, 12, 20_000)
    assert drawn[:3] == draw_designs(1, 3, 20_000) != draw_designs(2, 3, 20_000)
    for field in ("curve", "algorithm", "multiplier", "device"):
        assert len({design[field] for design in drawn}) > 2
    (small,) = draw_designs(1, 1, 1_000, device="ecp5")
    assert small.device == "ecp5"
    assert model_result(small.on_default_device()).area.value <= 1_000


@pytest.mark.exhaustive
def test_one_fidelity_is_held_against_another(tmp_path, home, toolchain):
    outcome = against_full(Bench(tmp_path), "quick", [resolve_design({"curve": "toy-B-7"})], "")
    (row,) = outcome.details["designs"]
    figures = {figure.name: figure.value for figure in outcome.figures}
    assert figures["worst area error"] == 100 * abs(row["quick"]["area"] / row["full"]["area"] - 1)


def test_a_timed_command_reports_its_tools_and_their_cost(tmp_path, toolchain):
    bench = Bench(tmp_path)
    run = bench.command("multiplier", "--bits", "8", home=bench.empty_folder(), cores=1)
    assert run.answer["multiplier"]["bits"] == 8
    assert "abc: map poly_karatsuba" in run.tools
    assert run.cost.cpu_seconds > 0 and run.cost.peak_bytes > 0


@pytest.mark.exhaustive
def test_the_plain_tools_get_the_right_answers(tmp_path, toolchain):
    assert plain_flow(Bench(tmp_path), resolve_design({"curve": "toy-B-7"})).cpu_seconds > 0
