"""The designs that the `model` fidelity is fitted to."""

import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import chain, cycle, islice, product
from random import Random
from typing import Any

from curvescape.bench.drawing import random_designs
from curvescape.core.design import Design, resolve_design
from curvescape.core.design.knobs import TUNING_KNOBS
from curvescape.core.design.resolve import read_fields, settle
from curvescape.core.devices import BUILT_IN
from curvescape.core.estimates.calibration import REFERENCE
from curvescape.core.estimates.cells import FITTED_ON

Fields = dict[str, Any]

# On every device: each kind of multiplier, scalar unit and storage.
_EVERYWHERE: tuple[Fields, ...] = (
    {"curve": "K-43", "multipliers": 3, "digit_size": 11},
    {"curve": "K-41", "digit_size": 21, "recoder": "host", "split": 2},
    {"curve": "B-37", "multipliers": 2, "digit_size": 19},
    {"curve": "K-41", "algorithm": "ladder", "digit_size": 2, "registers": "lut_ram"},
    {"curve": "B-37", "multiplier": "pipelined", "digit_size": 13, "registers": "lut_ram"},
    {"curve": "B-37", "multiplier": "karatsuba", "karatsuba_leaf": 10, "inverter": "euclid"},
    {"curve": "K-43", "multiplier": "karatsuba", "karatsuba_leaf": 22, "pipeline_depth": 2},
    {"curve": "Ed-45", "digit_size": 8},
    {"curve": "Ed-45", "multipliers": 2, "digit_size": 1, "algorithm": "binary"},
    {"curve": "K-163", "multipliers": 2, "digit_size": 28},
    {"curve": "B-163", "multiplier": "pipelined", "digit_size": 55, "chain": 2},
    {"curve": "sect131r1", "multiplier": "karatsuba", "karatsuba_leaf": 9, "pipeline_depth": 3},
    {"curve": "BE-K-163", "multipliers": 2, "digit_size": 4},
)
# On the reference device: further sizes, which show what grows with the field.
_LARGE: tuple[Fields, ...] = (
    {"curve": "K-163", "multipliers": 2, "digit_size": 8},
    {"curve": "K-233", "digit_size": 30, "multiplier": "digit_serial"},
    {"curve": "B-163", "multipliers": 3, "digit_size": 28},
    {"curve": "K-163", "algorithm": "ladder", "multiplier": "pipelined", "digit_size": 14},
    {"curve": "B-409", "digit_size": 3},
    {"curve": "BE-toy-B-7", "multipliers": 3, "scan": "right_to_left"},
    {"curve": "toy-Ed-251", "digit_size": 4},
    {"curve": "Curve1174", "digit_size": 2, "multipliers": 2, "formula": "projective"},
    {"curve": "BE-B-163", "multipliers": 4, "digit_size": 2, "algorithm": "binary"},
    {"curve": "E-222", "digit_size": 4},
)
_MULTIPLIERS_ALONE: tuple[Fields, ...] = (
    {"curve": "K-163", "digit_size": 55},
    {"curve": "K-163", "digit_size": 21, "shared_terms": "off"},
    {"curve": "K-233", "digit_size": 18},
    {"curve": "K-283", "digit_size": 9, "split": 3},
    {"curve": "K-571", "digit_size": 3},
    {"curve": "B-163", "digit_size": 82},
    {"curve": "B-283", "digit_size": 1},
    {"curve": "B-163", "multiplier": "pipelined", "digit_size": 55, "split": 3},
    {"curve": "B-163", "multiplier": "pipelined", "digit_size": 33, "word_core": "karatsuba"},
    {"curve": "B-163", "multiplier": "karatsuba", "karatsuba_leaf": 21},
    {"curve": "B-163", "multiplier": "karatsuba", "karatsuba_leaf": 6, "pipeline_depth": 1},
    {"curve": "Ed448", "digit_size": 3},
    {"curve": "E-222", "digit_size": 16},
)
# On the reference device: DSP blocks with each reduction, register files and division steps.
_DSP = {"multiplier": "dsp"}
_NEWER_UNITS: tuple[Fields, ...] = (
    {"curve": "Curve25519", **_DSP, "digit_size": 24, "registers": "register_file"},
    {"curve": "P-256", **_DSP, "digit_size": 17, "registers": "block_ram"},
    {"curve": "Ed-45", **_DSP, "digit_size": 45, "registers": "block_ram", "inverter": "divstep"},
    {"curve": "Ed-45", **_DSP, "digit_size": 12, "multipliers": 2},
    {"curve": "toy-P-251", **_DSP, "digit_size": 4, "registers": "register_file"},
    {"curve": "B-163", "digit_size": 4, "registers": "block_ram"},
    {"curve": "B-37", "digit_size": 8, "registers": "register_file"},
    {"curve": "Ed-45", "digit_size": 4, "registers": "register_file", "inverter": "divstep"},
    {
        "curve": "Curve25519",
        **_DSP,
        "digit_size": 68,
        "registers": "block_ram",
        "inverter": "divstep",
    },
    {"curve": "P-224", **_DSP, "digit_size": 48, "registers": "register_file"},
    {"curve": "brainpoolP256r1", **_DSP, "digit_size": 17, "registers": "register_file"},
    {"curve": "Curve25519", **_DSP, "digit_size": 255, "registers": "register_file"},
)
# On the reference device: tables, scalars in flight, joined curves and countermeasures.
_CUT = {"multiplier": "karatsuba", "karatsuba_leaf": 10, "first_cut": "inputs"}
_FILE = {"registers": "register_file"}
_FEATURES: tuple[Fields, ...] = (
    {"curve": "Ed-45", "digit_size": 8, "algorithm": "window", "window_bits": 3},
    {"curve": "Ed-45", "digit_size": 8, "algorithm": "naf", "window_bits": 5, **_FILE},
    {"curve": "Ed-45", "digit_size": 4, "algorithm": "comb", "window_bits": 6, "comb_tables": 2},
    {"curve": "Ed-45", "digit_size": 12, "algorithm": "comb", "registers": "lut_ram"},
    {"curve": "K-41", "digit_size": 11, "window_bits": 4},
    {"curve": "K-43", "digit_size": 6, "scan": "left_to_right"},
    {"curve": "K-41", "multiplier": "karatsuba", "pipeline_depth": 1, "chain": 2},
    {"curve": "B-37", "multiplier": "karatsuba", "pipeline_depth": 1},
    {"curve": "sect113r1", **_CUT, "pipeline_depth": 3, "chain": 2, "formula": "root4_b"},
    {"curve": "K-163", "digit_size": 8, "window_bits": 3, "registers": "lut_ram"},
    {"curve": "B-37", **_CUT, "pipeline_depth": 3, "lanes": 3, "registers": "lut_ram"},
    {"curve": "B-37", **_CUT, "pipeline_depth": 2, "lanes": 2},
    {"curve": "B-37", **_CUT, "pipeline_depth": 3, "chain": 2},
    {"curve": "B-37", **_CUT, "pipeline_depth": 1, "chain": 3, "multipliers": 2},
    {"curve": "B-37", "digit_size": 10, "lanes": 4, **_FILE},
    {"curve": "Ed-45", "digit_size": 12, "algorithm": "ladder", "lanes": 2, **_FILE},
    {"curve": "B-37", "digit_size": 10, "stages": 2},
    {"curve": "B-37", "digit_size": 4, "stages": 5},
    {"curve": "Ed-45", "digit_size": 4, "algorithm": "ladder", "stages": 3},
    {"curve": "B-79+sect113r1", "digit_size": 8},
    {"curve": "B-79+sect113r1+sect131r1", "multiplier": "pipelined", "digit_size": 12, **_FILE},
    {"curve": "B-37", "digit_size": 10, "check_point": "on"},
    {"curve": "B-79", "digit_size": 8, "random_z": "on", "blind_bits": 32},
    {"curve": "Ed-45", "digit_size": 8, "algorithm": "ladder", "random_z": "on", **_FILE},
    {"curve": "Ed-45", "digit_size": 8, "check_point": "on", "blind_bits": 16},
)
# On the built-in cell library: a range of digit sizes, which trade clock pulses against logic.
_CELLS: tuple[Fields, ...] = (
    *({"curve": "B-163", "digit_size": size} for size in (1, 4, 8, 21, 41, 41, 82)),
    *({"curve": "Curve25519", "digit_size": size} for size in (2, 8, 4, 16, 32, 16)),
    {"curve": "B-163", "multiplier": "karatsuba", "karatsuba_leaf": 11},
    {"curve": "B-163", "multiplier": "karatsuba", "karatsuba_leaf": 6, "pipeline_depth": 2},
    {"curve": "B-163", "digit_size": 16, "multipliers": 3, "registers": "lut_ram"},
    {"curve": "B-163", "multiplier": "pipelined", "digit_size": 21, "inverter": "euclid"},
    {"curve": "B-163", "digit_size": 16, "chain": 0, "registers": "register_file"},
    {"curve": "K-163", "digit_size": 8},
    {"curve": "Ed-45", "digit_size": 45, "registers": "register_file"},
    {"curve": "Ed-45", "digit_size": 23, "inverter": "divstep"},
    {"curve": "Ed-45", "digit_size": 4, "multipliers": 3, "algorithm": "ladder"},
    {"curve": "P-224", "digit_size": 8},
    {"curve": "toy-B-7"},
    {"curve": "toy-P-251"},
)
_BINARY_PROBLEMS = (
    ("K-41", "tnaf"),
    ("B-37", "ladder"),
    ("K-163", "tnaf"),
    ("sect113r1", "ladder"),
    ("K-43", "tnaf"),
    ("K-41", "ladder"),
)
_BINARY_MULTIPLIERS = ("gnb", "digit_serial", "pipelined", "karatsuba")
_DRAWN_BINARY, _DRAWN_PRIME = 48, 8
_MULTIPLIER_COUNTS = (1, 1, 2, 2, 3, 4, 4, 6)
_SHARE_OF_KNOBS_TURNED = 0.3
# From the whole space, on every device. The bounds keep a synthesis to a few seconds.
_RANDOM, _MOST_BIT_PRODUCTS, _MOST_REGISTER_BITS = 150, 6_000, 600


def training_designs() -> list[Design]:
    """Seeded, so that a second fit finds its syntheses cached."""
    devices = [name for name, device in BUILT_IN.items() if not device.library]
    common = [fields | {"device": device} for fields in _EVERYWHERE for device in devices]
    only_there = (*_drawn(), *_LARGE, *_NEWER_UNITS, *_FEATURES)
    reference = [fields | {"device": REFERENCE} for fields in only_there]
    listed = (resolve_design(with_curve(each)) for each in (*common, *reference))
    at_random = islice(filter(_is_quick_to_map, random_designs("training")), _RANDOM)
    # A thorough binding takes longer than the synthesis, and no term depends on it.
    briefly = (design.changed(binding="brief") for design in at_random)
    return list(dict.fromkeys(chain(listed, briefly)))


def _is_quick_to_map(design: Design) -> bool:
    """Told without the model, so that a fit does not change the designs of the next."""
    products = design.bits * design.digit_size * design.multipliers * design.stages
    return (
        not design.get_device().library
        and products <= _MOST_BIT_PRODUCTS
        and design.bits * design.lanes * design.stages <= _MOST_REGISTER_BITS
    )


def newer_designs() -> list[Design]:
    """Those of the training designs that `refit --new-terms` measures."""
    return [resolve_design(with_curve(fields | {"device": REFERENCE})) for fields in _NEWER_UNITS]


def cell_designs() -> list[Design]:
    """Those that `refit --cells` measures. Two in three have their clocks gated."""
    gating = cycle(("on", "on", "off"))
    asked = (
        f | {"device": FITTED_ON, "clock_gating": next(gating)} for f in (*_EVERYWHERE, *_CELLS)
    )
    return [resolve_design(with_curve(fields)) for fields in asked]


def training_multipliers() -> list[Design]:
    return [resolve_design(fields | {"device": REFERENCE}) for fields in _MULTIPLIERS_ALONE]


def with_curve(fields: Fields) -> Fields:
    """Adds the definition of a curve of small_curves.toml."""
    name = fields["curve"]
    definition = _small_curves().get(name)
    return fields | ({"custom_curve": {"name": name, **definition}} if definition else {})


@cache
def _small_curves() -> Fields:
    return tomllib.loads((files(__package__) / "small_curves.toml").read_text("utf-8"))


def _drawn() -> Iterator[Fields]:
    binary = cycle(product(_BINARY_PROBLEMS, _BINARY_MULTIPLIERS))
    for index in range(_DRAWN_BINARY + _DRAWN_PRIME):
        prime = index >= _DRAWN_BINARY
        (curve, algorithm), kind = (("Ed-45", "naf"), "carry_save") if prime else next(binary)
        random = Random(index)
        count = random.choice(_MULTIPLIER_COUNTS)
        yield _turned(
            {
                "curve": curve,
                "algorithm": algorithm,
                "multiplier": kind,
                "multipliers": min(count, 3) if kind in ("karatsuba", "carry_save") else count,
                "digit_size": round((16 if prime else 37) ** random.random()),
            },
            index,
        )


def _turned(fields: Fields, seed: int) -> Fields:
    """Sets some of the other knobs at random. Each has its own seed: a new one moves no other."""
    for knob in TUNING_KNOBS:
        random = Random(f"{seed}/{knob.name}")
        settled = settle(read_fields(with_curve(fields)), strict=True)
        rule = next(rule for field, rule, _ in settled if field is knob)
        if rule.reason or rule.forced or random.random() >= _SHARE_OF_KNOBS_TURNED:
            continue
        allowed = [value for value in knob.values if not rule.refusals.get(value)]
        fields = fields | {knob.name: random.choice(allowed or range(rule.low, rule.high + 1))}
    return fields
