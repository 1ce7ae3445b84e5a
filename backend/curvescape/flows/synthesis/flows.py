"""`quick` and `full` synthesis, both through caches addressed by content.

A netlist is kept under the digest of its circuit and recipe, so it serves every design with that
module, and every device of the family. Its figures are kept under the digest of the sources and
the device, so that asking again runs no tool.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from curvescape.core.devices import Device
from curvescape.flows import keys
from curvescape.flows.caching import cached
from curvescape.flows.synthesis import subproducts
from curvescape.flows.synthesis.analysis import summarise
from curvescape.flows.synthesis.flat import latest_arrival_ps, map_flat
from curvescape.flows.synthesis.lean import map_lean
from curvescape.flows.synthesis.netlist import Netlist
from curvescape.flows.synthesis.summary import Summary
from curvescape.flows.synthesis.yosys import Module, elaborate, scratch_folder
from curvescape.hardware.digests import digest
from curvescape.hardware.recipes import RECIPES, Recipe
from curvescape.tools.context import JobContext
from curvescape.tools.processes import side_by_side

Json = dict[str, Any]


def quick(
    top: Module, device: Device, context: JobContext, units: Sequence[Module] = ()
) -> Summary:
    """Each of `units` is mapped once, alone, however often `top` has it.

    The rest of `top` is mapped as one piece, since a LUT often spans a multiplexer and the adder
    behind it.
    """
    recipe = RECIPES[device.recipe]

    def compute(context: JobContext) -> Json:
        rtlil, present = _without_units(top, units, context)

        def map_top(context: JobContext) -> Json:
            # A unit and the simulator each take longer than the logic around the units.
            context = replace(context, yielding=bool(present))
            return {"netlist": map_lean(top.name, rtlil, present, recipe, context).packed()}

        key = keys.netlist_key("quick", digest(rtlil), recipe)
        tasks: list[Callable[[JobContext], Any]] = [partial(cached, key, map_top)]
        tasks += [partial(quick, unit, device) for unit in present.values()]
        mapped, *summaries = side_by_side(context, *tasks)
        netlist, by_name = Netlist.unpacked(mapped["netlist"]), zip(present, summaries, strict=True)
        return summarise(netlist, recipe.cells, device.delays, dict(by_name)).to_json()

    key = keys.figures_key("quick", device, [top, *units])
    return Summary.from_json(cached(key, compute, context))


def _without_units(
    top: Module, units: Sequence[Module], context: JobContext
) -> tuple[str, dict[str, Module]]:
    """The RTLIL, and the module for each type of black box in it."""
    if top.split:
        return subproducts.elaborate_above_pieces(top, context)
    rtlil = elaborate(top, [unit.name for unit in units], context)
    return rtlil, {unit.name: unit for unit in units if f" cell \\{unit.name} " in rtlil}


def full(top: Module, device: Device, context: JobContext) -> Summary:
    recipe = RECIPES[device.recipe]

    def compute(context: JobContext) -> Json:
        mapped = flat(top, recipe, context)
        summary = summarise(Netlist.unpacked(mapped["netlist"]), recipe.cells, device.delays, {})
        return replace(summary, sta_ps=mapped["sta_ps"]).to_json()

    return Summary.from_json(cached(keys.figures_key("full", device, [top]), compute, context))


def flat(top: Module, recipe: Recipe, context: JobContext) -> Json:
    """The packed `netlist` of the `full` flow, and its `sta_ps`."""

    def map_top(context: JobContext) -> Json:
        with scratch_folder({}) as folder:
            return map_in(folder, top, recipe, context)

    return cached(flat_key(top, recipe, context), map_top, context)


def flat_key(top: Module, recipe: Recipe, context: JobContext) -> str:
    def name_circuit(context: JobContext) -> Json:
        return {"circuit": digest(elaborate(top, (), context))}

    circuit = cached(keys.elaboration_key(top), name_circuit, context)["circuit"]
    return keys.netlist_key("full", circuit, recipe)


def map_in(folder: Path, top: Module, recipe: Recipe, context: JobContext) -> Json:
    """As `flat`, but not cached, and with Yosys's files left in the folder."""
    netlist = map_flat(top, recipe, folder, context).packed()
    return {"netlist": netlist, "sta_ps": latest_arrival_ps(top.name, recipe, folder, context)}
