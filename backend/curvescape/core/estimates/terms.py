"""A design as sums of terms. Each term is a first guess, which a fitted weight then corrects."""

from collections.abc import Mapping
from math import ceil, sqrt

from curvescape.core.design import Design
from curvescape.core.estimates.outline import Outline
from curvescape.core.program.dataflow import UnitKind
from curvescape.core.protection import countermeasures
from curvescape.core.recoding import scalar_port_bits
from curvescape.core.units.terms import Terms, named

# The rest of the core is the `datapath`: its registers, multiplexers, adders and squarers.
MODULES = ("multipliers", "inverter", "scalar", "sequencer", "datapath")
# A cascade's stage that only runs steps, as a share of a whole one.
_EARLY_SEQUENCER, _EARLY_DATAPATH = 0.2, 0.7


def area_terms(outline: Outline) -> dict[str, Terms]:
    """By module. A module that the design lacks has no terms."""
    design, census = outline.design, outline.census
    chosen, (early, whole) = countermeasures(design), outline.datapaths()
    words = outline.words
    scanner = {"bits": _scanner_bits(design), "control": 20 * (early + whole)}
    sequencer = {"fixed": 100, "operations": 0.5 * census.operations}
    # A word has bits for each register and each unit, and a branch ORs in one more word.
    width = registers(outline) + 3 * multiplier_count(outline) + census.constants
    branches = sum(len(state.branches) for state in census.program.states.values())
    rom = {"words": 0.5 * words, "bits": 0.02 * words * width, "branches": branches}
    sequencer |= named(design.registers, rom)
    return {
        "multipliers": _times((early + whole) * multiplier_count(outline), multiplier_area(design)),
        "inverter": _times(whole, design.get_inverter().area_terms(design)),
        "scalar": _times(design.lanes, named(scalar_kind(design), scanner))
        | {name: luts for each in chosen for name, luts in each.logic_terms(design).items()},
        "sequencer": _times(whole * len(design.get_curves()) + _EARLY_SEQUENCER * early, sequencer),
        "datapath": _times(design.bits * (whole + _EARLY_DATAPATH * early), _datapath_bit(outline)),
    }


def flip_flop_terms(outline: Outline) -> Terms:
    design, bits = outline.design, outline.design.bits
    terms = {
        **_times(multiplier_count(outline), design.get_multiplier().flip_flop_terms(design)),
        **named(design.registers, {"values": bits * registers(outline), "fixed": bits}),
        scalar_kind(design): _scanner_bits(design),
        **{each.name: each.flip_flops(design) for each in countermeasures(design)},
        "inverter": bits * design.get_inverter().flip_flops_per_bit,
        "adders": bits * _used(outline, UnitKind.ADDER) * design.get_adder().flip_flops_per_bit,
        "operand registers": 4 * bits * (design.chain == 0),
        "control": 60,
    }
    if outline.census.program.table:
        terms["table"] = bits
    if design.lanes > 1:
        copies = 1 if design.get_registers().banks else design.lanes - 1
        terms["lanes"] = bits * (copies * registers(outline) + design.lanes)
    return _times(sum(outline.datapaths()), terms)


def multiplier_area(design: Design) -> Terms:
    terms = design.get_multiplier().area_terms(design)
    if not design.joined:
        return terms
    return terms | {"joined fields": 1.5 * sum(curve.bits for curve in design.get_curves())}


def multiplier_count(outline: Outline) -> int:
    return _used(outline, UnitKind.MULTIPLIER)


def dsp_blocks(outline: Outline) -> int:
    design = outline.design
    multipliers = sum(outline.datapaths()) * multiplier_count(outline)
    return multipliers * design.get_multiplier().dsp_blocks(design)


def block_rams(design: Design) -> float:
    """For one register file, which is kept twice. Binding opens another if that saves logic."""
    blocks = design.get_device().blocks
    if blocks is None or not design.get_registers().in_blocks:
        return 0
    return 2 * ceil(design.bits / blocks.ram_width) * blocks.ram_count


def registers(outline: Outline) -> int:
    steps = [step for step in outline.census.program.steps.values() if step in outline.drafts]
    waiting = max((outline.drafts[step].temporaries for step in steps), default=0)
    return outline.census.variables + waiting


def scalar_kind(design: Design) -> str:
    if design.recodes_in_rtl:
        return f"{design.algorithm} {'wide' if design.wide_digits else design.scan}"
    return "codes" if design.recoder else "bits"


def _scanner_bits(design: Design) -> int:
    if design.joined or design.stages > 1:
        return sum(curve.bits for curve in design.get_curves())
    return max(scalar_port_bits(design), design.scanned_bits)


def _datapath_bit(outline: Outline) -> Terms:
    """One bit slice. Without binding, the multiplexers are judged by what they must connect."""
    design, census = outline.design, outline.census
    ports = multiplier_count(outline) * (1 if outline.machine.multiplier.shared_bus else 2)
    storage = {
        "reads": 0.08 * census.step_reads,
        "values": 0.3 * registers(outline),
        "ports": 0.3 * ports,
        "routes": 0.3 * sqrt(ports * census.step_products),
    }
    terms = named(design.registers, storage) | {f"chain {design.chain}": 1.0}
    if design.protected:
        terms["masked outputs"] = 1 if design.get_curve().x_only else 2
        terms["checks and wiping"] = 1
    if table := census.program.table:
        # A LUT holds 64 words of a bit, as RAM or as ROM.
        words = table.entries << table.column_bits
        terms["table ROM" if table.contents else "table RAM"] = 1.3 * ceil(words / 64)
        terms["table routes"] = 0.5 if table.contents else 2
    if design.lanes > 1:
        terms[f"lanes in {design.registers}"] = 0.3 * registers(outline)
    if design.joined:
        terms["joined routes"] = len(design.get_curves())
    if design.stages > 1:
        terms["handing on"] = 0.3 * len(census.program.handed)
    powers = {
        unit: min(operations, outline.machine.count(unit))
        for unit, operations in census.widest.items()
        if unit.squarings
    }
    return terms | design.get_adder().area_terms(design, _used(outline, UnitKind.ADDER), powers)


def _used(outline: Outline, kind: UnitKind) -> int:
    widest = outline.census.widest
    return sum(min(widest[u], outline.machine.count(u)) for u in widest if u.kind is kind)


def _times(factor: float, terms: Mapping[str, float]) -> Terms:
    return {name: factor * value for name, value in terms.items()}
