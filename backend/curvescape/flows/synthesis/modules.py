"""The pieces of a design that are synthesised on their own."""

from curvescape.core.design import Design
from curvescape.flows.synthesis import subproducts
from curvescape.flows.synthesis.yosys import Module
from curvescape.hardware.field_package import field_package, unit_files
from curvescape.hardware.rtl_files import read_rtl
from curvescape.hardware.sources import design_sources


def core(design: Design) -> Module:
    return Module("curvescape_core", design_sources(design))


def units(design: Design) -> list[Module]:
    """Large, and independent of the microprogram: many designs share each of them.

    The scalar unit is not one: its paths run through the sequencer and back, and mapped apart they
    come out far longer.
    """
    sources = {"curvescape_field_pkg.sv": field_package(design)} | read_rtl(*unit_files(design))
    others = ["field_inverter", *["field_adder"] * design.get_adder().stands_alone]
    repeated = dict(design.get_multiplier().repeated_modules(design))
    split = subproducts.PRODUCT in repeated and design.bits >= subproducts.LEAST_BITS_TO_SPLIT
    return [Module("field_multiplier", sources, split=split), *(Module(n, sources) for n in others)]


def multiplier(design: Design) -> Module:
    return units(design)[0]


def polynomial_multiplier(bits: int, leaf: int) -> Module:
    split = bits >= subproducts.LEAST_BITS_TO_SPLIT
    return subproducts.product({"Width": bits, "LeafBits": leaf}, split=split)
