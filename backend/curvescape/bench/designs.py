"""The designs that the wire models are fitted to, by scripts/fit_wires.py."""

from typing import Any

from curvescape.bench.training import with_curve
from curvescape.core.design import Design, resolve_design


def _designs(*listed: dict[str, Any], device: str) -> list[Design]:
    return [resolve_design(with_curve({"device": device} | fields)) for fields in listed]


_WIRE_FIT = (
    {"curve": "toy-K-13", "registers": "lut_ram"},
    {"curve": "toy-Ed-251", "digit_size": 4},
    {"curve": "B-37", "digit_size": 8},
    {"curve": "K-41", "digit_size": 6},
    {"curve": "B-37", "multiplier": "karatsuba", "karatsuba_leaf": 10},
)
_TOO_LARGE_FOR_ICE40 = (
    {"curve": "B-79", "digit_size": 4, "registers": "lut_ram"},
    {"curve": "B-163", "digit_size": 4, "registers": "lut_ram"},
    {"curve": "K-163", "algorithm": "ladder", "digit_size": 16},
    {"curve": "P-224", "digit_size": 2, "registers": "lut_ram"},
)
WIRE_FIT_DESIGNS = {
    "ecp5": _designs(*_WIRE_FIT, *_TOO_LARGE_FOR_ICE40, device="ecp5"),
    "ice40": _designs(*_WIRE_FIT, device="ice40"),
}
