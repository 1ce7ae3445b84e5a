from dataclasses import replace

import pytest

from curvescape.core.design import resolve_design
from curvescape.core.devices import DEVICES
from curvescape.flows.evaluation import measure
from curvescape.flows.synthesis import flows, subproducts
from curvescape.flows.synthesis.figures import figures
from curvescape.flows.synthesis.flat import latest_arrival_ps, map_flat
from curvescape.flows.synthesis.summary import Area, Part
from curvescape.flows.synthesis.timing import critical_path
from curvescape.flows.synthesis.yosys import Module
from curvescape.hardware.recipes import RECIPES
from curvescape.tools.context import DesignFailure, JobContext
from curvescape.tools.processes import side_by_side

pytestmark = pytest.mark.usefixtures("toolchain")

VIRTEX7 = DEVICES["virtex7"]


def module(body, inputs, outputs):
    ports = f"input clk_i, input [{inputs - 1}:0] a_i, output logic [{outputs - 1}:0] y_o"
    return Module("top", {"top.sv": f"module top({ports}); {body} endmodule"})


PARITY = module("assign y_o = ^a_i;", 16, 1)
MEMORY = module(
    """
    logic [5:0] words_q[32], data_q;
    logic [4:0] read_q, write_q;
    always_ff @(posedge clk_i) begin
      {data_q, read_q, write_q} <= a_i;
      words_q[write_q] <= data_q;
      y_o <= ^words_q[read_q];
    end
    """,
    16,
    1,
)


def test_a_parity_tree_has_the_luts_and_delay_that_one_would_count():
    ecp5 = DEVICES["ecp5"]
    summary = flows.quick(PARITY, ecp5, JobContext())
    path, cells = critical_path(summary, ecp5.delays), ecp5.delays.cells
    assert (summary.area.luts, path.levels, path.start, path.end) == (5, 2, "a_i", "y_o")
    assert path.ps == cells["clock_to_output"] + 2 * (ecp5.delays.wire + cells["lut"])


def test_unused_flip_flops_are_not_counted():
    body = "logic [7:0] r_q; always_ff @(posedge clk_i) r_q <= ~a_i; assign y_o = r_q[7:5];"
    area = flows.quick(module(body, 8, 3), VIRTEX7, JobContext()).area
    assert (area.luts, area.ffs) == (3, 3)


def test_a_longer_adder_is_slower_by_its_carry_cells():
    def adder(bits):
        body = f"assign y_o = a_i[0+:{bits}] + a_i[{bits}+:{bits}];"
        return flows.quick(module(body, 2 * bits, bits), VIRTEX7, JobContext())

    short, long = adder(16), adder(48)
    assert (long.area.luts, long.area.carries) == (48, 12)
    slower = critical_path(long, VIRTEX7.delays).ps - critical_path(short, VIRTEX7.delays).ps
    assert slower == 8 * VIRTEX7.delays.cells["carry_step"]


@pytest.mark.parametrize("operator", ["*", "%", "<<"])
def test_any_operator_of_an_edited_rtl_is_mapped(operator):
    body = f"assign y_o = a_i[7:4] {operator} a_i[3:0];"
    assert flows.quick(module(body, 8, 4), VIRTEX7, JobContext()).area.luts >= 4


def test_lut_ram_has_area_and_delay():
    summary = flows.quick(MEMORY, VIRTEX7, JobContext())
    assert summary.area.memory_luts == 4
    slow = replace(VIRTEX7.delays, cells=VIRTEX7.delays.cells | {"ram_clock_to_output": 9000})
    path = critical_path(flows.quick(MEMORY, replace(VIRTEX7, delays=slow), JobContext()), slow)
    assert (path.start.partition(".")[0], path.end) == ("words_q", "y_o")
    assert path.logic_ps == 9000 + slow.cells["lut"]


def test_a_memory_made_of_flip_flops_is_written_through_their_enables():
    quick, full = (
        flow(MEMORY, DEVICES["ice40"], JobContext()) for flow in (flows.quick, flows.full)
    )
    assert quick.area.luts == pytest.approx(full.area.luts, rel=0.25)


def test_sta_counts_paths_through_lut_ram_and_fails_without_arcs(tmp_path):
    recipe = RECIPES["xc7"]
    map_flat(MEMORY, recipe, tmp_path, JobContext())
    # The clock buffer, the RAM's clock to output, and the fastest pin of a LUT.
    assert latest_arrival_ps("top", recipe, tmp_path, JobContext()) >= 96 + 1153 + 127
    blind = replace(recipe, sta=("read_verilog -lib +/xilinx/cells_sim.v",))
    with pytest.raises(DesignFailure, match=r"no timing arcs for .*RAM32M"):
        latest_arrival_ps("top", blind, tmp_path, JobContext())


@pytest.mark.parametrize(
    "body",
    [
        "always_latch if (a_i[0]) y_o = a_i[1];",
        "always_ff @(posedge clk_i or posedge a_i[0]) if (a_i[0]) y_o <= 0; else y_o <= a_i[1];",
    ],
)
def test_a_cell_outside_the_table_fails(body):
    with pytest.raises(DesignFailure, match="no known area or delay"):
        flows.quick(module(body, 2, 1), VIRTEX7, JobContext())


def test_a_cell_without_a_delay_fails():
    cells = {name: ps for name, ps in VIRTEX7.delays.cells.items() if name != "ram_read"}
    device = replace(VIRTEX7, delays=replace(VIRTEX7.delays, cells=cells))
    with pytest.raises(DesignFailure, match="no delay `ram_read` for the cell RAM32M"):
        flows.quick(MEMORY, device, JobContext())


def test_a_design_that_does_not_fit_says_by_how_much():
    tiny = DEVICES["ice40"].on(replace(DEVICES["ice40"].chip, area=3))
    measured = figures(flows.quick(PARITY, tiny, JobContext()), tiny, str)
    assert not measured.fits
    assert (measured.capacity.excess_area, measured.capacity.excess_ffs) == (2, 0)


@pytest.mark.parametrize("flow", [flows.quick, flows.full])
def test_a_flip_flop_with_no_lut_of_its_own_takes_a_cell_on_ice40(flow):
    body = """
    logic [3:0] r_q;
    always_ff @(posedge clk_i) begin
      r_q <= a_i[3:0] ^ a_i[7:4];
      y_o <= r_q;
    end
    """
    excess = {}
    for name in ("ice40", "ecp5"):
        tiny = DEVICES[name].on(replace(DEVICES[name].chip, area=6, ffs=8))
        measured = figures(flow(module(body, 8, 4), tiny, JobContext()), tiny, str)
        assert (measured.area.value, measured.area.ffs) == (4, 8)
        excess[name] = measured.fits, measured.capacity.excess_area
    assert excess == {"ice40": (False, 2), "ecp5": (True, 0)}


def test_two_jobs_that_want_one_module_map_it_once(tmp_path, monkeypatch):
    monkeypatch.setenv("CURVESCAPE_TOOL_LOG", str(tmp_path / "tools"))
    commented = Module("top", {"top.sv": "// The same circuit.\n" + PARITY.sources["top.sv"]})
    first, second = side_by_side(
        JobContext(),
        lambda shared: flows.quick(PARITY, VIRTEX7, shared),
        lambda shared: flows.quick(commented, VIRTEX7, shared),
    )
    assert first == second
    assert (tmp_path / "tools").read_text().count("abc: map") == 1


@pytest.mark.parametrize("cuts", [{}, {"OperandCut": 1, "ProductCuts": 0b1000}])
def test_a_wide_product_maps_each_size_of_piece_once(cuts, monkeypatch):
    monkeypatch.setattr(subproducts, "_MOST_BITS_OF_A_PIECE", 12)
    parameters, steps = {"Width": 43, "LeafBits": 6} | cuts, []
    context = JobContext(log=lambda step, text: steps.append(step))
    split = flows.quick(subproducts.product(parameters, split=True), VIRTEX7, context)
    whole = flows.quick(subproducts.product(parameters), VIRTEX7, JobContext())
    assert steps.count("abc: map poly_karatsuba") == 3  # the halvings, and pieces of 10 and 11 bits
    assert split.area.luts == pytest.approx(whole.area.luts, rel=0.2)
    assert split.area.ffs == pytest.approx(whole.area.ffs, rel=0.05)


def test_only_a_small_module_gets_the_passes_of_full():
    def script(bits):
        logs = []
        context = JobContext(log=lambda step, text: logs.append(text))
        flows.quick(module("assign y_o = ^a_i;", bits, 1), VIRTEX7, context)
        return "".join(logs)

    assert "&dch" in script(128)
    assert "&dch" not in script(129)


@pytest.mark.parametrize("device", ["asic", "ice40"])
def test_the_copies_of_a_register_file_are_merged_where_it_becomes_flip_flops(device):
    design = resolve_design({"curve": "toy-B-7", "registers": "register_file", "device": device})
    quick, full = (measure(design, fidelity, JobContext()).area for fidelity in ("quick", "full"))
    assert quick.ffs == pytest.approx(full.ffs, rel=0.08)
    assert quick.value == pytest.approx(full.value, rel=0.08)


def test_on_ecp5_the_wires_of_a_larger_design_take_longer_and_its_cells_do_not():
    ecp5 = DEVICES["ecp5"]
    small = flows.quick(PARITY, ecp5, JobContext())
    large = replace(small, parts={"all": Part(1, Area(value=12_000))})
    plain = critical_path(small, ecp5.delays)
    for summary, longer in ((small, False), (large, True)):
        clock = figures(summary, ecp5, str).clock
        assert clock.logic_ns == plain.logic_ps / 1000
        assert (1e6 / clock.mhz > plain.ps) == longer
        assert sum(stretch.ns for stretch in clock.path) == pytest.approx(1000 / clock.mhz, 1e-3)
