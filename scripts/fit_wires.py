"""Fits a device's wire model to routed designs: `python scripts/fit_wires.py ecp5`.

It prints the figures for the device's entry in core/devices.py. Routing takes some minutes,
once: the answers are kept in CURVESCAPE_HOME.
"""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import product
from math import log
from operator import itemgetter

from curvescape.bench.designs import WIRE_FIT_DESIGNS
from curvescape.core.device_entry import Device
from curvescape.core.devices import DEVICES
from curvescape.flows.routing.nextpnr import place_and_route
from curvescape.flows.synthesis import flows, modules
from curvescape.flows.synthesis.analysis import summarise
from curvescape.flows.synthesis.figures import figures
from curvescape.flows.synthesis.netlist import Netlist
from curvescape.flows.synthesis.summary import Summary
from curvescape.hardware.ports import STANDARD_NAMES
from curvescape.hardware.recipes import RECIPES
from curvescape.service.context import Service
from curvescape.store.syntheses import StoredSyntheses
from curvescape.tools.context import JobContext

START = (800, 100)  # picoseconds: the wire, and the growth for each doubling of its loads
STEPS = (100, 50, 25, 10)
GROWTHS = [hundredths / 100 for hundredths in range(31)]


def descend(cost: Callable[[tuple[int, int]], float]) -> tuple[int, int]:
    """A pattern search. The two figures trade against each other, so it also steps sideways."""
    best = START
    for step in STEPS:
        while True:
            moves = product((0, -step, step, -2 * step, 2 * step), (0, -step, step))
            near = [(best[0] + a, best[1] + b) for a, b in moves]
            if (better := min((point for point in near if min(point) >= 0), key=cost)) == best:
                break
            best = better
    return best


def main(name: str) -> None:
    device = DEVICES[name]
    recipe = RECIPES[device.recipe]
    routed: list[tuple[Netlist, float]] = []
    with Service.open() as service:
        context = JobContext(StoredSyntheses(service.database))
        for core in map(modules.core, WIRE_FIT_DESIGNS[name]):
            mhz = place_and_route(core, STANDARD_NAMES["clock"], device, context)["mhz"]
            routed.append((Netlist.unpacked(flows.flat(core, recipe, context)["netlist"]), mhz))
            print(f"Routed at {mhz:.1f} MHz", file=sys.stderr)

    def errors(candidate: Device, summaries: list[Summary]) -> list[float]:
        clocks = (figures(summary, candidate, str).clock.mhz for summary in summaries)
        return [ours / mhz - 1 for ours, (_, mhz) in zip(clocks, routed, strict=True)]

    @cache
    def best_at(point: tuple[int, int]) -> tuple[float, Device, list[float]]:
        """The cost, with the best growth. A device has one only if large designs can show it."""
        delays = replace(device.delays, wire=point[0], wire_per_doubling=point[1])
        summaries = [summarise(netlist, recipe.cells, delays, {}) for netlist, _ in routed]
        growths = GROWTHS if device.wire_growth else [0]
        candidates = (replace(device, delays=delays, wire_growth=each) for each in growths)
        tried = ((candidate, errors(candidate, summaries)) for candidate in candidates)
        costs = ((sum(log(1 + e) ** 2 for e in found), each, found) for each, found in tried)
        return min(costs, key=itemgetter(0))

    _, best, found = best_at(descend(lambda point: best_at(point)[0]))
    print(f"wire={best.delays.wire}, wire_per_doubling={best.delays.wire_per_doubling}")
    print(f"wire_growth={best.wire_growth}")
    print("Errors:", ", ".join(f"{error:+.0%}" for error in found))


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in WIRE_FIT_DESIGNS:
        sys.exit(f"Name a device: {' or '.join(WIRE_FIT_DESIGNS)}.")
    main(sys.argv[1])
