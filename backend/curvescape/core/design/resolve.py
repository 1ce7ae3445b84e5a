"""Turns what a user asked for into a design with every field settled."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import field as dataclass_field
from dataclasses import make_dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from curvescape.core.algorithms import ALGORITHMS, Algorithm
from curvescape.core.curves import JOINER, Curve, find_curve, get_curves
from curvescape.core.design.custom import check_formulas, custom_formulas, name_in
from curvescape.core.design.knobs import DEFINITIONS, DESIGN_FIELDS, KNOBS
from curvescape.core.design.presets import PRESETS
from curvescape.core.devices import Device
from curvescape.core.errors import InputError, InvalidCombinationError
from curvescape.core.fields import MontgomeryField
from curvescape.core.formulas.styles import STYLES, Style
from curvescape.core.libraries import refresh_for
from curvescape.core.parts import DEFAULT_PART
from curvescape.core.program.control import Program
from curvescape.core.program.joining import joined
from curvescape.core.program.streaming import pulsed
from curvescape.core.protection import countermeasures, protected_program
from curvescape.core.rules import DesignField, Rule, RuleOf
from curvescape.core.settings import Settings
from curvescape.core.spelling import as_text, echo, read_count, read_name, same_name
from curvescape.core.units import (
    INVERTERS,
    MULTIPLIERS,
    REGISTERS,
    Adder,
    Inverter,
    Multiplier,
    Registers,
    adder_of,
)

_FIELDS_BY_NAME = {field.name: field for field in DESIGN_FIELDS}

Settled = tuple[DesignField, Rule, Any]

if TYPE_CHECKING:
    _Fields = Settings
else:
    # The released fields keep their places, and those added since follow.
    _Fields = make_dataclass(
        "Fields",
        [
            (name, Any, dataclass_field(default=_FIELDS_BY_NAME[name].implied))
            for name in dict.fromkeys([*Settings.__annotations__, *(knob.name for knob in KNOBS)])
        ]
        + [("member", int, dataclass_field(default=0, repr=False))],
        bases=(Settings,),
        frozen=True,
    )


class Design(_Fields):
    """A point of the design space, as a frozen dataclass. Make one with `resolve_design`."""

    @property
    def preset(self) -> str | None:
        """The preset that this design equals, on whatever device."""
        return _preset_names(self.curve).get(self.hardware())

    def changed(self, **values: object) -> "Design":
        """Nothing is checked."""
        return Design(**(vars(self) | values))

    def on_default_device(self) -> "Design":
        """The same hardware: no source file depends on the device."""
        return self.changed(device="virtex7", part=DEFAULT_PART, clock_gating="off")

    def hardware(self) -> "Design":
        """Equal for designs with the same source files."""
        return self.on_default_device().changed(member=0)

    def members(self) -> list["Design"]:
        """The design as a run on each of its curves sees it."""
        return [self.changed(member=index) for index in range(len(self.get_curves()))]

    def on_widest(self) -> "Design":
        return max(self.members(), key=lambda member: member.get_curve().bits)

    def member_named(self, curve: str) -> "Design | None":
        known = find_curve(curve)
        for member in self.members():
            own = member.get_curve()
            if same_name(curve, own.name) or (known and known.name in (own.name, own.vector_name)):
                return member
        return None

    def on(self, curve: str | None) -> "Design":
        """The one of `members` that a user names. By default, the first."""
        if curve is None or not curve.strip():
            return self
        if member := self.member_named(curve):
            return member
        names = " or ".join(own.name for own in self.get_curves())
        raise InputError("on", f"The core is not built for {echo(curve)}.", f"Use {names}.")

    def unsized(self) -> "Design":
        """A design with the same program, for caches to share. It need not be one to build."""
        sizes = {field.name: self[field.name] and 1 for field in KNOBS if field.sizes_units}
        if self.get_formulas().small_constants:
            del sizes["digit_size"]  # it decides which constants count as small
        return self.on_default_device().changed(**sizes)

    def get_algorithm(self) -> Algorithm:
        return ALGORITHMS[self.algorithm]

    def get_multiplier(self) -> Multiplier:
        return MULTIPLIERS[self.multiplier]

    def get_adder(self) -> Adder:
        return adder_of(self)

    def get_inverter(self) -> Inverter:
        return INVERTERS[self.inverter]

    def get_registers(self) -> Registers:
        return REGISTERS[self.registers]

    @property
    def uses_dsps(self) -> bool:
        return self.dsp_tile is not None

    @property
    def uses_blocks(self) -> bool:
        return self.uses_dsps or self.get_registers().in_blocks

    def get_device(self) -> Device:
        """With the design's part as its only one, and the recipe for the blocks that it uses."""
        device = super().get_device()
        if self.clock_gating == "on":
            device = replace(device, gated=True)
        return device.using(dsps=self.uses_dsps, brams=self.get_registers().in_blocks)

    @property
    def protected(self) -> bool:
        return bool(countermeasures(self))

    def get_style(self) -> Style:
        return STYLES[self.schedule]

    def get_program(self) -> Program:
        """For joined curves, that of them all."""
        return _program(self.unsized().hardware())

    def to_dict(self) -> dict[str, Any]:
        fields = {name: value for name, value in vars(self).items() if name != "member"}
        return fields | {"preset": self.preset}


@lru_cache(maxsize=256)
def _program(design: Design) -> Program:
    if design.joined:
        programs = {each.get_curve().name: protected_program(each) for each in design.members()}
        field = design.get_multiplier().field(design)
        return joined(programs, montgomery_form=isinstance(field, MontgomeryField))
    program = protected_program(design)
    return pulsed(program) if design.streams else program


@lru_cache(maxsize=64)
def _preset_names(curve: str) -> dict[Design, str]:
    names = (name for name, preset in PRESETS.items() if preset.fields["curve"] == curve)
    return {resolve_design({"preset": name}).on_default_device(): name for name in names}


def _read_value(field: DesignField, value: object, own_name: str | None) -> str | int:
    if field.read_text:
        return field.read_text(value)
    if own_name and same_name(as_text(value), own_name):
        return own_name
    if field.name == "curve":
        return JOINER.join(curve.name for curve in get_curves(as_text(value)))
    if field.name == "device":
        refresh_for(as_text(value))
    if field.kind == "choice":
        if isinstance(value, bool):
            value = "on" if value else "off"
        if value not in list(field.values):
            others = field.other_names.items()
            value = next((own for name, own in others if same_name(as_text(value), name)), value)
        return read_name(field.name, value, [*field.values, own_name] if own_name else field.values)
    count = read_count(field.name, value)
    low, high = field.limits
    if count < low or (high is not None and count > high):
        span = f"{low} or more" if high is None else f"{low} to {high}"
        raise InputError(field.name, f"{count} is out of range.", f"Use {span}.")
    return count


def own_names(given: Mapping[str, str | int]) -> dict[str, str]:
    """The names that the given definitions add to `curve` and `formula`."""
    return {
        name: name_in(str(given[field.name]))
        for name, field in DEFINITIONS.items()
        if field.name in given
    }


def read_fields(asked: Mapping[str, object]) -> dict[str, str | int]:
    """The given fields under their proper names and spellings, each checked by itself."""
    entries = [
        (_FIELDS_BY_NAME[read_name(as_text(key)[:40], key, _FIELDS_BY_NAME)], value)
        for key, value in asked.items()
    ]
    given: dict[str, str | int] = {}
    # Definitions come first, since other fields may hold their names.
    for field, value in sorted(entries, key=lambda entry: entry[0].read_text is None):
        if value is None:
            continue
        own_name = own_names(given).get(field.name) if field.name in DEFINITIONS else None
        clean = _read_value(field, value, own_name)
        if given.setdefault(field.name, clean) != clean:
            raise InputError(field.name, "It is given twice, with different values.", "Keep one.")
    return {**own_names(given), **given}


def _objection(field: DesignField, rule: Rule, value: str | int) -> tuple[str, str] | None:
    """The problem with a value and its mend, if there is one."""
    if rule.reason:
        return rule.reason, "Leave this field out."
    if isinstance(value, int):
        if rule.low <= value <= rule.high:
            return None
        span = f"{rule.low} to {rule.high}" if rule.low < rule.high else rule.low
        return rule.why_bounded or f"{value} is out of range for this design.", f"Use {span}."
    if refusal := rule.refusals.get(value):
        allowed = [name for name in field.values if not rule.refusals.get(name)]
        return refusal, f"Use {' or '.join(allowed)}."
    return None


def _definitions_in_use(values: Mapping[str, Any]) -> dict[str, Any]:
    return {
        DEFINITIONS[field].name: values[DEFINITIONS[field].name]
        for field, name in own_names(values).items()
        if values[field] == name
    }


def settle(given: Mapping[str, str | int], *, strict: bool) -> Iterator[Settled]:
    """Each field with its rule and value: the given one, else the preset's, else the default.

    A preset's value that the overrides have made invalid gives way to the default. So does a given
    one, unless `strict`.
    """
    preset = PRESETS[str(given["preset"])].fields if "preset" in given else {}
    earlier = Settings(**_definitions_in_use(given))
    own_rules: dict[str, RuleOf] = {}  # of the algorithm and the units chosen so far
    for field in KNOBS:
        rule = own_rules.get(field.name, field.rule)(earlier)
        value = rule.default
        for values in () if rule.forced else (preset, given):
            if field.name not in values:
                continue
            objection = _objection(field, rule, values[field.name])
            if objection is None:
                value = values[field.name]
            elif strict and values is given:
                raise InvalidCombinationError(field.name, *objection)
        if rule.same_as_default and value == rule.same_as_default:
            value = rule.default
        setattr(earlier, field.name, value)
        if field.kinds:
            own_rules |= field.kinds[str(value)].rules()
        yield field, rule, value


def design_of(given: Mapping[str, str | int], settled: Iterable[Settled]) -> Design:
    """A definition that the design does not use is left out, so that it changes no key."""
    values = {field.name: value for field, _, value in settled}
    return Design(**values, **_definitions_in_use({**given, **values}))


def resolve_design(asked: Mapping[str, object]) -> Design:
    """The design with these fields, and defaults for those that are missing or None."""
    given = read_fields(asked)
    design = design_of(given, settle(given, strict=True))
    for curve in design.get_curves() if design.custom_formula else ():
        _check_formula(design.custom_formula, curve, design.algorithm)
    return design


@lru_cache(maxsize=256)
def _check_formula(text: str, curve: Curve, algorithm: str) -> None:
    check_formulas(custom_formulas(text), curve, algorithm)
