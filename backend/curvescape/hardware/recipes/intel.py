"""Intel Cyclone V. An ALM holds one function of six inputs, or two smaller ones."""

from dataclasses import replace

from curvescape.hardware.recipes.blocks import (
    ASKS_FOR_BLOCK,
    Blocks,
    bare_multiplier,
    block_ram,
    declared,
    tiling,
    variants,
    with_dsps,
)
from curvescape.hardware.recipes.recipe import (
    Cell,
    Lean,
    Recipe,
    Script,
    flip_flop,
    lean_cells,
    lut,
    lut_library,
    lut_mapping,
    lut_ram,
    thorough_lut_mapping,
)

_ALMS = (0.5, 0.5, 0.5, 0.5, 0.5, 1)
_OPERANDS = ("A", "B", "C", "D0", "D1")

_CYCLONE_V = Recipe(
    full=("synth_intel_alm -family cyclonev -nodsp -nobram -noiopad -noclkbuf",),
    quick=Lean(
        library=lut_library((1, 1, 1, 1, 1, 2), (97, 400, 510, 512, 583, 605)),
        mapping=lut_mapping(wire_delay=600),
        thorough=thorough_lut_mapping(wire_delay=600),
        adders="-map +/intel_alm/common/arith_alm_map.v",
        memories=("memory_bram -rules +/intel_alm/common/lutram_mlab.txt",),
        parameters=("LUT0", "LUT1"),
    ),
    cells={
        **lean_cells(_ALMS),
        **{f"MISTRAL_ALUT{n}": lut(tuple("ABCDEF"[:n]), "Q", _ALMS[n - 1]) for n in range(2, 7)},
        "MISTRAL_NOT": lut(("A",), "Q", _ALMS[0]),
        "MISTRAL_FF": flip_flop("CLK", "DATAIN", "ACLR", "ENA", "SCLR", "SLOAD", "SDATA"),
        "MISTRAL_ALUT_ARITH": Cell(
            area=0.5,
            luts=1,
            carries=1,
            arcs=(
                (_OPERANDS, ("SO", "CO"), "carry_entry"),
                (("CI",), ("CO",), "carry_step"),
                (("CI",), ("SO",), "carry_exit"),
            ),
            direct=("CI",),
        ),
        # Ten ALMs hold twenty of these columns.
        "MISTRAL_MLAB": replace(
            lut_ram(1, "CLK1", ("A1ADDR", "A1DATA", "A1EN"), {"B1DATA": ("B1ADDR",)}), area=0.5
        ),
    },
)

# The multipliers in the order that Yosys tries them, and the narrowest operands that each takes.
_SIZES = ((27, (19, 4)), (27, (4, 19)), (18, (10, 4)), (18, (4, 10)), (9, (4, 4)))
# A block is one multiplier of 27 bits, two of 18 or three of 9.
_DSPS = Blocks(
    {
        f"MISTRAL_MUL{bits}X{bits}": bare_multiplier(1 / in_a_block, ("A", "B"), ("Y",))
        for bits, in_a_block in ((27, 1), (18, 2), (9, 3))
    },
    (
        *declared("+/intel_alm/common/dsp_sim.v"),
        *(
            step
            for bits, least in _SIZES
            for step in tiling(f"__MUL{bits}X{bits}", (bits, bits), least)
        ),
        "techmap -map +/intel_alm/common/dsp_map.v",
    ),
    with_dsps,
)

# Yosys's own rules refuse a memory that fills less than 5% of a block, as a register file does.
_M10K_RULES = """\
bram $__MISTRAL_M10K
  abits 8
  dbits 40
  groups 2
  ports 1 1
  wrmode 1 0
  enable 1 1
  transp 0 0
  clocks 1 1
  clkpol 1 1
endbram

match $__MISTRAL_M10K
  make_transp
endmatch
"""
_TO_M10K = (
    f"memory_bram -rules m10k.txt {ASKS_FOR_BLOCK}",
    "setparam -set CFG_ABITS 8 -set CFG_DBITS 40 t:$__MISTRAL_M10K",
    "techmap -map +/intel_alm/common/bram_m10k_map.v",
)


def _with_m10k(script: Script) -> Script:
    (flow,) = script
    return (f"{flow} -run :map_lutram", *_TO_M10K, f"{flow} -run map_lutram:")


_M10K_INPUTS = ("A1ADDR", "A1DATA", "A1EN", "B1ADDR", "B1EN")
_BRAMS = Blocks(
    {"MISTRAL_M10K": block_ram(1, ("CLK1",), _M10K_INPUTS, ("B1DATA",))},
    declared("+/intel_alm/common/mem_sim.v") + _TO_M10K,
    _with_m10k,
    files=(("m10k.txt", _M10K_RULES),),
)

RECIPES = variants("cyclonev", _CYCLONE_V, dsps=_DSPS, brams=_BRAMS)
