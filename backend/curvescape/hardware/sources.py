"""A design's SystemVerilog: the hand-written files that it uses, and its generated packages."""

from collections.abc import Mapping
from pathlib import Path

from curvescape.core.compiler import compile_design
from curvescape.core.design import Design
from curvescape.core.protection import random_bits
from curvescape.hardware.cascade_package import cascade_package, early_stage_sources
from curvescape.hardware.field_package import field_package, unit_files
from curvescape.hardware.program_package import program_package
from curvescape.hardware.protection_package import protection_files, protection_package
from curvescape.hardware.rtl_files import module_files, read_rtl

_PARTS = ("operand_mux", "register_bank", "block_bank", "lane_queue")
_PROCESSOR = ("processor/datapath.sv", "processor/microsequencer.sv")
_STAGE = "cascade/ladder_stage.sv"
_TOP = "processor/curvescape_core.sv"


def design_sources(design: Design) -> dict[str, str]:
    """Each file's relative path and text, in compile order."""
    parts = [*_PARTS, *["point_table"] * bool(design.get_program().table)]
    parts += ["lane_bank", "lane_wait"] * (design.lanes > 1)
    sources = {
        **read_rtl("processor/curvescape_pkg.sv"),
        "curvescape_field_pkg.sv": field_package(design),
        "curvescape_program_pkg.sv": program_package(compile_design(design)),
        **read_rtl(*unit_files(design), *module_files(*parts), *_PROCESSOR),
    }
    if design.lanes > 1:
        return sources | read_rtl("lanes/curvescape_core.sv")
    if design.stages > 1:
        sources |= read_rtl(_STAGE) | early_stage_sources(design, read_rtl(*_PROCESSOR, _STAGE))
        sources["curvescape_cascade_pkg.sv"] = cascade_package(design)
        return sources | read_rtl("cascade/curvescape_core.sv")
    if design.protected:
        sources["curvescape_protection_pkg.sv"] = protection_package(design)
        sources |= read_rtl(*protection_files(design))
    return sources | {_TOP: _with_options(design, read_rtl(_TOP)[_TOP])}


def _with_options(design: Design, top: str) -> str:
    """The macros last for this one file, so they reach no other core in a chip."""
    wanted = {
        "CURVESCAPE_PROTECTED": design.protected,
        "CURVESCAPE_RANDOM_PORT": random_bits(design),
        "CURVESCAPE_ERROR_PORT": design.get_program().checks_points,
        "CURVESCAPE_CURVE_PORT": design.joined,
    }
    macros = [name for name, on in wanted.items() if on]
    return "".join([*(f"`define {m}\n" for m in macros), top, *(f"`undef {m}\n" for m in macros)])


def file_list(sources: Mapping[str, str]) -> str:
    """The text of `files.f`."""
    return "".join(f"{path}\n" for path in sources)


def write_sources(sources: Mapping[str, str], folder: Path) -> None:
    """Writes the sources under `folder`, and lists them in `files.f`."""
    for path, text in {**sources, "files.f": file_list(sources)}.items():
        target = folder / path
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, encoding="utf-8")
