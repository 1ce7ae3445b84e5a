"""A generic library of static CMOS gates. Areas are transistor counts over a NAND2's four."""

from curvescape.core.devices import DEVICES
from curvescape.hardware.recipes.recipe import Cell, Lean, Recipe, flip_flop

# Transistors, function, and the name of the delay.
_GATES = {
    "BUF": (4, "A", "and"),
    "INV": (2, "!A", "inverter"),
    "NAND2": (4, "!(A*B)", "nand"),
    "NOR2": (4, "!(A+B)", "nor"),
    "AND2": (6, "A*B", "and"),
    "OR2": (6, "A+B", "and"),
    "AOI21": (6, "!(A*B+C)", "and_or"),
    "OAI21": (6, "!((A+B)*C)", "and_or"),
    "AOI22": (8, "!(A*B+C*D)", "and_or"),
    "OAI22": (8, "!((A+B)*(C+D))", "and_or"),
    "XOR2": (12, "A*!B+!A*B", "xor"),
    "XNOR2": (12, "A*B+!A*!B", "xor"),
    "MUX2": (12, "A*!C+B*C", "mux"),
    "NMUX2": (10, "!(A*!C+B*C)", "mux"),
}
_FLIP_FLOP_TRANSISTORS = 16
_PER_GATE_EQUIVALENT = 4


def _genlib() -> str:
    delays = DEVICES["asic"].delays.cells
    gates = (
        f"GATE {name} {size} Y={function}; PIN * UNKNOWN 1 999 {delays[arc]} 0 {delays[arc]} 0\n"
        for name, (size, function, arc) in _GATES.items()
    )
    return "GATE ZERO 0 Y=CONST0;\nGATE ONE 0 Y=CONST1;\n" + "".join(gates)


_FLIP_FLOP_AREA = _FLIP_FLOP_TRANSISTORS / _PER_GATE_EQUIVALENT
_MAPPING = "&nf -R 25"
# ABC needs gates for the constants. They are wires to a rail, with no area or delay.
_TIES = """\
module ZERO(output Y); assign Y = 1'b0; endmodule
module ONE(output Y); assign Y = 1'b1; endmodule
"""

_CMOS = Recipe(
    full=(
        "synth -flatten -noabc",
        "dfflegalize -cell $_DFF_P_ x",
        f"abc -genlib gates.genlib -script +strash;&get,-n;&dch;{_MAPPING.replace(' ', ',')};&put",
        "techmap -map ties.v",
    ),
    quick=Lean(
        library=_genlib(),
        mapping=("read_genlib library", "&get -n", "&b", _MAPPING),
        thorough=("read_genlib library", "&get -n", "&dch", _MAPPING),
        flip_flops=("dffunmap",),
    ),
    cells={
        **{
            name: Cell(size / _PER_GATE_EQUIVALENT, arcs=((tuple("ABCD"), ("Y",), arc),))
            for name, (size, _, arc) in _GATES.items()
        },
        "$ff": flip_flop("CLK", "D", area=_FLIP_FLOP_AREA),
        "$_DFF_P_": flip_flop("C", "D", area=_FLIP_FLOP_AREA),
    },
    files={"gates.genlib": _genlib(), "ties.v": _TIES},
)

RECIPES = {"cmos": _CMOS}
