"""From syntheses to the contents of the coefficients file."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median
from typing import Any

from curvescape.core.design import Design
from curvescape.core.estimates.fitting import Law, Sample, fit
from curvescape.core.estimates.model import FORMAT, DeviceModel
from curvescape.core.estimates.outline import outline
from curvescape.core.estimates.paths import path_terms
from curvescape.core.estimates.terms import MODULES, area_terms, flip_flop_terms, multiplier_area
from curvescape.core.results import Area, Clock

REFERENCE = "virtex7"

_LAWS = (*MODULES, "flip_flops", "period")
# How firmly the reference device keeps to the guesses, and the others to the reference.
_LOOSE, _FIRM = 0.006, 0.02
_FOLDS = 5


@dataclass(frozen=True, eq=False)
class Observation:
    """Measured at `quick`."""

    design: Design
    area: Area
    clock: Clock
    multiplier_alone: bool = False

    @property
    def logic(self) -> float:
        """The area without the blocks, which are counted and not fitted."""
        area = self.area
        return area.value - self.design.get_device().area_of_blocks(area.dsps, area.brams)

    @cached_property
    def samples(self) -> dict[str, Sample]:
        area = self.area
        if self.multiplier_alone:
            return {"multipliers": Sample([multiplier_area(self.design)], self.logic)}
        sketch = outline(self.design)
        measured = {m.name: m.value for m in area.modules or () if m.name in MODULES}
        measured["datapath"] = self.logic - sum(measured.values()) + measured.get("datapath", 0)
        return {
            **{m: Sample([terms], measured.get(m, 0)) for m, terms in area_terms(sketch).items()},
            "flip_flops": Sample([flip_flop_terms(sketch)], area.ffs or 0),
            "period": Sample(path_terms(sketch), 1000 / self.clock.mhz),
        }


def calibrate(observations: Sequence[Observation]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "about": "Written by `curvescape refit`.",
        "accuracy": cross_validated(observations),
        "devices": {name: model.to_json() for name, model in fit_devices(observations).items()},
    }


def fit_devices(observations: Sequence[Observation]) -> dict[str, DeviceModel]:
    by_device: dict[str, list[Observation]] = {}
    for observation in observations:
        by_device.setdefault(observation.design.device, []).append(observation)
    reference = _fit_device(by_device.pop(REFERENCE), dict.fromkeys(_LAWS, Law()), _LOOSE)
    others = {name: _fit_device(own, reference.laws, _FIRM) for name, own in by_device.items()}
    return {REFERENCE: reference, **others}


def _fit_device(
    observations: Sequence[Observation], priors: Mapping[str, Law], stiffness: float
) -> DeviceModel:
    samples = [observation.samples for observation in observations]
    own = {name: [each[name] for each in samples if name in each] for name in _LAWS}
    laws = {name: fit(own[name], priors[name], stiffness) for name in _LAWS}
    for name in MODULES:
        if not any(sample.measured for sample in own[name]):
            # A module that no design here has is taken to scale as the datapath does.
            ratio = laws["datapath"].scale / priors["datapath"].scale
            laws[name] = Law(priors[name].scale * ratio, priors[name].weights)
    return DeviceModel(laws | {"luts": Law(median(o.area.luts / o.logic for o in observations))})


def cross_validated(
    observations: Sequence[Observation],
    fitter: Callable[[Sequence[Observation]], dict[str, DeviceModel]] = fit_devices,
) -> dict[str, dict[str, float]]:
    """A circuit is left out on every device at once."""
    whole = [observation for observation in observations if not observation.multiplier_alone]
    circuits = list(dict.fromkeys(observation.design.on_default_device() for observation in whole))
    errors: dict[str, list[tuple[float, float]]] = {}
    for fold in range(_FOLDS):
        left_out = set(circuits[fold::_FOLDS])
        tests = [each for each in whole if each.design.on_default_device() in left_out]
        models = fitter([each for each in observations if each not in tests])
        for test in (test for test in tests if test.design.device in models):
            predicted = models[test.design.device].predict(outline(test.design))
            area = predicted.area / test.logic
            clock = 1000 / predicted.period_ns / test.clock.mhz
            errors.setdefault(test.design.device, []).append((abs(area - 1), abs(clock - 1)))
    return {device: _summary(pairs) for device, pairs in errors.items()}


def _summary(errors: Sequence[tuple[float, float]]) -> dict[str, float]:
    summary: dict[str, float] = {"designs": len(errors)}
    for name, values in zip(("area", "clock"), zip(*errors, strict=True), strict=True):
        summary[f"{name}_median"] = round(median(values), 3)
        summary[f"{name}_worst"] = round(max(values), 3)
    return summary
