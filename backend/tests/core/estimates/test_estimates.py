from itertools import pairwise

import pytest

from curvescape.core.cycles import cycle_statistics
from curvescape.core.design import PRESETS, resolve_design
from curvescape.core.devices import DEVICES
from curvescape.core.errors import InputError
from curvescape.core.estimates import accuracy, estimate
from curvescape.core.fields import BinaryField
from curvescape.core.units.terms import karatsuba_counts, power_sums


def provisional(**fields):
    return estimate(resolve_design(fields), provisional=True)


def test_an_estimate_says_what_it_is_and_adds_up():
    design = resolve_design({"curve": "B-79", "multipliers": 2})
    result = estimate(design)
    assert (result["fidelity"], result["provisional"], result["tools"]) == ("model", False, {})
    assert result["verified"] == {"vectors": 0}
    assert result["cycles"] == cycle_statistics(design)
    assert sum(module["value"] for module in result["area"]["modules"]) == result["area"]["value"]
    latency = result["cycles"]["mean"] / result["clock"]["mhz"]
    assert result["at2"] == pytest.approx(result["area"]["value"] * latency**2)


@pytest.mark.parametrize("preset", PRESETS)
def test_provisional_cycles_are_near_the_exact_ones(preset):
    design = resolve_design({"preset": preset})
    rough, exact = estimate(design, provisional=True), estimate(design)
    assert rough["provisional"]
    assert rough["cycles"]["mean"] == pytest.approx(exact["cycles"]["mean"], rel=0.15)
    assert sum(rough["cycles"]["phases"].values()) == pytest.approx(rough["cycles"]["mean"])
    assert (rough["area"], rough["clock"]) == (exact["area"], exact["clock"])


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("curve", ["K-163", "B-571", "Ed25519"])
def test_every_device_is_fitted_and_more_hardware_is_larger(device, curve):
    sizes = [(1, 1), (1, 8), (2, 8), (2, 32), (4, 32)]
    results = [
        provisional(curve=curve, device=device, multipliers=n, digit_size=d) for n, d in sizes
    ]
    for smaller, larger in pairwise(results):
        assert smaller["area"]["value"] < larger["area"]["value"]
    assert results[0]["area"]["unit"] == DEVICES[device].area_unit
    assert accuracy()[device]["designs"] > 0


def test_a_design_too_large_for_its_device_says_by_how_much():
    result = provisional(curve="B-571", multipliers=4, device="ice40")
    assert not result["fits"]
    assert result["capacity"]["excess_area"] > 0


def test_karatsuba_counts_match_kumaris_formula():
    assert karatsuba_counts(164, 41)[::2] == (15129, 2)


def test_squaring_modulo_a_trinomial_takes_half_a_sum_a_bit():
    assert power_sums(BinaryField((113, 9, 0)), 1) == pytest.approx(0.5, abs=0.05)


def test_blocks_are_counted_priced_and_held_to_the_part():
    fields = {"curve": "P-256", "multiplier": "dsp", "digit_size": 48, "registers": "block_ram"}
    usual, small = (provisional(**fields, device="artix7", part=p) for p in ("default", "xc7a15t"))
    area = usual["area"]
    assert (area["dsps"], area["brams"]) == (2 * 16, 2 * 4)
    assert area["value"] == area["luts"] + round(134_600 * 32 / 740) + round(134_600 * 8 / 365)
    assert small["area"] == area
    assert small["capacity"]["used"] >= round(32 / 45, 4) > usual["capacity"]["used"]
    doubled = provisional(**fields | {"digit_size": 96}, device="artix7", part="xc7a15t")
    assert (doubled["fits"], doubled["capacity"]["excess_dsps"]) == (False, 64 - 45)


@pytest.mark.parametrize("device", ["asic", "virtex5"])
def test_a_device_with_no_block_ram_to_time_refuses_it(device):
    with pytest.raises(InputError, match="has no block RAM that we can time"):
        resolve_design({"device": device, "registers": "block_ram"})


def test_however_slow_the_multiplier_a_long_constant_is_a_product_and_not_hundreds_of_sums():
    design = resolve_design({"curve": "brainpoolP256r1", "multiplier": "dsp", "digit_size": 1})
    assert max(len(step.operations) for step in design.get_program().steps.values()) < 100
