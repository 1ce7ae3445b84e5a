"""Designs drawn at random from the whole space."""

from collections.abc import Iterator, Mapping
from random import Random

from curvescape.core.design import Design, resolve_design
from curvescape.core.design.knobs import KNOBS
from curvescape.core.design.resolve import read_fields, settle
from curvescape.core.devices import BUILT_IN
from curvescape.core.errors import InputError
from curvescape.core.program.dataflow import CompileError
from curvescape.core.rules import DesignField, Rule

# With every advanced knob turned at once, nearly all designs would be too large to measure.
_SHARE_OF_ADVANCED_TURNED = 0.4


def random_designs(seed: int | str, **pinned: str) -> Iterator[Design]:
    """Without end. No two have the same hardware, and none is a preset."""
    random, seen = Random(seed), set[Design]()
    while True:
        try:
            design = _draw(random, pinned)
        except (InputError, CompileError):
            continue
        hardware = design.on_default_device()
        if design.device in BUILT_IN and not (design.preset or hardware in seen):
            seen.add(hardware)
            yield design


def _draw(random: Random, pinned: Mapping[str, str]) -> Design:
    fields: dict[str, str | int] = dict(pinned)
    for knob in KNOBS:
        if knob.name in fields or (knob.advanced and random.random() > _SHARE_OF_ADVANCED_TURNED):
            continue
        settled = settle(read_fields(fields), strict=True)
        rule = next(rule for field, rule, _ in settled if field is knob)
        if not (rule.reason or rule.forced):
            fields[knob.name] = _value(random, knob, rule)
    return resolve_design(fields)


def _value(random: Random, knob: DesignField, rule: Rule) -> str | int:
    """A name evenly, and a number evenly in its logarithm."""
    if knob.values:
        return random.choice([value for value in knob.values if not rule.refusals.get(value)])
    return rule.low - 1 + int((rule.high - rule.low + 2) ** random.random())
