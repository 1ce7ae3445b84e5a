"""What a device's entry holds, and the arithmetic on it.

It is apart from the entries because this code is in every result's key, and an entry only in the
keys of its own device.
"""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from curvescape.core.parts import Part
from curvescape.core.results import Capacity, ModuleArea

# In LUTs: the design whose wires `Delays` states, and the smallest that was routed.
_AREA_OF_STATED_WIRES, _LEAST_SPREAD = 3000, 600


@dataclass(frozen=True)
class Delays:
    """Picoseconds, by the names that a recipe's cells use.

    One figure serves all pins of a LUT, since the router may swap them.
    """

    cells: Mapping[str, int] = field(hash=False)
    wire: int
    wire_per_doubling: int

    def net(self, fanout: int) -> int:
        """The wire model: a fixed cost, and more for each doubling of the loads."""
        return self.wire + round(self.wire_per_doubling * math.log2(max(fanout, 1)))

    def scaled(self, factor: float) -> "Delays":
        cells = {name: round(ps * factor) for name, ps in self.cells.items()}
        return Delays(cells, round(self.wire * factor), round(self.wire_per_doubling * factor))


@dataclass(frozen=True)
class HardBlocks:
    """A family's block RAM, and its DSP blocks if the device has a `dsp_tile`."""

    delays: Mapping[str, int] = field(hash=False)  # as `Delays.cells`
    source: str
    ram_width: int  # of the smallest block RAM, with one port to write and one to read
    ram_count: float = 1  # what that counts for, in a part's `brams`
    least_factor_bits: int = 2  # Yosys builds a narrower product of LUTs


@dataclass(frozen=True)
class LibraryEntry:
    """All that is known of a cell library outside the flows. Its tables may be under NDA."""

    digest: str  # of its table, which the flows fetch by this
    private: bool  # a user's
    gates_clocks: bool
    # Of its smallest NAND2, driving four like it: the area is a gate equivalent, and all three
    # scale the model from the built-in library.
    nand_um2: float
    nand_ps: float
    nand_fj: float
    left_out: tuple[str, ...] = ()  # patterns of cells' names, as the user gave them


def recipe_name(family: str, *, dsps: bool, brams: bool) -> str:
    """Of the variant of a family's recipe that infers these blocks."""
    return family + " with DSP blocks" * dsps + " with block RAM" * brams


@dataclass(frozen=True)
class Device:
    name: str
    label: str
    parts: tuple[Part, ...]  # the first is the one in use
    speed_grade: str | None  # None if the source of the delays names none
    recipe: str  # a key of `curvescape.hardware.recipes.RECIPES`
    lut_inputs: int | None
    area_unit: str
    delays: Delays
    delay_source: str
    architecture: str | None = None  # nextpnr's name for the family, if it routes it
    vendor_tool: str | None = None
    family_pattern: str | None = None  # how the names of all the family's chips start
    note: str | None = None
    assumed: str | None = None  # what in its clocks no source gives
    capacity_source: str | None = None  # docs/vendor.md has each part's
    # A logic cell holds a LUT and a flip-flop, but only if that LUT feeds nothing else.
    shared_cells: bool = False
    dsp_tile: str | None = None  # the unsigned operand bits of a DSP block, as "24x17"
    blocks: HardBlocks | None = None  # None if it has none that we can time
    default_part: Part | None = None  # once another has taken its place in `parts`
    library: LibraryEntry | None = None
    gated: bool = False  # synthesis stops the clocks of idle registers
    wire_growth: float = 0  # wires take longer with this power of a design's area

    @property
    def why_no_energy(self) -> str:
        if self.library:
            return "Energy is found only for generated cores, by Curvescape's own flow."
        return f"{self.label} has no open power tables. Use a cell library, such as sg13g2."

    def wire_factor(self, area: float) -> float:
        """For every wire of a design with so much logic."""
        return math.pow(max(area, _LEAST_SPREAD) / _AREA_OF_STATED_WIRES, self.wire_growth)

    def gates_in(self, area: float) -> int | None:
        return round(area / self.library.nand_um2) if self.library else None

    @property
    def chip(self) -> Part:
        return self.parts[0]

    @property
    def part(self) -> str:
        """The chip's name, for people."""
        return self.chip.label

    @property
    def capacity(self) -> int | None:
        """In `area_unit`."""
        return self.chip.area

    @property
    def ffs(self) -> int | None:
        return self.chip.ffs

    def on(self, part: Part) -> "Device":
        return replace(self, parts=(part,), default_part=self.default_part or self.chip)

    def using(self, *, dsps: bool, brams: bool) -> "Device":
        """With the recipe and the delays for a core that has these blocks.

        A core with none is mapped by the plain recipe, which can infer none by accident.
        """
        if self.blocks is None or not (dsps or brams):
            return self
        return replace(
            self,
            recipe=recipe_name(self.recipe, dsps=dsps, brams=brams),
            delays=replace(self.delays, cells={**self.delays.cells, **self.blocks.delays}),
            delay_source=f"{self.delay_source} {self.blocks.source}",
        )

    def area_of_blocks(self, dsps: int, brams: float) -> float:
        return sum(block.value for block in self.block_areas(dsps, brams))

    def block_areas(self, dsps: int, brams: float) -> list[ModuleArea]:
        """Each block counts as its share of the default part's logic."""
        part = self.default_part or self.chip
        kinds = (("DSP blocks", dsps, part.dsps), ("block RAM", brams, part.brams))
        return [
            ModuleArea(name, math.ceil(count), round(count * part.area / available), 0)
            for name, count, available in kinds
            if count and available and part.area
        ]

    @property
    def routable(self) -> bool:
        return self.architecture is not None

    @property
    def router(self) -> tuple[str, ...]:
        """nextpnr's architecture, and its options for the part."""
        return (self.architecture, *self.chip.router_options) if self.architecture else ()

    def has_in_family(self, vendor_name: str) -> bool:
        return bool(self.family_pattern and re.match(self.family_pattern, vendor_name.lower()))

    def fits(self, area: int, ffs: int, lone_ffs: int = 0) -> bool:
        """Whether the counts are within the part's. A nearly full part may still not route."""
        return self.capacity_of(area, ffs, lone_ffs).fits

    def capacity_of(
        self, area: int, ffs: int, lone_ffs: int = 0, *, dsps: int = 0, brams: float = 0
    ) -> Capacity:
        """`area` is the logic alone. `lone_ffs` are flip-flops that have no LUT to themselves."""
        area += lone_ffs if self.shared_cells else 0
        part, used, excess_area, excess_ffs = self.chip, None, 0, 0
        if part.area is not None and part.ffs is not None:
            limits = ((area, part.area), (ffs, part.ffs), (dsps, part.dsps), (brams, part.brams))
            used = round(max(count / limit for count, limit in limits if limit), 4)
            excess_area, excess_ffs = max(area - part.area, 0), max(ffs - part.ffs, 0)
        return Capacity(
            part=part.label,
            area=part.area,
            unit="logic cells" if self.shared_cells else self.area_unit,
            ffs=part.ffs,
            used=used,
            excess_area=excess_area,
            excess_ffs=excess_ffs,
            dsps=part.dsps if dsps else None,
            brams=part.brams if brams else None,
            excess_dsps=max(dsps - part.dsps, 0) if dsps and part.dsps is not None else None,
            excess_brams=max(brams - part.brams, 0) if brams and part.brams is not None else None,
        )
