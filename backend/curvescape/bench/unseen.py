"""The designs that accuracy is judged on: no fit or script has been tuned to them."""

from itertools import chain, islice

from curvescape.bench.designs import WIRE_FIT_DESIGNS
from curvescape.bench.drawing import random_designs
from curvescape.bench.training import training_designs
from curvescape.core.design import Design
from curvescape.core.errors import InputError
from curvescape.core.estimates import model_result
from curvescape.core.program.dataflow import CompileError


def draw_designs(seed: int, count: int, most_luts: int, **pinned: str) -> list[Design]:
    """Distinct, in no fit and no preset. A larger `count` keeps the designs of a smaller one.

    `most_luts` bounds the model's area on the default device, and so the time of a slow flow.
    """
    fitted = chain(training_designs(), *WIRE_FIT_DESIGNS.values())
    seen = {design.on_default_device() for design in fitted}

    def is_wanted(design: Design) -> bool:
        hardware = design.on_default_device()
        try:
            luts = model_result(hardware, provisional=True).area.value
        except (InputError, CompileError):
            return False
        return hardware not in seen and luts <= most_luts

    return list(islice(filter(is_wanted, random_designs(seed, **pinned)), count))
