"""What a recipe holds, and the kinds of cell that several families have."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

Pins = tuple[str, ...]
Script = tuple[str, ...]


@dataclass(frozen=True)
class Cell:
    """A primitive's cost and timing arcs. Delays are names in a device's `Delays.cells`."""

    area: float = 0  # in the device's unit
    luts: int = 0
    ffs: int = 0
    carries: int = 0
    arcs: tuple[tuple[Pins, Pins, str], ...] = ()  # from inputs to outputs
    launches: dict[str, str] = field(default_factory=dict)  # from the clock to an output
    captures: dict[str, str] = field(default_factory=dict)  # from an input to the clock
    clocks: Pins = ()
    direct: Pins = ()  # inputs that logic reaches inside the slice, with no wire

    @property
    def inputs(self) -> set[str]:
        """Clocks aside."""
        return {pin for sources, _, _ in self.arcs for pin in sources} | self.captures.keys()

    @property
    def outputs(self) -> set[str]:
        return {pin for _, sinks, _ in self.arcs for pin in sinks} | self.launches.keys()


@dataclass(frozen=True)
class Lean:
    """The `quick` mapping: the family's own memories and adders, and ABC for all other logic."""

    library: str  # the text of `library`, which `mapping` reads
    mapping: Script  # for ABC
    thorough: Script = ()  # in its place for a small module: the passes of the family's own flow
    adders: str = ""  # options of `techmap`
    memories: Script = ()
    flip_flops: Script = ()
    parameters: tuple[str, ...] = ()  # of those memories and adders; no figure depends on them


@dataclass(frozen=True)
class Recipe:
    full: Script
    quick: Lean
    cells: Mapping[str, Cell]
    files: Mapping[str, str] = field(default_factory=dict)  # that the scripts read
    sta: Script = ()  # gives every cell its timing arcs, where Yosys's `sta` has the family's
    # What `quick` does first, in a variant for a core with blocks.
    quick_products: Script = ()
    quick_block_rams: Script = ()


def lut(inputs: Pins, output: str, area: float = 1) -> Cell:
    return Cell(area, luts=1, arcs=((inputs, (output,), "lut"),))


def flip_flop(clock: str, data: str, *controls: str, area: float = 0) -> Cell:
    return Cell(
        area,
        ffs=1,
        launches={"Q": "clock_to_output"},
        captures={data: "setup"} | dict.fromkeys(controls, "control_setup"),
        clocks=(clock,),
        direct=(data,),
    )


def lut_ram(luts: int, clock: str, writes: Pins, reads: dict[str, Pins]) -> Cell:
    """`reads` gives the address pins of each output."""
    return Cell(
        area=luts,
        luts=luts,
        arcs=tuple((address, (data,), "ram_read") for data, address in reads.items()),
        launches=dict.fromkeys(reads, "ram_clock_to_output"),
        captures=dict.fromkeys(writes, "ram_setup"),
        clocks=(clock,),
    )


def numbered(stem: str, count: int) -> Pins:
    return tuple(f"{stem}{index}" for index in range(count))


def lean_cells(lut_areas: Sequence[float]) -> dict[str, Cell]:
    """The LUTs of one, two and more inputs, and the flip-flop, that a lean mapping leaves."""
    luts = {f"$lut{size}": lut(("A",), "Y", area) for size, area in enumerate(lut_areas, 1)}
    return luts | {"$ff": flip_flop("CLK", "D", "EN", "SRST")}


def lut_library(costs: Sequence[int], pin_delays: Sequence[int]) -> str:
    """ABC's LUT library: the cost of each size, and the pins' delays, fastest first."""
    rows = ((size, cost, *pin_delays[:size]) for size, cost in enumerate(costs, 1))
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def lut_mapping(wire_delay: int) -> Script:
    """One pass of rewriting stands for the many of a family's flow.

    Without it the mapping has about 6% fewer LUTs than that flow gives.
    """
    return ("read_lut library", "drw -z", "&get -n", "&b", f"&if -W {wire_delay}")


def thorough_lut_mapping(wire_delay: int) -> Script:
    """As `abc9`. It makes a sequencer a tenth smaller, and gains nothing on wide, regular logic."""
    return ("read_lut library", "&get -n", "&dc2", "&dch -f -r", f"&if -W {wire_delay}", "&mfs")
