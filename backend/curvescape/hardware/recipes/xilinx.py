"""Xilinx families, from Virtex-4 to UltraScale+."""

from dataclasses import replace

from curvescape.hardware.recipes.blocks import variants
from curvescape.hardware.recipes.recipe import (
    Cell,
    Lean,
    Pins,
    Recipe,
    flip_flop,
    lean_cells,
    lut,
    lut_library,
    lut_mapping,
    lut_ram,
    numbered,
    thorough_lut_mapping,
)
from curvescape.hardware.recipes.xilinx_blocks import XC7_BRAMS, XC7_DSPS, XCUP_BRAMS, XCUP_DSPS

_FLOW = "synth_xilinx -flatten -noiopad -nodsp -nobram -nowidelut"

# As Yosys's own flow weighs LUTs of one to six inputs, and their pins.
_LUT_COSTS = (1, 2, 3, 3, 3, 5)
_PIN_DELAYS = (127, 238, 407, 472, 631, 642)


def _single_port(luts: int, address: Pins) -> Cell:
    return lut_ram(luts, "WCLK", ("D", "WE", *address), {"O": address})


def _dual_port(luts: int, address: Pins, read_address: Pins) -> Cell:
    return lut_ram(luts, "WCLK", ("D", "WE", *address), {"SPO": address, "DPO": read_address})


def _many_ports(ports: str) -> Cell:
    writes = (*(f"DI{port}" for port in ports), "WE", f"ADDR{ports[-1]}")
    return lut_ram(len(ports), "WCLK", writes, {f"DO{port}": (f"ADDR{port}",) for port in ports})


def _logic(lut_inputs: int) -> dict[str, Cell]:
    wide_mux = Cell(arcs=((("I0", "I1", "S"), ("O",), "lut"),), direct=("I0", "I1"))
    return {
        **lean_cells([1] * lut_inputs),
        **{f"LUT{size}": lut(numbered("I", size), "O") for size in range(1, lut_inputs + 1)},
        **{f"MUXF{size}": wide_mux for size in range(lut_inputs + 1, 9)},
        "INV": lut(("I",), "O"),
        "BUFG": Cell(clocks=("I", "O")),
        "FDRE": flip_flop("C", "D", "CE", "R"),
        "FDSE": flip_flop("C", "D", "CE", "S"),
        "SRL16E": lut_ram(1, "CLK", ("D", "CE"), {"Q": numbered("A", 4)}),
        "SRLC32E": lut_ram(1, "CLK", ("D", "CE"), {"Q": ("A",), "Q31": ()}),
    }


_LUT6_CELLS = {
    **_logic(6),
    "CARRY4": Cell(
        carries=1,
        arcs=(
            (("DI", "S", "CYINIT"), ("O", "CO"), "carry_entry"),
            (("CI",), ("CO",), "carry_step"),
            (("CI",), ("O",), "carry_exit"),
        ),
        direct=("S", "CI"),
    ),
    "RAM32M": _many_ports("ABCD"),
    "RAM64M": _many_ports("ABCD"),
    "RAM32M16": _many_ports("ABCDEFGH"),
    "RAM64M8": _many_ports("ABCDEFGH"),
    "RAM32X16DR8": _many_ports("ABCDEFGH"),
    "RAM64X8SW": lut_ram(8, "WCLK", ("D", "WE", "A", "WSEL"), {"O": ("A",)}),
    "RAM64X1S": _single_port(1, numbered("A", 6)),
    "RAM128X1S": _single_port(2, numbered("A", 7)),
    "RAM256X1S": _single_port(4, ("A",)),
    "RAM512X1S": _single_port(8, ("A",)),
    "RAM64X1D": _dual_port(2, numbered("A", 6), numbered("DPRA", 6)),
    "RAM128X1D": _dual_port(4, ("A",), ("DPRA",)),
    "RAM256X1D": _dual_port(8, ("A",), ("DPRA",)),
}
_LUT4_CELLS = {
    **_logic(4),
    "MUXCY": Cell(
        carries=1,
        arcs=((("DI", "S"), ("O",), "carry_exit"), (("CI",), ("O",), "carry_bit")),
        direct=("S", "CI"),
    ),
    "XORCY": Cell(arcs=((("CI", "LI"), ("O",), "carry_exit"),), direct=("CI", "LI")),
    "SRLC16E": lut_ram(1, "CLK", ("D", "CE"), {"Q": numbered("A", 4), "Q15": ()}),
    **{f"RAM{16 << n}X1S": _single_port(1 << n, numbered("A", 4 + n)) for n in range(4)},
    **{
        f"RAM{16 << n}X1D": _dual_port(2 << n, numbered("A", 4 + n), numbered("DPRA", 4 + n))
        for n in range(3)
    },
}


def _recipe(family: str, lut_inputs: int, rams: str, ram_map: str) -> Recipe:
    return Recipe(
        full=(_FLOW if family == "xc7" else f"{_FLOW} -family {family}",),
        quick=Lean(
            library=lut_library(_LUT_COSTS[:lut_inputs], _PIN_DELAYS),
            mapping=lut_mapping(wire_delay=300),
            thorough=thorough_lut_mapping(wire_delay=300),
            adders=f"-map +/xilinx/arith_map.v -D LUT_SIZE={lut_inputs}",
            memories=(
                f"memory_libmap -logic-cost-rom 0.015625 -lib +/xilinx/lutrams_{rams}.txt",
                f"techmap -map +/xilinx/lutrams_{ram_map}_map.v",
            ),
            parameters=("IS_WCLK_INVERTED", "INIT", *(f"INIT_{port}" for port in "ABCDEFGH")),
        ),
        cells=_LUT6_CELLS if lut_inputs == 6 else _LUT4_CELLS,
    )


def _single_port_arcs(name: str, address: Pins, extra: int) -> str:
    """Yosys's library times only the dual-port RAMs. These are their figures for one port."""
    reads = zip(address, (*reversed(_PIN_DELAYS), 0), strict=False)
    return "\n".join(
        [
            f"module {name}(output O, input {', '.join(address)}, D, WE, WCLK);",
            "  parameter INIT = 0, IS_WCLK_INVERTED = 0;",
            "  specify",
            "    $setup(D, posedge WCLK, 453);",
            "    $setup(WE, posedge WCLK, 654);",
            *(f"    $setup({pin}, posedge WCLK, 362);" for pin in address),
            f"    (posedge WCLK => (O : D)) = {1153 + extra};",
            *(f"    ({pin} => O) = {ps + extra};" for pin, ps in reads),
            "  endspecify",
            "endmodule\n",
        ]
    )


_XC7 = replace(
    _recipe("xc7", 6, "xc5v", "xc5v"),
    files={
        "arcs.v": _single_port_arcs("RAM64X1S", numbered("A", 6), extra=0)
        + _single_port_arcs("RAM128X1S", numbered("A", 7), extra=392)
    },
    sta=(
        "read_verilog -lib -specify +/xilinx/cells_sim.v",
        "read_verilog -lib -specify -overwrite arcs.v",
    ),
)

RECIPES = {
    **variants("xc7", _XC7, dsps=XC7_DSPS, brams=XC7_BRAMS),
    **variants("xcup", _recipe("xcup", 6, "xcu", "xc5v"), dsps=XCUP_DSPS, brams=XCUP_BRAMS),
    "xc5v": _recipe("xc5v", 6, "xc5v", "xc5v"),
    "xc4v": _recipe("xc4v", 4, "xcv", "xcv"),
}
