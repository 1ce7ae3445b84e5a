"""The page's opening questions: each is fair, and its answer stands beside the search's."""

import json
from pathlib import Path

import pytest

from curvescape.core.design.knobs import KNOBS
from curvescape.core.estimates import model_result
from curvescape.core.metrics import METRICS
from curvescape.service.sweep_request import parse_request
from curvescape.studies.exploration.goal import best, goal_in
from curvescape.studies.exploration.rounds import Search
from curvescape.studies.exploration.uncertainty import ties

FILE = Path(__file__).parents[4] / "frontend" / "src" / "space" / "questions.json"
QUESTIONS = json.loads(FILE.read_text(encoding="utf-8"))
KINDS = [knob.name for knob in KNOBS if knob.kind == "choice" and not knob.advanced]


def each(having):
    chosen = [asked for asked in QUESTIONS if having in asked]
    return pytest.mark.parametrize("asked", chosen, ids=lambda asked: asked["question"])


def designs_of(asked):
    return parse_request(asked["space"], 100).resolve()


def searched(goal, **pins):
    """The page's designs take an integer scalar, so callers pin `recoder` where there is one."""
    search = Search(parse_request(pins, 100).grids, goal, "model")
    measured = {}
    while wanted := search.next_round(measured, {}).wanted:
        measured |= {design: model_result(design) for design in wanted}
    return goal.value(best(goal, measured.values()))


@each("space")
def test_its_designs_differ_in_no_kind_but_the_one_that_it_compares(asked):
    designs = designs_of(asked)
    differing = {name for name in KINDS if len({design[name] for design in designs}) > 1}
    assert differing == {asked.get("compares")} - {None}


@pytest.mark.slow
@each("goal")
def test_its_winner_is_as_good_as_the_searchs(asked):
    goal = goal_in(asked["goal"])
    shown = best(goal, map(model_result, designs_of(asked)))
    assert goal.value(shown) <= 1.05 * searched(goal, curve=asked["space"]["curve"], recoder="rtl")


@pytest.mark.slow
@each("compares")
def test_its_verdict_stands_when_every_side_is_tuned(asked):
    goal, compared, designs = goal_in({"minimize": "at"}), asked["compares"], designs_of(asked)
    kinds = {name: designs[0][name] for name in KINDS}
    shown, tuned = {}, {}
    for side in {design[compared] for design in designs}:
        results = (model_result(design) for design in designs if design[compared] == side)
        shown[side] = best(goal, results)
        pins = kinds | {compared: side}
        recodes = any(design.recoder for design in designs if design[compared] == side)
        tuned[side] = searched(goal, **pins, **({"recoder": "rtl"} if recodes else {}))
    winner = min(shown, key=lambda side: goal.value(shown[side]))
    # Within the model's error the page names no winner.
    level = ties(METRICS["at"], shown[winner], shown.values())
    assert shown[min(tuned, key=tuned.get)] in [shown[winner], *level]
    # The page leaves the detailed knobs at their defaults, on every side alike.
    assert tuned[winner] <= goal.value(shown[winner]) <= 1.5 * tuned[winner]
