"""Lattice ECP5 and iCE40, which nextpnr can also place and route."""

from curvescape.hardware.recipes.blocks import (
    Blocks,
    bare_multiplier,
    block_ram,
    declared,
    library_rams,
    tiling,
    variants,
    with_dsps,
)
from curvescape.hardware.recipes.recipe import (
    Cell,
    Lean,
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

_ECP5 = Recipe(
    full=("synth_ecp5 -nodsp -nobram -nowidelut",),
    quick=Lean(
        library=lut_library((1, 1, 1, 1), (141, 275, 379, 379)),
        mapping=lut_mapping(wire_delay=300),
        thorough=thorough_lut_mapping(wire_delay=300),
        adders="-map +/lattice/arith_map_ccu2c.v",
        memories=(
            "memory_libmap -lib +/lattice/lutrams_trellis.txt",
            "techmap -map +/lattice/lutrams_map_trellis.v",
        ),
        parameters=("INIT0", "INIT1", "INJECT1_0", "INJECT1_1", "INITVAL", "WCKMUX", "WREMUX"),
    ),
    cells={
        **lean_cells([1] * 4),
        "LUT4": lut(("A", "B", "C", "D"), "Z"),
        "TRELLIS_FF": flip_flop("CLK", "DI", "CE", "LSR"),
        "CCU2C": Cell(
            area=2,
            luts=2,
            carries=1,
            arcs=(
                (("A0", "B0", "C0", "D0"), ("S0",), "lut"),
                (("A1", "B1", "C1", "D1"), ("S1",), "lut"),
                (("A0", "B0", "C0", "D0"), ("S1", "COUT"), "carry_entry"),
                (("A1", "B1", "C1", "D1"), ("COUT",), "carry_entry"),
                (("CIN",), ("COUT",), "carry_step"),
                (("CIN",), ("S0", "S1"), "carry_exit"),
            ),
            direct=("CIN",),
        ),
        # Four LUTs hold the bits, and the write port takes the place of two more.
        "TRELLIS_DPR16X4": lut_ram(6, "WCK", ("DI", "WAD", "WRE"), {"DO": ("RAD",)}),
    },
)

_ECP5_DSPS = Blocks(
    {"MULT18X18D": bare_multiplier(1, numbered("A", 18) + numbered("B", 18), numbered("P", 36))},
    declared("+/lattice/cells_bb_ecp5.v")
    + tiling("$__MUL18X18", (18, 18), (2, 2), "-map +/lattice/dsp_map_18x18.v"),
    with_dsps,
)

_DP16KD_INPUTS = tuple(
    pin
    for port in "AB"
    for pins in (numbered(f"AD{port}", 14), numbered(f"DI{port}", 18), (f"CE{port}", f"WE{port}"))
    for pin in pins
)
_DP16KD_OUTPUTS = numbered("DOA", 18) + numbered("DOB", 18)
_ECP5_BRAMS = Blocks(
    {"DP16KD": block_ram(1, ("CLKA", "CLKB"), _DP16KD_INPUTS, _DP16KD_OUTPUTS)},
    declared("+/lattice/cells_sim_ecp5.v")
    + library_rams("+/lattice/brams_16kd.txt", "+/lattice/brams_map_16kd.v"),
)

_ICE40_CARRY = ((("I0", "I1"), ("CO",), "carry_entry"), (("CI",), ("CO",), "carry_step"))

_ICE40 = Recipe(
    full=("synth_ice40 -nobram",),
    quick=Lean(
        library=lut_library((1, 1, 1, 1), (316, 379, 400, 449)),
        # Slower than `lut_mapping`, which makes wide multiplexers far too large here. With no LUT
        # RAM, every bank is read through one.
        mapping=("read_lut library", "&get -n", "&synch2", "&if -W 250"),
        thorough=thorough_lut_mapping(wire_delay=250),
        adders="-map +/ice40/arith_map.v",
        parameters=("LUT", "I3_IS_CI"),
    ),
    cells={
        **lean_cells([1] * 4),
        "SB_LUT4": lut(numbered("I", 4), "O"),
        "SB_CARRY": Cell(carries=1, arcs=_ICE40_CARRY, direct=("CI",)),
        # One logic cell of an adder, before the family's flow splits it into the two above.
        "$__ICE40_CARRY_WRAPPER": Cell(
            area=1,
            luts=1,
            carries=1,
            arcs=(
                (("A", "B", "CI", "I0", "I3"), ("O",), "lut"),
                (("A", "B"), ("CO",), "carry_entry"),
                (("CI",), ("CO",), "carry_step"),
            ),
            direct=("CI",),
        ),
        **{
            f"SB_DFF{enable}{reset}": flip_flop("C", "D", *enable, *reset[1:])
            for enable in ("", "E")
            for reset in ("", "SR", "SS")
        },
    },
)

_RAM40_INPUTS = ("RADDR", "RCLKE", "RE", "WADDR", "WCLKE", "WE", "WDATA", "MASK")
_ICE40_BRAMS = Blocks(
    {"SB_RAM40_4K": block_ram(1, ("RCLK", "WCLK"), _RAM40_INPUTS, ("RDATA",))},
    declared("-D ICE40_HX +/ice40/cells_sim.v")
    + library_rams("+/ice40/brams.txt", "+/ice40/brams_map.v"),
)

RECIPES = {
    **variants("ecp5", _ECP5, dsps=_ECP5_DSPS, brams=_ECP5_BRAMS),
    **variants("ice40", _ICE40, dsps=None, brams=_ICE40_BRAMS),
}
