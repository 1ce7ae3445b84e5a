"""Searches of whole spaces. The model stands in for the tools, with errors put in."""

from dataclasses import replace

import pytest

from curvescape.core.design import choices, resolve_design
from curvescape.core.design.knobs import KNOBS
from curvescape.core.errors import InputError
from curvescape.core.estimates import model_result
from curvescape.core.metrics import METRICS
from curvescape.service.sweep_request import parse_request
from curvescape.studies.exploration.filters import Filters
from curvescape.studies.exploration.goal import Goal, best
from curvescape.studies.exploration.rounds import Search
from curvescape.studies.exploration.space import Region

LADDER = {"curve": "toy-K-13", "algorithm": "ladder", "multiplier": "digit_serial"}


def search_of(fields, goal, fidelity="model", **filters):
    return Search(parse_request(fields, 5000).grids, goal, fidelity, Filters(**filters))


def run(search, tool=model_result, stored=None):
    measured = {}
    while (coming := search.next_round(measured, stored or {})).wanted:
        assert not measured.keys() & coming.wanted
        measured |= {design: tool(design) for design in coming.wanted}
    assert len(measured) <= 40
    return best(search.goal, measured.values()), measured, coming


@pytest.mark.slow
def test_it_reaches_a_budget_that_only_the_detailed_knobs_allow():
    question = {"curve": "K-283", "device": "artix7"}
    small = {"algorithm": "ladder", "registers": "lut_ram", "chain": 0, "squarer_stride": 1}
    by_hand = model_result(resolve_design(question | small | {"digit_size": 4}))
    goal = Goal("latency_us", max_area=6000)
    assert goal.admits(by_hand)
    found, _, last = run(search_of(question, goal))
    assert found.latency_us < by_hand.latency_us
    applying = {knob.name for knob in KNOBS if by_hand.design[knob.name] is not None}
    protections = {knob.name for knob in KNOBS if knob.protects}
    fixed = {"curve", "device", "part", "clock_gating"}  # an FPGA has no clock gates
    assert applying - last.varied.keys() == fixed | protections


@pytest.mark.parametrize("name", METRICS)
def test_any_metric_is_an_objective(name):
    asked = LADDER | {"formula": "sqrt_b", "inverter": "itoh_tsujii", "schedule": "compact"}
    metric, usual = METRICS[name], model_result(resolve_design(asked))
    if metric.value(usual) is None:
        with pytest.raises(InputError, match=f"no {name}"):
            search_of(asked, Goal(name))
        return
    found = metric.value(run(search_of(asked, Goal(name)))[0])
    ordered = sorted([found, metric.value(usual)], reverse=metric.direction == "higher")
    assert found == ordered[0]


def test_budgets_hold_from_above_and_below():
    usual = model_result(resolve_design(LADDER))
    goal = Goal("area", max_cycles=usual.cycles.mean, min_clock=usual.clock.mhz)
    found, _, _ = run(search_of(LADDER, goal))
    assert found.cycles.mean <= usual.cycles.mean
    assert found.clock.mhz >= usual.clock.mhz
    assert found.area.value < usual.area.value


@pytest.mark.parametrize(
    "pins",
    [
        {"digit_size": [2, 3]},  # which Karatsuba would pass over
        {"pipeline_depth": [2]},  # which only Karatsuba has
        {"scan": ["right_to_left"], "chain": [0, 2]},
        {"multiplier": ["pipelined"], "karatsuba_leaf": [2]},  # which needs another word core
    ],
    ids=lambda pins: ",".join(pins),
)
def test_pins_and_lists_hold(pins):
    _, measured, last = run(search_of({"curve": "toy-K-7", **pins}, Goal("at")))
    assert measured
    for name, values in pins.items():
        assert {design[name] for design in measured} <= set(values)
        assert last.varied.get(name, values) == values


@pytest.mark.parametrize("asked", [{"check_point": "on"}, {"random_z": "on"}, {"blind_bits": 3}])
def test_a_protection_that_is_asked_for_stays_and_no_other_is_tried(asked):
    small = {"multiplier": "digit_serial", "inverter": "itoh_tsujii", "schedule": "compact"}
    small |= {"curve": "toy-K-5", "registers": "flip_flops", "multipliers": 1, "chain": 1}
    _, measured, last = run(search_of(small | asked, Goal("latency_us")))
    wanted = {knob.name: knob.implied for knob in KNOBS if knob.protects} | asked
    assert [{name: d[name] for name in wanted} for d in measured] == [wanted] * len(measured) != []
    assert not wanted.keys() & last.varied.keys()


def test_a_stored_design_without_the_protection_does_not_win():
    plain = resolve_design({"preset": "best-b163-small"})
    search = search_of({"preset": "best-b163-small", "random_z": "on"}, Goal("area"))
    wanted = search.next_round({}, {plain: model_result(plain)}).wanted
    assert [design.random_z for design in wanted] == ["on"]


def test_blinding_that_the_algorithm_cannot_have_is_refused_and_not_dropped():
    asked = {"curve": "toy-K-7", "algorithm": "tnaf", "blind_bits": 3}
    with pytest.raises(InputError, match="blinding"):
        search_of(asked, Goal("area"))
    # The page sends only the fields that have no reason.
    assert not next(f for f in choices(asked)["fields"] if f["name"] == "blind_bits")["reason"]


def test_digits_that_fill_rows_of_dsp_blocks_are_tried():
    region = Region({"curve": ["P-256"], "multiplier": ["dsp"]}, "model")
    (start,) = region.starts(every_structure=False)
    digit_size = next(knob for knob in KNOBS if knob.name == "digit_size")
    assert {34, 48, 51, 68} <= set(region.values(start, digit_size))


def test_a_knob_pinned_at_its_default_keeps_the_designs_that_lack_it():
    asked = {"curve": "toy-K-7", "multiplier": "digit_serial", "digit_size": 2}
    for recoder, ladder_is_kept in (("rtl", True), ("host", False)):
        starts = search_of(asked | {"recoder": recoder}, Goal("area")).starts
        assert any(design.algorithm == "ladder" for design in starts) == ladder_is_kept
        assert {design.recoder for design in starts} - {None} == {recoder}


def test_a_preset_pins_all_that_is_not_listed():
    asked = {"preset": "best-b163-small", "digit_size": "4,12"}
    found, _, last = run(search_of(asked, Goal("latency_us")))
    assert (found.design["preset"], last.varied) == ("best-b163-small", {"digit_size": [4, 12]})


def test_a_filter_rules_out_the_winner():
    asked = {"curve": "toy-K-7", "multiplier": "digit_serial"}
    assert not run(search_of(asked, Goal("latency_us")))[0].constant_time
    _, measured, _ = run(search_of(asked, Goal("latency_us"), constant_time=True))
    assert all(result.constant_time for result in measured.values())


def larger_than_modelled(design):
    result = model_result(design)
    return replace(result, area=replace(result.area, value=result.area.value * 1.3))


@pytest.mark.slow
def test_measurements_correct_the_model():
    usual = larger_than_modelled(resolve_design(LADDER))
    goal = Goal("latency_us", max_area=usual.area.value)
    found, measured, _ = run(search_of(LADDER, goal, "quick"), larger_than_modelled)
    assert not goal.admits(next(iter(measured.values())))
    told, _, _ = run(search_of(LADDER, Goal("latency_us", max_area=usual.area.value / 1.3)))
    assert found.latency_us <= 1.05 * told.latency_us


@pytest.mark.slow
def test_a_round_follows_from_the_results_alone():
    goal = Goal("at")
    _, measured, _ = run(search_of(LADDER, goal, "quick"), larger_than_modelled)
    designs, half = list(measured), {}
    assert len(designs) > 4
    for _ in range(2):
        wanted = search_of(LADDER, goal, "quick").next_round(half, {}).wanted
        half = {design: measured[design] for design in reversed([*half, *wanted])}
    assert half.keys() == set(designs[: len(half)])


def test_a_second_search_starts_from_the_firsts_best():
    search = search_of(LADDER, Goal("at"), "quick")
    found, stored, _ = run(search, larger_than_modelled)
    first, *others = search.next_round({}, stored).wanted
    assert stored[first] is found
    assert not stored.keys() & others


def test_it_outlives_failures():
    found, measured, _ = run(search_of(LADDER, Goal("at"), "quick"), lambda design: None)
    assert (found, len(measured) >= 8) == (None, True)
