"""What the workers and the command line ask of the tools."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from curvescape.core.compiler import compile_design
from curvescape.core.design import Design
from curvescape.core.design.fidelity import check_fidelity
from curvescape.core.design_result import design_result
from curvescape.core.devices import DEVICES, Device
from curvescape.core.errors import InvalidCombinationError
from curvescape.core.estimates import model_result
from curvescape.core.host import AS_USUAL, Handling
from curvescape.core.json_records import Json
from curvescape.core.results import (
    Implementation,
    MultiplierResult,
    Polynomials,
    Result,
    Utilisation,
)
from curvescape.core.runs import AnyRun
from curvescape.core.timing import multiplier_timing
from curvescape.flows.measurement import measure_core
from curvescape.flows.routing.nextpnr import nextpnr_version
from curvescape.flows.simulation.waveform import Cycles, record
from curvescape.flows.simulation.witnesses import Trial, verify
from curvescape.flows.synthesis import flows, modules
from curvescape.flows.synthesis.area_report import area_report
from curvescape.flows.synthesis.figures import figures
from curvescape.flows.synthesis.names import readable, register_name
from curvescape.flows.synthesis.yosys import Module
from curvescape.hardware.core import design_core
from curvescape.studies.exploration.explanation import explain
from curvescape.tools.context import DesignFailure, JobContext
from curvescape.tools.processes import side_by_side
from curvescape.tools.toolchain import ensure_toolchain


def simulate(
    design: Design, runs: Sequence[AnyRun], context: JobContext, handling: Handling = AS_USUAL
) -> list[Json]:
    """k·P from the RTL for each (k, P), checked against the reference and the cycle model."""
    return Trial(design, runs, handling=handling).simulate(context)


def waveform(
    design: Design,
    run: AnyRun,
    context: JobContext,
    cycles: Cycles | None = None,
    handling: Handling = AS_USUAL,
) -> tuple[str, bytes]:
    """One run or a range of its cycles, as a file's suffix and contents."""
    return record(design, run, context, cycles, handling)


def evaluate(design: Design, fidelity: str, context: JobContext) -> Result:
    """Verifies and synthesises a design. There is no result unless both succeed."""
    check_fidelity(fidelity, design.device)
    if fidelity == "model":
        return model_result(design)
    tools = _tools("verilator", "yosys")
    if fidelity == "routed":
        tools["nextpnr"] = nextpnr_version(design.get_device())
    tasks: list[Callable[[JobContext], Any]] = [partial(_measure_and_verify, design, fidelity)]
    if fidelity == "quick" and not design.get_device().library:
        tasks.append(partial(_map_multiplier_ahead, design))
    (measured, verified), *_ = side_by_side(context, *tasks)
    return design_result(
        design,
        fidelity,
        measured,
        tools=tools,
        vectors=verified["vectors"],
        utilisation=Utilisation(explain(design)["totals"]["multiplier_utilisation"]),
    )


def _measure_and_verify(design: Design, fidelity: str, context: JobContext) -> list[Any]:
    compile_design(design)  # Here, once, rather than in both threads.
    tasks: list[Callable[[JobContext], Any]]
    tasks = [partial(measure, design, fidelity), partial(verify, design)]
    return side_by_side(context, *tasks)


def _map_multiplier_ahead(design: Design, context: JobContext) -> None:
    """It is a point's longest step, and needs no microprogram. `measure` takes it from the cache.

    That is also where its logs, or its failure, are told.
    """
    with suppress(DesignFailure):
        flows.quick(modules.multiplier(design), design.get_device(), context.unheard())


def measure(design: Design, fidelity: str, context: JobContext) -> Implementation:
    """Area and clock, and on a cell library energy. The RTL is not verified."""
    device, units = design.get_device(), modules.units(design)
    names = partial(readable, design, fidelity != "quick")
    if device.library:
        # Not at the top: these bring NumPy, and a point on an FPGA should not wait for it.
        from curvescape.flows.cells.measuring import measure_on_cells
        from curvescape.flows.cells.workload import Workload

        workload = Workload(design, may_stop_short=fidelity == "quick")
        top = modules.core(design)
        return measure_on_cells(
            top, device, fidelity, context, units=units, names=names, workload=workload
        )
    return measure_core(design_core(design), device, fidelity, context, units=units, names=names)


def evaluate_multiplier(design: Design, fidelity: str, context: JobContext) -> MultiplierResult:
    """One of a design's field multipliers, timed between registers that are not counted."""
    timing = multiplier_timing(design)
    return replace(
        _alone(modules.multiplier(design), design.get_device(), fidelity, context),
        design=design.to_dict(),
        latency_cycles=timing.latency,
        interval_cycles=timing.interval,
    )


def evaluate_polynomial_multiplier(
    bits: int, leaf: int | None, device: str, fidelity: str, context: JobContext
) -> MultiplierResult:
    """A combinational product of polynomials, unreduced. With no leaf size it is schoolbook."""
    leaf = min(leaf or bits, bits)
    alone = _alone(modules.polynomial_multiplier(bits, leaf), DEVICES[device], fidelity, context)
    return replace(alone, multiplier=Polynomials(bits, leaf))


def _alone(module: Module, device: Device, fidelity: str, context: JobContext) -> MultiplierResult:
    if (flow := {"quick": flows.quick, "full": flows.full}.get(fidelity)) is None:
        problem = f"A multiplier alone has no {fidelity} figures."
        raise InvalidCombinationError("fidelity", problem, "Use quick or full.")
    if device.library:
        from curvescape.flows.cells.measuring import measure_on_cells

        measured = measure_on_cells(module, device, fidelity, context)
    else:
        measured = figures(flow(module, device, context), device, register_name)
        context.log("area", area_report(measured.area))
    return MultiplierResult(
        device=device.name,
        fidelity=fidelity,
        tools=_tools("yosys"),
        fits=measured.fits,
        capacity=measured.capacity,
        # Modules and path name parts of the processor.
        area=replace(measured.area, modules=None),
        clock=replace(measured.clock, path=None),
    )


def _tools(*names: str) -> dict[str, str]:
    versions = ensure_toolchain().versions()
    return {name: versions[name] for name in names}
