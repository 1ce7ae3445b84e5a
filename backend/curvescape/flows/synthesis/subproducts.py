"""A wide Karatsuba product has hundreds of equal subproducts. `quick` maps each size once.

The halvings above those pieces are mapped together: apart, each would cost a path one more LUT.
"""

import re

from curvescape.flows.synthesis.yosys import Module, elaborate
from curvescape.hardware.rtl_files import module_files, read_rtl
from curvescape.tools.context import JobContext

PRODUCT = "poly_karatsuba"
# No LUT spans the edge of a piece, which costs an uncut product two levels. Narrower stay whole.
LEAST_BITS_TO_SPLIT = 400
_MOST_BITS_OF_A_PIECE = 80

_PARAMETERS = ("Width", "LeafBits", "OperandCut", "ProductCuts")
_INSTANCE = rf"  cell \\{PRODUCT} (\S+)\n((?:    parameter .*\n)+)"
_BLACK_BOX = """\
attribute \\blackbox 1
module \\{kind}
  wire input 1 \\clk_i
  wire input 2 \\load_i
  wire width {bits} input 3 \\a_i
  wire width {bits} input 4 \\b_i
  wire width {product_bits} output 5 \\product_o
end
"""


def product(parameters: dict[str, int], *, split: bool = False) -> Module:
    return Module(PRODUCT, read_rtl(*module_files(PRODUCT)), parameters, split)


def elaborate_above_pieces(top: Module, context: JobContext) -> tuple[str, dict[str, Module]]:
    """RTLIL with a module for each size of halving, and the pieces that it has as black boxes."""
    rtlil, waiting = _tell_apart(elaborate(top, [PRODUCT], context))
    known: set[str] = set()
    pieces = {}
    while waiting:
        kind, module = waiting.popitem()
        if kind in known:
            continue
        known.add(kind)
        if (bits := module.parameters["Width"]) <= _MOST_BITS_OF_A_PIECE:
            pieces[kind] = module
            rtlil += _BLACK_BOX.format(kind=kind, bits=bits, product_bits=2 * bits - 1)
        else:
            halving, children = _tell_apart(elaborate(module, [PRODUCT], context))
            rtlil += halving.replace(f"module \\{PRODUCT}\n", f"module \\{kind}\n")
            waiting |= children
    return rtlil, pieces


def _tell_apart(rtlil: str) -> tuple[str, dict[str, Module]]:
    """Gives each size of product a cell type of its own. Returns those types' modules too."""
    kinds: dict[str, Module] = {}

    def retype(instance: re.Match[str]) -> str:
        given = dict(re.findall(r"\\(\w+) (\S+)", instance[2]))
        parameters = {name: _number(given[name]) for name in _PARAMETERS}
        kind = "_".join([PRODUCT, *map(str, parameters.values())])
        kinds[kind] = product(parameters)
        return f"  cell \\{kind} {instance[1]}\n"

    return re.sub(_INSTANCE, retype, rtlil), kinds


def _number(constant: str) -> int:
    """RTLIL has 32 bits in decimal, and other widths as `3'101`."""
    _, in_binary, digits = constant.rpartition("'")
    return int(digits, 2 if in_binary else 10)
