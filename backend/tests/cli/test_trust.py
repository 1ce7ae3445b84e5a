from dataclasses import replace

from curvescape.cli.common.tables import trust_facts
from curvescape.cli.designs.search import _verdict
from curvescape.core.design import design_id, resolve_design
from curvescape.core.estimates import model_result
from curvescape.core.results import Result
from curvescape.service.context import Service
from curvescape.service.records import Point
from curvescape.service.searches import _next_round
from curvescape.studies.exploration.uncertainty import MEASURED


def test_a_result_says_what_is_assumed():
    def said(device):
        return dict(
            trust_facts(model_result(resolve_design({"curve": "toy-B-7", "device": device})))
        )

    assert "0.77" in said("ultrascale_plus")["Assumed"]
    assert "Assumed" not in said("ecp5")
    assert "against quick" in said("ecp5")["Median error"]


def test_a_search_names_no_winner_inside_the_error(home):
    space = {"curve": "toy-B-7", "algorithm": "ladder", "multiplier": "digit_serial"}
    error = MEASURED["quick"].area.median

    def measured(digit_size, area):
        design = resolve_design(space | {"digit_size": digit_size, "multipliers": 1})
        found = model_result(design)
        result = replace(found, fidelity="quick", area=replace(found.area, value=area)).to_json()
        fields = design.to_dict()
        return Point(design_id(fields), fields, "quick", "done", None, None, result, None, None)

    best, near, far = (measured(d, 300 * (1 + error * x)) for d, x in ((1, 0), (2, 0.9), (3, 1.1)))
    request = space | {"multipliers": 1, "minimize": "area"}
    with Service.open() as service:
        found, _ = _next_round(service, request, "quick", [far, near, best])
    assert (found["best"], found["tied"]) == (best.id, [near.id])
    leader = Result.from_json(best.result)
    assert _verdict(found, leader) == f"One of 2 that tie, within the ±{error:.1%} error of Area"
    assert _verdict(found | {"tied": []}, leader) == "The best"
