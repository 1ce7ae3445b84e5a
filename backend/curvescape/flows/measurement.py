"""A core's area and clock on a device, whoever wrote the core."""

from collections.abc import Callable, Sequence

from curvescape.core.devices import Device
from curvescape.core.results import Implementation
from curvescape.flows.routing.figures import routed_figures
from curvescape.flows.routing.nextpnr import place_and_route
from curvescape.flows.synthesis import flows
from curvescape.flows.synthesis.area_report import area_report
from curvescape.flows.synthesis.figures import figures
from curvescape.flows.synthesis.names import register_name
from curvescape.flows.synthesis.yosys import Module
from curvescape.hardware.core import Core
from curvescape.tools.context import JobContext


def measure_core(
    core: Core,
    device: Device,
    fidelity: str,
    context: JobContext,
    *,
    units: Sequence[Module] = (),
    names: Callable[[str], str] = register_name,
) -> Implementation:
    """Nothing is verified.

    `quick` maps the `units` apart. `names` makes the paths of registers readable.
    """
    top = Module(core.top, core.sources)
    if fidelity == "quick":
        measured = figures(flows.quick(top, device, context, units), device, names)
        # Yosys never sees the whole core in this flow, so none of its logs has the sum.
        context.log("area", area_report(measured.area))
        return measured
    if fidelity == "full":
        return figures(flows.full(top, device, context), device, names)
    routed = place_and_route(top, core.ports.clock.name, device, context)
    estimated = figures(flows.full(top, device, context.unheard()), device, names)
    return routed_figures(routed, estimated, device, names)
