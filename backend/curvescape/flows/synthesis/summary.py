"""What is kept of a synthesised module: enough to stand in for it inside a larger one."""

from dataclasses import asdict, dataclass, replace
from math import ceil
from typing import Any, NamedTuple


class Area(NamedTuple):
    value: float = 0  # in the device's unit
    luts: int = 0
    ffs: int = 0
    carries: int = 0
    memory_luts: int = 0


class Part(NamedTuple):
    instances: int
    area: Area  # of all of them


class Stretch(NamedTuple):
    """A piece of a path that lies within one part."""

    part: str
    ps: int  # cells, and the wires before them


@dataclass(frozen=True)
class TimingPath:
    """The longest path from a port or any register, to a port or any register."""

    source: str | None  # None: from a register
    sink: str | None  # None: to a register
    start: str  # the names of its two ends
    end: str
    logic_ps: int  # cells alone
    levels: int
    stretches: tuple[Stretch, ...]

    @property
    def ps(self) -> int:
        return sum(stretch.ps for stretch in self.stretches)

    def with_wires_times(self, factor: float) -> "TimingPath":
        """Each stretch takes its share of the change."""
        scale = 1 + (factor - 1) * (1 - self.logic_ps / self.ps)
        stretches = (Stretch(part, round(ps * scale)) for part, ps in self.stretches)
        return replace(self, stretches=tuple(stretches))


@dataclass(frozen=True)
class Summary:
    parts: dict[str, Part]  # with the units inside it
    paths: tuple[TimingPath, ...]
    loads: dict[str, int]  # by port: the cell inputs that its busiest bit drives
    direct: tuple[str, ...]  # input ports that need no wire from the logic before them
    sta_ps: int | None = None
    lone_ffs: int = 0  # flip-flops that have no LUT to themselves
    dsps: float = 0  # a multiplier that shares a block is a fraction of one
    brams: float = 0

    @property
    def area(self) -> Area:
        return total([part.area for part in self.parts.values()])

    @property
    def whole_dsps(self) -> int:
        return ceil(round(self.dsps, 6))

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Summary":
        return cls(
            {name: Part(count, Area(*area)) for name, (count, area) in stored["parts"].items()},
            tuple(
                TimingPath(**path | {"stretches": tuple(map(Stretch._make, path["stretches"]))})
                for path in stored["paths"]
            ),
            dict(stored["loads"]),
            tuple(stored["direct"]),
            stored["sta_ps"],
            stored["lone_ffs"],
            stored.get("dsps", 0),
            stored.get("brams", 0),
        )


def total(areas: list[Area]) -> Area:
    return Area(*map(sum, zip(*areas, strict=True)))
