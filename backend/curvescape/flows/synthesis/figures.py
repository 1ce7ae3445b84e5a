"""A synthesis, in the words of a result."""

from collections.abc import Callable

from curvescape.core.devices import Device
from curvescape.core.results import Area, Clock, Implementation, ModuleArea, PathStretch
from curvescape.flows.synthesis.summary import Summary
from curvescape.flows.synthesis.timing import critical_path


def figures(summary: Summary, device: Device, readable: Callable[[str], str]) -> Implementation:
    """`readable` renames registers and parts."""
    modules = [
        ModuleArea(readable(name), count, round(area.value), area.ffs)
        for name, (count, area) in sorted(summary.parts.items(), key=lambda p: -p[1].area.value)
    ]
    cells = summary.area
    path = critical_path(summary, device.delays).with_wires_times(device.wire_factor(cells.value))
    logic = sum(round(part.area.value) for part in summary.parts.values())
    dsps, brams = summary.whole_dsps, summary.brams
    area = Area(
        value=logic + device.area_of_blocks(dsps, brams),
        unit=device.area_unit,
        luts=cells.luts,
        ffs=cells.ffs,
        dsps=dsps,
        brams=brams,
        carries=cells.carries,
        memory_luts=cells.memory_luts,
        modules=modules + device.block_areas(dsps, brams),
        note=device.note,
    )
    clock = Clock(
        mhz=round(1e6 / path.ps, 2),
        source="estimated",
        basis=device.delay_source,
        logic_ns=path.logic_ps / 1000,
        sta_ns=summary.sta_ps and summary.sta_ps / 1000,
        start=readable(path.start),
        end=readable(path.end),
        levels=path.levels,
        path=[PathStretch(readable(part), ps / 1000) for part, ps in path.stretches],
    )
    capacity = device.capacity_of(logic, cells.ffs, summary.lone_ffs, dsps=dsps, brams=brams)
    return Implementation(area, clock, capacity)
