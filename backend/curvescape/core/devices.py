"""The devices, one entry each: its parts, and the delays on which a clock estimate rests."""

from typing import Any

from curvescape.core import hard_blocks, parts
from curvescape.core.delays import ARTIX7, ULTRASCALE_PLUS, VIRTEX5, VIRTEX7
from curvescape.core.device_entry import Delays, Device, LibraryEntry

__all__ = ["BUILT_IN", "DEVICES", "Device", "library_device"]

_X_RAY = "the 7-series slice as Project X-Ray measured it (Yosys, xilinx/cells_sim.v)"
_ANSARI = "which brings the multiplier of `ansari-24` near the {mhz} MHz published for its core"
_UNCHECKED = "No router has checked this estimate."


def _from_artix7(factor: float, why: str) -> dict[str, Any]:
    source = f"No data sheet was used: these are Artix-7's delays times {factor}, {why}."
    return {
        "delays": ARTIX7.scaled(factor),
        "delay_source": f"{source} {_UNCHECKED}",
        "assumed": f"every delay, as {factor} times Artix-7's",
    }


def library_device(name: str, label: str, library: LibraryEntry, credit: str = "") -> Device:
    return Device(
        name=name,
        label=label,
        parts=parts.CELLS,
        speed_grade=None,
        recipe="cells",
        lut_inputs=None,
        area_unit="um2",
        delays=Delays({}, wire=0, wire_per_doubling=0),  # The library has them.
        delay_source=(
            "The library's delay tables, with slews and loads. The clock is ideal, and the ports "
            f"are not timed beyond the core. {_UNCHECKED}"
        ),
        note=f"Cells after buffering and sizing, with no clock tree or wires. {credit}".strip(),
        library=library,
    )


_DEVICES = (
    Device(
        name="virtex7",
        label="Virtex-7",
        parts=parts.VIRTEX7,
        blocks=hard_blocks.VIRTEX7,
        vendor_tool="Vivado",
        family_pattern="x[cq]7v",
        speed_grade="-3",
        recipe="xc7",
        lut_inputs=6,
        assumed="DSP delays and some memory delays, taken from Artix-7's",
        capacity_source="a public list of Xilinx chips, and Vivado's reports",
        area_unit="LUT6",
        delays=VIRTEX7,
        dsp_tile="24x17",
        delay_source=(
            "Cells and wires: public Vivado reports of two routed designs on an XC7VX690T-3, and "
            f"FloPoCo's carry chain for Kintex-7. {_UNCHECKED}"
        ),
    ),
    Device(
        name="artix7",
        label="Artix-7",
        parts=parts.ARTIX7,
        blocks=hard_blocks.ARTIX7,
        vendor_tool="Vivado",
        family_pattern="x[acq]7a",
        speed_grade="-1",
        recipe="xc7",
        lut_inputs=6,
        assumed="the wire delays",
        capacity_source="a public list of Xilinx chips, and Vivado's reports",
        area_unit="LUT6",
        delays=ARTIX7,
        dsp_tile="24x17",
        delay_source=f"Cells: {_X_RAY}. The wire model is an assumption. {_UNCHECKED}",
    ),
    Device(
        name="ultrascale_plus",
        label="UltraScale+",
        parts=parts.ULTRASCALE_PLUS,
        blocks=hard_blocks.ULTRASCALE_PLUS,
        vendor_tool="Vivado",
        family_pattern=r"x[acq](zu|[akv]u\d+p|u\d|k2)",
        speed_grade="-2",
        recipe="xcup",
        lut_inputs=6,
        assumed="the delays of wires and blocks, as 0.77 of Virtex-7's",
        capacity_source="Vivado's reports, and fpgaConvNet's platform files",
        area_unit="LUT6",
        delays=ULTRASCALE_PLUS,
        dsp_tile="26x17",
        delay_source=(
            "Cells: RapidWright's model of an XCVU3P-2. Wires: Virtex-7's, scaled to seven nets in "
            f"a public Vivado report. {_UNCHECKED}"
        ),
    ),
    Device(
        name="virtex5",
        label="Virtex-5",
        parts=parts.VIRTEX5,
        vendor_tool="ISE",
        family_pattern="xc5v",
        speed_grade="-2",
        recipe="xc5v",
        lut_inputs=6,
        assumed="the delays of wires and LUT RAM, as 1.9 times Virtex-7's",
        capacity_source="Project Combine's databases",
        area_unit="LUT6",
        delays=VIRTEX5,
        delay_source=(
            "Cells: a public ISE timing file for this part. Wires and LUT RAM: Virtex-7's, scaled "
            f"as the other cells are. {_UNCHECKED}"
        ),
        note="Yosys marks this family as experimental.",
    ),
    Device(
        name="virtex4",
        label="Virtex-4",
        parts=parts.VIRTEX4,
        vendor_tool="ISE",
        family_pattern="xc4v",
        speed_grade=None,
        recipe="xc4v",
        lut_inputs=4,
        capacity_source="Project Combine's databases",
        area_unit="LUT4",
        **_from_artix7(1.12, _ANSARI.format(mhz=197)),
        note="Yosys marks this family as experimental.",
    ),
    Device(
        name="virtex2",
        label="Virtex-II",
        parts=parts.VIRTEX2,
        vendor_tool="ISE",
        family_pattern="xc2v",
        speed_grade=None,
        recipe="xc4v",  # The slices differ in nothing that these designs use.
        lut_inputs=4,
        capacity_source="Project Combine's databases",
        area_unit="LUT4",
        **_from_artix7(2.2, _ANSARI.format(mhz=100)),
        note="Mapped as Virtex-4, whose slices have the same LUTs and carry chains.",
    ),
    Device(
        name="cyclone5",
        label="Cyclone V (for Stratix II)",
        parts=parts.CYCLONE5,
        blocks=hard_blocks.CYCLONE5,
        vendor_tool="Quartus",
        family_pattern="5c[egs]",
        speed_grade=None,
        recipe="cyclonev",
        lut_inputs=6,
        assumed="the wire delays, scaled to one published clock",
        capacity_source="Quartus's reports; four flip-flops an ALM are assumed",
        area_unit="ALM",
        dsp_tile="27x27",
        delays=Delays(
            {
                "lut": 400,
                "clock_to_output": 731,
                "setup": 0,
                "control_setup": 0,
                "carry_entry": 1082,
                "carry_step": 36,
                "carry_exit": 368,
                "ram_read": 382,
                "ram_clock_to_output": 731,
                "ram_setup": 86,
            },
            wire=380,
            wire_per_doubling=60,
        ),
        delay_source=(
            "Cells: Yosys's Cyclone V models (intel_alm/common). Wires: scaled to bring the "
            "multiplier of `azarderakhsh-d41` near the 189 MHz published for its core on "
            f"Stratix II. {_UNCHECKED}"
        ),
        note=(
            "The stand-in for the papers' Stratix II, which Yosys lacks. ALMs assume that any two "
            "functions of up to five inputs share one, which is the least that a fitter can use."
        ),
    ),
    Device(
        name="ecp5",
        label="Lattice ECP5",
        parts=parts.ECP5,
        blocks=hard_blocks.ECP5,
        speed_grade="-6",
        recipe="ecp5",
        dsp_tile="18x18",
        lut_inputs=4,
        capacity_source="nextpnr",
        area_unit="LUT4",
        delays=Delays(
            {
                "lut": 236,
                "clock_to_output": 525,
                "setup": 0,
                "control_setup": 424,
                "carry_entry": 447,
                "carry_step": 71,
                "carry_exit": 474,
                "ram_read": 236,
                "ram_clock_to_output": 1100,
                "ram_setup": 0,
            },
            wire=975,
            wire_per_doubling=0,
        ),
        delay_source=(
            "Cells: Project Trellis, as nextpnr-ecp5 reports them. Wires: fitted to designs that "
            "nextpnr routed."
        ),
        architecture="ecp5",
        wire_growth=0.16,
    ),
    Device(
        name="ice40",
        label="Lattice iCE40",
        parts=parts.ICE40,
        blocks=hard_blocks.ICE40,
        speed_grade=None,
        recipe="ice40",
        lut_inputs=4,
        capacity_source="nextpnr",
        area_unit="LUT4",
        delays=Delays(
            {
                "lut": 379,
                "clock_to_output": 540,
                "setup": 21,
                "control_setup": 203,
                "carry_entry": 259,
                "carry_step": 126,
            },
            wire=200,
            wire_per_doubling=345,
        ),
        delay_source=(
            "Cells: Project IceStorm's HX figures (Yosys, ice40/cells_sim.v). Wires: fitted to "
            "designs that nextpnr routed."
        ),
        architecture="ice40",
        note="It has no LUT RAM, and a flip-flop with no LUT before it still takes a logic cell.",
        shared_cells=True,
    ),
    Device(
        name="asic",
        label="ASIC (generic gates)",
        parts=parts.GATES,
        speed_grade=None,
        recipe="cmos",
        lut_inputs=None,
        assumed="every delay, from a 25 ps inverter",
        area_unit="GE",
        delays=Delays(
            {
                "inverter": 10,
                "nand": 17,
                "nor": 18,
                "and": 27,
                "and_or": 25,
                "xor": 40,
                "mux": 40,
                "clock_to_output": 75,
                "setup": 35,
            },
            wire=5,
            wire_per_doubling=12,
        ),
        delay_source=(
            "No foundry library: gates by logical effort, in an assumed process with a 25 ps "
            f"fan-out-of-four inverter. The wire model stands for buffer trees. {_UNCHECKED}"
        ),
        note=(
            "NAND2 gate equivalents, flip-flops included, from Yosys's CMOS transistor counts "
            "(kernel/cost.h). Buffers and the clock tree are left out."
        ),
    ),
    library_device(
        "sg13g2",
        "IHP SG13G2 (130 nm cells)",
        LibraryEntry(
            digest="c1cb9cb60eb91db4dbe2442a6fa30068c99c46fbe21b724ce3af6e9a98c1ced1",
            private=False,
            gates_clocks=True,
            nand_um2=7.2576,
            nand_ps=140.0,
            nand_fj=18.0,
        ),
        "The cells' figures, at 1.2 V and 25 °C, are by the IHP PDK Authors (Apache License 2.0).",
    ),
)

BUILT_IN: dict[str, Device] = {device.name: device for device in _DEVICES}
DEVICES = dict(BUILT_IN)  # and the users' libraries: see libraries.py
