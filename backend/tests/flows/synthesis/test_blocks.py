"""DSP blocks and block RAM, on circuits small enough to count and time by hand."""

from dataclasses import replace

import pytest

from curvescape.core.design import resolve_design
from curvescape.core.devices import DEVICES
from curvescape.core.estimates import model_result
from curvescape.flows.synthesis import flows, modules
from curvescape.flows.synthesis.figures import figures
from curvescape.flows.synthesis.timing import critical_path
from curvescape.flows.synthesis.yosys import Module
from curvescape.tools.context import JobContext

pytestmark = pytest.mark.usefixtures("toolchain")

VIRTEX7 = DEVICES["virtex7"].using(dsps=True, brams=True)
PIPELINED = "always_ff @(posedge clk_i) begin {a, b} <= a_i; m <= a * b; y_o <= m; end"
BANK = """
  (* ram_style = "block", no_rw_check *) logic [31:0] words_q[8];
  logic [31:0] read_q;
  always_ff @(posedge clk_i) begin
    if (a_i[6]) words_q[a_i[2:0]] <= y_o;
    read_q <= words_q[a_i[5:3]];
    {a, b} <= read_q ^ a_i;
    m <= a * b;
    y_o <= m;
  end
"""


def module(body):
    ports = "input clk_i, input [31:0] a_i, output logic [31:0] y_o"
    wires = "logic [15:0] a, b; logic [31:0] m;"
    return Module("top", {"top.sv": f"module top({ports}); {wires} {body} endmodule"})


@pytest.mark.parametrize(
    ("body", "ps"),
    [
        (PIPELINED, 1687),  # the block's own period
        ("always_ff @(posedge clk_i) begin {a, b} <= a_i; y_o <= y_o + a * b; end", 2952),
        ("assign {a, b} = a_i; always_ff @(posedge clk_i) y_o <= a * b;", 216 + 276 + 1416),
        ("assign {a, b} = a_i; assign y_o = a * b;", 216 + 276 + 2823),
    ],
    ids=["every register", "no M register", "M alone", "no register"],
)
def test_a_dsp48_is_timed_by_the_registers_that_it_has(body, ps):
    summary = flows.quick(module(body), VIRTEX7, JobContext())
    assert (summary.dsps, summary.area.luts, summary.area.ffs) == (1, 0, 0)
    assert critical_path(summary, VIRTEX7.delays).ps == ps


@pytest.mark.parametrize("flow", [flows.quick, pytest.param(flows.full, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("name", "dsps", "brams", "flip_flops"),
    [
        ("virtex7", 1, 0.5, 0),
        ("ultrascale_plus", 1, 0.5, 96),
        ("cyclone5", 1, 1, 96),
        ("ecp5", 1, 1, 96),
        ("ice40", 0, 2, 96),
    ],
)
def test_every_family_infers_its_blocks(flow, name, dsps, brams, flip_flops):
    device = DEVICES[name].using(dsps=bool(dsps), brams=True)
    measured = figures(flow(module(BANK), device, JobContext()), device, str)
    area, part = measured.area, device.chip
    assert (area.dsps, area.brams, area.ffs, area.memory_luts) == (dsps, brams, flip_flops, 0)
    shares = brams / part.brams + (dsps and dsps / part.dsps)
    logic = sum(m.value for m in area.modules if m.name not in ("DSP blocks", "block RAM"))
    assert area.value == pytest.approx(logic + part.area * shares, abs=1)
    slowest = max(device.delays.cells[delay] for delay in ("bram_clock_to_output", "bram_period"))
    if dsps and flip_flops:
        slowest = max(slowest, device.delays.cells["dsp_through"])
    assert 1e6 / measured.clock.mhz > slowest
    if flow is flows.full and name == "virtex7":
        assert measured.clock.sta_ns > 2.454


def test_blocks_count_against_the_part_but_are_priced_on_the_default_one():
    small = VIRTEX7.on(replace(VIRTEX7.chip, area=40, dsps=0, brams=1))
    summary = flows.quick(module(BANK), VIRTEX7, JobContext())
    usual, tight = (figures(summary, device, str) for device in (VIRTEX7, small))
    assert usual.fits
    assert tight.area == usual.area
    assert not tight.fits
    assert tight.capacity.describe_excess() == "the XC7V585T, by 1 DSP blocks"


def test_the_plain_recipe_infers_no_dsp_block():
    summary = flows.quick(module(PIPELINED), DEVICES["virtex7"], JobContext())
    assert summary.dsps == 0
    assert summary.area.luts > 100


@pytest.mark.parametrize(
    ("device", "digit_size"), [("artix7", 1), ("artix7", 2), ("cyclone5", 3), ("ecp5", 1)]
)
def test_the_model_counts_blocks_only_where_yosys_uses_them(device, digit_size):
    fields = {"curve": "toy-P-251", "multiplier": "dsp", "digit_size": digit_size}
    design = resolve_design(fields | {"device": device})
    mapped = flows.quick(modules.multiplier(design), design.get_device(), JobContext())
    assert model_result(design, provisional=True).area.dsps == mapped.whole_dsps
