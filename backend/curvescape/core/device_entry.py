"""What a device's entry holds, and the arithmetic on it.

It is apart from the entries because this code is in every result's key, and an entry only in the
keys of its own device.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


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
class Device:
    name: str
    label: str
    part: str
    speed_grade: str | None  # None if the source of the delays names none
    recipe: str  # a key of `curvescape.hardware.recipes.RECIPES`
    lut_inputs: int | None
    area_unit: str
    capacity: int | None  # in `area_unit`
    ffs: int | None
    delays: Delays
    delay_source: str
    router: tuple[str, ...] = ()  # nextpnr's architecture, and its options for the part
    note: str | None = None
    # A logic cell holds a LUT and a flip-flop, but only if that LUT feeds nothing else.
    shared_cells: bool = False

    @property
    def routable(self) -> bool:
        return bool(self.router)

    def fits(self, area: int, ffs: int, lone_ffs: int = 0) -> bool:
        """Whether the counts are within the part's. A nearly full part may still not route."""
        capacity = self.capacity_of(area, ffs, lone_ffs)
        return not (capacity["excess_area"] or capacity["excess_ffs"])

    def capacity_of(self, area: int, ffs: int, lone_ffs: int = 0) -> dict[str, Any]:
        """A result's `capacity`: how full the part is, and by how much a design passes it.

        `lone_ffs` are those of the flip-flops that have no LUT to themselves.
        """
        area += lone_ffs if self.shared_cells else 0
        unit = "logic cells" if self.shared_cells else self.area_unit
        limits = {"part": self.part, "area": self.capacity, "unit": unit, "ffs": self.ffs}
        if self.capacity is None or self.ffs is None:
            return limits | {"used": None, "excess_area": 0, "excess_ffs": 0}
        return limits | {
            "used": round(max(area / self.capacity, ffs / self.ffs), 4),
            "excess_area": max(area - self.capacity, 0),
            "excess_ffs": max(ffs - self.ffs, 0),
        }


def describe_excess(capacity: Mapping[str, Any]) -> str:
    """Of a design that does not fit: `the XC2V2000, by 1,200 LUT4`."""
    excess = {capacity["unit"]: capacity["excess_area"], "flip-flops": capacity["excess_ffs"]}
    over = " and ".join(f"{count:,.0f} {unit}" for unit, count in excess.items() if count)
    return f"the {capacity['part']}, by {over}"
