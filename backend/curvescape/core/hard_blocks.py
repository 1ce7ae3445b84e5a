"""Each family's DSP blocks and block RAM. docs/measurement.md lists the delays' sources."""

from dataclasses import replace

from curvescape.core.device_entry import HardBlocks

# A DSP48 has a register for each operand, one after its multiplier (M) and one after its adder (P).
_DSP48E1 = {
    "dsp_setup": 324,  # of an operand's register
    "dsp_to_m": 1416,
    "dsp_to_p": 2739,
    "dsp_through": 2823,
    "dsp_addend_to_p": 1244,
    "dsp_addend_through": 1325,
    "dsp_from_operand": 2952,  # from that register's clock to the output
    "dsp_from_m": 1687,  # or from the addend's register, which is the slower by 16
    "dsp_from_p": 329,
}

ARTIX7 = HardBlocks(
    _DSP48E1 | {"bram_setup": 737, "bram_clock_to_output": 2454, "bram_period": 2454},
    source="Blocks: Yosys's DSP48E1 and RAMB18E1 (xilinx/cells_sim.v).",
    ram_width=36,
    ram_count=0.5,
)

VIRTEX7 = replace(
    ARTIX7,
    # The reports read no block RAM without its output register. With it, one takes 539 to
    # Artix-7's 882, and the read here is Artix-7's in that ratio.
    delays=_DSP48E1 | {"bram_setup": 489, "bram_clock_to_output": 1500, "bram_period": 1893},
    source=(
        "DSP blocks: Artix-7's, unscaled (Yosys, xilinx/cells_sim.v). Block RAM: the same Vivado "
        "reports, and Artix-7's read time scaled to them."
    ),
)

ULTRASCALE_PLUS = replace(
    VIRTEX7,
    delays={name: round(0.77 * ps) for name, ps in VIRTEX7.delays.items()},
    source="Blocks: Virtex-7's, scaled as the wires are. Yosys uses no register of a DSP48E2.",
)

CYCLONE5 = HardBlocks(
    # No period is published with these, so a read and a setup stand for it.
    {"dsp_through": 3982, "bram_setup": 161, "bram_clock_to_output": 1004, "bram_period": 1165},
    source="Blocks: the same models. Yosys uses no register of a DSP block.",
    ram_width=40,
    least_factor_bits=4,
)

ECP5 = HardBlocks(
    {"dsp_through": 3927, "bram_setup": 340, "bram_clock_to_output": 5830, "bram_period": 4718},
    source="Blocks: Project Trellis. Yosys uses no register of a DSP block.",
    ram_width=36,
)

ICE40 = HardBlocks(
    # As on Cyclone V, a read and a setup stand for the period.
    {"bram_setup": 274, "bram_clock_to_output": 2146, "bram_period": 2420},
    source="Block RAM: the same figures of Project IceStorm's.",
    ram_width=16,
)
