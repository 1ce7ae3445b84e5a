"""The paths that may set a design's clock, each as a sum of terms in levels of logic."""

from math import log, log2

from curvescape.core.estimates.outline import Outline
from curvescape.core.estimates.terms import multiplier_count, registers, scalar_kind
from curvescape.core.units.terms import Terms, named


def path_terms(outline: Outline) -> list[Terms]:
    design = outline.design
    select = {
        "select": 1.5,
        "select fan-out": 0.1 * log2(design.bits),
        "select sources": 0.5 * log(registers(outline) + multiplier_count(outline), 4),
        "select memory": 1.0 * design.get_registers().banks,
    }
    if design.get_registers().in_blocks:
        delays = design.get_device().delays
        read = delays.cells["bram_clock_to_output"] / (delays.cells["lut"] + delays.net(4))
        select |= {"select memory": 0, "select block": read}
    linear = {"linear": 0.5, f"linear chain {design.chain}": 1.2 * design.chain}
    squarings = max(unit.squarings for unit in outline.census.widest)
    linear |= design.get_adder().path_terms(design, squarings)
    scalar = named(scalar_kind(design), {"path": 4.0 if design.recodes_in_rtl else 2.0})
    sequencer = {"sequencer": 1.0, "sequencer words": 0.4 * log2(outline.words)}
    paths = [select | linear, design.get_multiplier().path_terms(design, select), scalar, sequencer]
    return [*paths, *filter(None, [design.get_inverter().path_terms(design)])]
