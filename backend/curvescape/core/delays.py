"""The delay tables that the Xilinx devices draw on. docs/measurement.md lists their sources."""

from dataclasses import replace

from curvescape.core.device_entry import Delays

ARTIX7 = Delays(
    {
        "lut": 127,
        "clock_to_output": 303,
        "setup": 0,
        "control_setup": 404,  # of an enable or a synchronous reset
        "carry_entry": 618,  # from an operand to an output of the same carry cell
        "carry_step": 114,  # through one carry cell, along the chain
        "carry_exit": 334,  # from the chain to a sum
        "carry_bit": 29,  # a quarter of a step, for families with one-bit carry cells
        "ram_read": 127,  # LUT RAM and shift registers, from address to data
        "ram_clock_to_output": 1190,
        "ram_setup": 654,
    },
    wire=700,
    wire_per_doubling=120,
)

VIRTEX7 = Delays(
    {
        "lut": 43,
        "clock_to_output": 216,
        "setup": 0,
        "control_setup": 295,
        "carry_entry": 328,
        "carry_step": 49,
        "carry_exit": 233,  # 153, and the 80 that Vivado adds to the LUT after it
        "ram_read": 43,
        "ram_clock_to_output": 980,  # a shift register's
        "ram_setup": 478,  # Artix-7's, in the ratio of the two control setups
    },
    # Least squares through 42 routed nets with 1 to 250 loads. They scatter widely: R² is 0.2.
    wire=276,
    wire_per_doubling=69,
)

# Seven routed nets are too few for a fit. Together they take 0.77 of Virtex-7's time.
ULTRASCALE_PLUS = replace(
    VIRTEX7.scaled(0.77),
    cells={
        "lut": 95,  # the median of its six pins
        "clock_to_output": 77,
        "setup": 25,
        "control_setup": 60,
        "carry_entry": 256,
        "carry_step": 25,  # half a CARRY8's, since Yosys makes cells of four bits
        "carry_exit": 146,
        "ram_read": 95,
        "ram_clock_to_output": 312,
        "ram_setup": 180,
    },
)

# Its LUT, flip-flop and carry step take 1.8 to 2.0 times as long as Virtex-7's. So do its wires
# and LUT RAM here, for want of figures.
_SLOWER_THAN_VIRTEX7 = VIRTEX7.scaled(1.9)
VIRTEX5 = replace(
    _SLOWER_THAN_VIRTEX7,
    cells={
        **_SLOWER_THAN_VIRTEX7.cells,
        "lut": 86,
        "clock_to_output": 396,
        "setup": 15,
        "control_setup": 434,
        "carry_entry": 439,
        "carry_step": 91,
        "carry_exit": 242,
    },
)
