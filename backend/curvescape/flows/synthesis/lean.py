"""The `quick` mapping.

A family's own flow spends most of its time in Yosys, on single gates. Here Yosys works on whole
words only, and maps memories and adders. The logic between the cells that remain goes to ABC as
one and-inverter graph, and ABC's answer is read here rather than by Yosys.
"""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import Any

from curvescape.flows.synthesis.netlist import Gate, Net, Netlist, bit_names, from_yosys
from curvescape.flows.synthesis.yosys import REGISTER_WIRES, run_abc, run_yosys, scratch_folder
from curvescape.hardware.recipes import Cell, HardBlock, Recipe
from curvescape.hardware.recipes.blocks import ASKS_FOR_BLOCK
from curvescape.tools.context import JobContext

Json = dict[str, Any]

_FLIP_FLOPS = frozenset({"$dff", "$dffe", "$sdff", "$sdffe", "$sdffce"})
# What `write_xaiger2` cannot express itself.
_ARITHMETIC = (
    "t:$alu t:$add t:$sub t:$neg t:$lcu t:$macc* t:$mul t:$div* t:$mod*"
    " t:$sh* t:$ssh* t:$demux t:$bweqx t:$eqx t:$nex"
)
# A small module gets the passes of `full`, which then take about half a second. They are far
# slower on a unit's arithmetic than on the control logic around it.
_MOST_PORT_BITS_IF_SMALL = 128
_MOST_GATES_AROUND_UNITS, _MOST_GATES_OF_A_UNIT = 10_000, 2_000
# Copies of a memory that become flip-flops are merged only if their controls are. Those come from
# equal columns of a ROM, which shows only in single gates.
_MERGE_WRITE_CONTROLS = (
    "select -set controls t:$mem_v2 %ci1:+[WR_ADDR,WR_EN] t:$mem_v2 %d %cie* %ci1:+[Q] t:$*dff* %i",
    "techmap @controls %ci1:+[D] %cie* t:$alu t:$fa t:$macc* t:$*dff* %u %u %u %d",
    "splitcells @controls",
    "opt -fast -share_all",
)


def map_lean(
    name: str, rtlil: str, units: Collection[str], recipe: Recipe, context: JobContext
) -> Netlist:
    files = {
        "elaborated.il": rtlil,
        "cells.v": _black_boxes(recipe.cells),
        "library": recipe.quick.library,
        **recipe.files,
    }
    with scratch_folder(files) as folder:
        run_yosys(f"yosys: map {name}", word_script(name, rtlil, recipe), folder, context)
        most_gates = _MOST_GATES_AROUND_UNITS if units else _MOST_GATES_OF_A_UNIT
        small = _is_narrow(rtlil) and _gates_in(folder / "logic.aig") <= most_gates
        mapping = recipe.quick.thorough if small else recipe.quick.mapping
        abc = ["read_aiger logic.aig", *mapping, "&put", "write_blif logic.blif"]
        blif = run_abc(f"abc: map {name}", abc, folder / "logic.blif", context)
        module = json.loads((folder / "cells.json").read_bytes())["modules"][name]
        named = json.loads((folder / "registers.json").read_bytes())["modules"][name]
        boundary = (folder / "logic.map").read_text(encoding="utf-8")
    gates = _join(module, boundary, blif)
    names = dict(flip_flop_names(named, module["cells"]))
    module["cells"] = dict(_single_bits(module["cells"]))
    cells = from_yosys(module, recipe.cells, names, units)
    return Netlist(cells.inputs, cells.outputs, cells.gates + gates, cells.blocks).swept()


def word_script(name: str, rtlil: str, recipe: Recipe) -> list[str]:
    memories = ["memory -nomap -norom -nordff"]
    if recipe.quick_block_rams:
        memories += [f"memory_dff {ASKS_FOR_BLOCK}", *recipe.quick_block_rams]
    memories += recipe.quick.memories or _MERGE_WRITE_CONTROLS * (rtlil.count("\n  memory ") > 1)
    memories += ["memory_map"]
    memories += ["opt_clean", "opt -fast"]  # Unless cleaned first, words get no enables.
    arithmetic = f"techmap -map +/techmap.v {recipe.quick.adders} {_ARITHMETIC}"
    tiled = recipe.quick_products and "cell $mul " in rtlil
    return [
        "read_rtlil elaborated.il",
        "read_verilog -lib -icells cells.v",
        f"hierarchy -top {name}",
        "flatten -noscopeinfo",
        # Every further name of a wire slows each pass down.
        f"rename -hide {name}/w:* {REGISTER_WIRES} %d",
        "opt_clean",
        "wreduce",
        *(("opt -nosdff", "opt_dff", *recipe.quick_products) if tiled else ()),
        "alumacc",
        # One round of `opt -full`. Further rounds gain little but registers' enables, each of
        # which shows only once its reset multiplexer is gone.
        *("opt_expr -full", "opt_merge -nomux", "opt_muxtree", "opt_reduce -full"),
        *("opt_merge", "opt_share", "opt_dff", "opt_clean"),
        "opt -full -fast" if _is_narrow(rtlil) else "opt_dff",
        "maccmap",
        *(memories if "\n  memory " in rtlil else ()),
        # What a product is mapped to needs mapping in its turn.
        *[arithmetic] * (2 if "cell $mul " in rtlil else 1),
        *recipe.quick.flip_flops,
        *(f"setparam -unset {parameter}" for parameter in recipe.quick.parameters),
        "setundef -undriven -zero",
        # The next step gives flip-flops new wires.
        f"json -o registers.json {name}/t:$*dff* {name}/w:* {name}/w:$* %d %u",
        "write_xaiger2 -mapping_prep -map2 logic.map logic.aig",
        f"json -o cells.json {name}",
    ]


def _is_narrow(rtlil: str) -> bool:
    ports = re.findall(r"\n  wire width (\d+) [\w ]*put ", rtlil)
    return all(int(bits) <= _MOST_PORT_BITS_IF_SMALL for bits in ports)


def _gates_in(aiger: Path) -> int:
    with aiger.open("rb") as file:
        return int(file.readline().split()[5])


def _black_boxes(cells: Mapping[str, Cell]) -> str:
    """Yosys needs only the pins' directions, and takes a second to read a family's library."""
    lines = []
    for kind, cell in cells.items():
        if not (cell.ffs or isinstance(cell, HardBlock)) and (cell.launches or cell.direct):
            pins = [f"input {pin}" for pin in sorted({*cell.inputs, *cell.clocks})]
            pins += [f"output {pin}" for pin in sorted(cell.outputs)]
            lines.append(f"module \\{kind} ({', '.join(pins)}); endmodule\n")
    return "".join(lines)


def _join(module: Json, boundary: str, blif: str) -> list[Gate]:
    """ABC's gates. The module's cells and outputs are rewired to them."""
    inputs, outputs, lines = _read_blif(blif)
    wires, cells = module["netnames"], module["cells"]
    used = (bit for wire in wires.values() for bit in wire["bits"] if isinstance(bit, int))
    fresh = count(max(used, default=1) + 1)
    entries = [line.split() for line in boundary.splitlines()]

    nets: dict[str, Net | str] = {}  # by ABC's name; a string is a constant
    for side, index, bit, wire, *_ in entries:
        if side == "pi":
            nets[inputs[int(index)]] = wires[wire.removeprefix("\\")]["bits"][int(bit)]
    gates = []
    for kind, output, sources in lines:
        if not sources:
            nets[output] = "0"
        elif kind is None:
            nets[output] = nets[sources[0]]
        else:
            nets[output] = net = next(fresh)
            gates.append(Gate(kind, net, [n for s in sources if isinstance(n := nets[s], int)]))

    for side, index, bit, name, *pin in entries:
        if side == "po":
            bits = module["ports"][name.removeprefix("\\")]["bits"]
        elif side == "pseudopo":
            bits = cells[name.removeprefix("\\")]["connections"][pin[0].removeprefix("\\")]
        else:
            continue
        bits[int(bit)] = nets[outputs[int(index)]]
    return gates


def _read_blif(text: str) -> tuple[list[str], list[str], list[tuple[str | None, str, list[str]]]]:
    """Inputs, outputs, and each gate's kind, output and inputs in order. A wire has no kind."""
    inputs: list[str] = []
    outputs: list[str] = []
    gates: list[tuple[str | None, str, list[str]]] = []
    for statement in text.replace("\\\n", "").split("\n.")[1:]:
        head, _, cover = statement.partition("\n")
        keyword, *words = head.split()
        if keyword == "inputs":
            inputs = words
        elif keyword == "outputs":
            outputs = words
        elif keyword == "names":
            is_wire = cover.strip() == "1 1"
            gates.append((None if is_wire else f"$lut{len(words) - 1}", words[-1], words[:-1]))
        elif keyword == "gate":
            *sources, output = (word.partition("=")[2] for word in words[1:])
            gates.append((None if words[0] == "BUF" else words[0], output, sources))
        elif keyword == "barbuf":
            gates.append((None, words[1], words[:1]))
    return inputs, outputs, gates


def flip_flop_names(named: Json, cells: Json) -> Iterator[tuple[Net, str]]:
    """Carries names over from an earlier netlist that has the same flip-flops."""
    ports = named["ports"].keys()
    names = bit_names(named, ports) | bit_names(named, named["netnames"].keys() - ports)
    for name in named["cells"].keys() & cells.keys():
        before, after = named["cells"][name]["connections"]["Q"], cells[name]["connections"]["Q"]
        yield from (
            (net, names[old]) for old, net in zip(before, after, strict=True) if old in names
        )


def _single_bits(cells: Json) -> Iterator[tuple[str, Json]]:
    """Splits each word of flip-flops, so that unused bits can be swept away."""
    for name, cell in cells.items():
        if cell["type"] not in _FLIP_FLOPS:
            yield name, cell
            continue
        pins = cell["connections"]
        for index, (d, q) in enumerate(zip(pins["D"], pins["Q"], strict=True)):
            yield f"{name}[{index}]", {"type": "$ff", "connections": pins | {"D": [d], "Q": [q]}}
