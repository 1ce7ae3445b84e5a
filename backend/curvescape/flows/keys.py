"""The keys under which a tool's answer is kept: digests of just what the tool was given.

Our own steps around the tools are in a key by a version number. Raise one when its step can give
another answer for the same input. backend/tests/flows/test_versions.py tells when that is.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Protocol

from curvescape.core.devices import Device
from curvescape.hardware.cells.recipe import QUICK_MAPPING, full_flow, word_flip_flops
from curvescape.hardware.digests import digest, sources_digest
from curvescape.hardware.recipes import RECIPES, Recipe
from curvescape.tools.pins import tools_digest

MAPPING_VERSION = 1  # from sources to a netlist
LEAN_VERSION = 1  # raised in its place for a step that only `quick` takes
ANALYSIS_VERSION = 1  # from a netlist to its area and its paths
CELLS_VERSION = 1  # from a netlist of a library's cells to its area, clock and energy
ROUTING_VERSION = 1  # the wrapper, nextpnr's options, and what is read of its report


class Module(Protocol):
    """What a key reads of a module that is given to Yosys."""

    @property
    def name(self) -> str: ...
    @property
    def sources(self) -> Mapping[str, str]: ...
    @property
    def parameters(self) -> Mapping[str, int]: ...


def elaboration_key(top: Module) -> str:
    return digest("elaborated", MAPPING_VERSION, tools_digest(), modules_digest([top]))


def netlist_key(fidelity: str, circuit: str, recipe: Recipe) -> str:
    """`circuit` is a digest of the elaborated module. Sources differ more often than circuits."""
    return digest("netlist", mapping_digest(fidelity, recipe), tools_digest(), circuit)


def figures_key(fidelity: str, device: Device, modules: Sequence[Module]) -> str:
    method = method_digest(fidelity, device)
    return digest("figures", method, tools_digest(), modules_digest(modules))


def routing_key(netlist: str, device: Device, nextpnr_version: str) -> str:
    return digest("routed", ROUTING_VERSION, netlist, device.router, nextpnr_version)


def modules_digest(modules: Sequence[Module]) -> str:
    return digest([(m.name, sources_digest(m.sources), dict(m.parameters)) for m in modules])


def mapping_digest(fidelity: str, recipe: Recipe) -> str:
    """How a circuit is mapped, the tools aside."""
    if fidelity == "quick":
        scripts = recipe.quick, recipe.quick_products, recipe.quick_block_rams
        return digest(MAPPING_VERSION, LEAN_VERSION, repr((scripts, recipe.cells)))
    return digest(MAPPING_VERSION, repr(((recipe.full, recipe.sta, recipe.files), recipe.cells)))


def method_digest(fidelity: str, device: Device) -> str:
    """How a circuit is mapped, counted and timed, the tools aside."""
    if device.library:
        scripts = LEAN_VERSION, QUICK_MAPPING, word_flip_flops("gate"), full_flow("gate")
        cells = device.library.digest, device.gated
        return digest(MAPPING_VERSION, CELLS_VERSION, fidelity, scripts, cells)
    mapping = mapping_digest(fidelity, RECIPES[device.recipe])
    return digest(mapping, ANALYSIS_VERSION, asdict(device.delays))
