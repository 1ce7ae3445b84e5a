"""How far each fidelity's figures were found to be off, and which gaps are too small to trust."""

from collections.abc import Iterable
from dataclasses import dataclass

from curvescape.core import estimates
from curvescape.core.json_records import Json
from curvescape.core.metrics import METRICS, Metric
from curvescape.core.results import Result

ANY_DEVICE = ""


@dataclass(frozen=True)
class Error:
    """As a share of the figure."""

    median: float
    worst: float


@dataclass(frozen=True)
class Accuracy:
    against: str
    area: Error | None  # None where nothing more trusted counts it
    clock: Error

    def of(self, metric: Metric) -> Error | None:
        """None for a count, and for a figure whose error nobody has measured."""
        of_area, of_clock = metric.powers or _OTHER_POWERS.get(metric.name, (0, 0))
        area = self.area or Error(0, 0)

        def compound(in_area: float, in_clock: float) -> float:
            return round((1 + in_area) ** of_area * (1 + in_clock) ** of_clock - 1, 3)

        median = compound(area.median, self.clock.median)
        return Error(median, compound(area.worst, self.clock.worst)) if median else None

    def describe(self) -> str:
        errors = {"area": self.area, "clock": self.clock}
        listed = ", ".join(
            f"{name} ±{error.median:.1%} (worst {error.worst:.0%})"
            for name, error in errors.items()
            if error
        )
        return f"{listed}, against {self.against}"


# As `Metric.powers`, for the other metrics that move with the area or with the clock.
_OTHER_POWERS = {
    "luts": (1, 0),
    "clock": (0, 1),
    "throughput_per_s": (0, 1),
    "throughput_per_area": (1, 1),
}

# From `curvescape bench quick-area routed-clock`, with the designs of two seeds pooled.
# A test holds them equal to docs/measurement.md.
MEASURED = {
    "quick": Accuracy("full", Error(0.037, 0.111), Error(0.064, 0.213)),
    "full": Accuracy("nextpnr on ECP5", None, Error(0.048, 0.137)),
}


def accuracies() -> dict[str, dict[str, Accuracy]]:
    """By fidelity and device. A device that the model was not tested on takes the worst's."""

    def modelled(found: dict[str, float]) -> Accuracy:
        area, clock = (Error(found[f"{n}_median"], found[f"{n}_worst"]) for n in ("area", "clock"))
        return Accuracy("quick", area, clock)

    fits = estimates.accuracy()
    worst = max(fits.values(), key=lambda found: found["area_median"] + found["clock_median"])
    model = {device: modelled(found) for device, found in (fits | {ANY_DEVICE: worst}).items()}
    return {"model": model} | {name: {ANY_DEVICE: found} for name, found in MEASURED.items()}


def accuracy_of(result: Result) -> Accuracy | None:
    """None for the figures of a router or of a vendor's tool."""
    by_device = accuracies().get(result.fidelity, {})
    return by_device.get(result.design["device"], by_device.get(ANY_DEVICE))


def band(metric: Metric, *results: Result) -> float:
    """The widest of their median errors."""
    errors = (found.of(metric) for found in map(accuracy_of, results) if found)
    return max((error.median for error in errors if error), default=0)


def ties(metric: Metric, leader: Result, others: Iterable[Result]) -> list[Result]:
    """Those that the leader cannot be said to beat."""

    def is_level(other: Result) -> bool:
        one, two = metric.value(leader), metric.value(other)
        if one is None or two is None or metric.unit_of(leader) != metric.unit_of(other):
            return False
        return max(one, two) <= min(one, two) * (1 + band(metric, leader, other))

    return [other for other in others if other is not leader and is_level(other)]


def error_table() -> Json:
    """For the page: by fidelity and device, the sentence and each metric's error."""

    def entry(accuracy: Accuracy) -> Json:
        errors = {name: accuracy.of(metric) for name, metric in METRICS.items()}
        metrics = {name: vars(error) for name, error in errors.items() if error}
        return {"against": accuracy.against, "text": accuracy.describe(), "metrics": metrics}

    return {
        fidelity: {device: entry(accuracy) for device, accuracy in by_device.items()}
        for fidelity, by_device in accuracies().items()
    }
