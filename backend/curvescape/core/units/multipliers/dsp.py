"""Pipelined over GF(p), on the device's DSP blocks, with the reduction that suits the prime."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import log2

from curvescape.core.devices import DEVICES
from curvescape.core.digits import naf
from curvescape.core.fields import Field, MontgomeryField
from curvescape.core.rules import Rule, RuleOf, first_allowed, unless
from curvescape.core.settings import Settings
from curvescape.core.units.multipliers.multiplier import Multiplier
from curvescape.core.units.terms import Terms, named
from curvescape.core.units.unit import UnitTiming

# Beyond these, two more products cost less than the adders would.
_MOST_TERMS, _MOST_FOLDS, _MOST_STEPS = 8, 3, 4
_ONE_ROW = 17  # the widest digit that is one row of blocks on every family
_LONGEST_CHAIN = 300  # as in row_adder.sv


@dataclass(frozen=True)
class _Reduction:
    circuit: str
    stages: int  # between the last product and the final subtraction
    terms: int = 1  # rows that a stage adds
    products: int = 1
    radix_bits: int = 0  # of Montgomery form
    folds_every_step: bool = False


class Dsp(Multiplier):
    name, label = "dsp", "DSP blocks"
    circuits = ("dsp_folding", "dsp_sparse", "dsp_montgomery")
    over_binary_field = False
    field_kind = "FieldPrime"
    adder = "ripple"

    def rules(self) -> Mapping[str, RuleOf]:
        return {
            "digit_size": lambda earlier: Rule(min(_ONE_ROW, earlier.bits), high=earlier.bits),
            "device": _device,
            "dsp_tile": _tile,
        }

    def sweet_spots(self, design: Settings) -> Mapping[str, Sequence[int]]:
        """Digits that fill a few rows of blocks."""
        sides = [int(side) for side in str(design.dsp_tile).split("x")]
        return {"digit_size": [rows * side for side in sides for rows in range(1, 5)]}

    def circuit(self, design: Settings) -> str:
        return _reduction(design).circuit

    def timing(self, design: Settings) -> UnitTiming:
        digits, reduction = design.digit_count, _reduction(design)
        product = digits + 3 + (digits > 1) + (_tiling(design)[0] > 1)
        latency = reduction.products * product + reduction.stages + 1
        return UnitTiming(latency, digits, registered=True, holds=True)

    def constants(self, design: Settings | None) -> list[str]:
        tile_a, tile_b, steps = (
            (*_sides(design), _reduction(design).stages) if design else (0, 0, 0)
        )
        values = {"DspTileA": tile_a, "DspTileB": tile_b, "DspSteps": steps}
        return [f"localparam int {name} = {value};" for name, value in values.items()]

    def field(self, design: Settings) -> Field:
        field, radix_bits = design.get_curve().field, _reduction(design).radix_bits
        return MontgomeryField(field.modulus, radix_bits) if radix_bits else field

    def host_step(self, design: Settings) -> str | None:
        return "Enter and leave Montgomery form" if _reduction(design).radix_bits else None

    def short_bits(self, design: Settings) -> int:
        return 0 if _reduction(design).radix_bits else design.digit_size

    def dsp_blocks(self, design: Settings) -> int:
        slices, limbs = _tiling(design)
        return slices * limbs * _reduction(design).products * _fills_a_block(design)

    def area_terms(self, design: Settings) -> Terms:
        bits, digit, reduction = design.bits, design.digit_size, _reduction(design)
        slices, serial = _tiling(design)[0], design.digit_count > 1
        # What each term of the prime's form multiplies, in all.
        reduced = 2 * digit if reduction.folds_every_step else bits
        products = {
            "operands": 0.4 * bits * serial,
            "tiles": 2 * (bits * slices + digit),
            "tiles of LUTs": bits * digit * (not _fills_a_block(design)),
            "slices": 2 * bits * (slices - 1),
            "steps": (bits + digit) * serial * (1.5 if reduction.folds_every_step else 3),
        }
        terms = {name: reduction.products * luts for name, luts in products.items()}
        terms |= {"terms": 1.5 * reduction.terms * reduced, "stages": bits * reduction.stages}
        return named(self.name, terms | {"result": 1.3 * bits, "control": 15})

    def flip_flop_terms(self, design: Settings) -> Terms:
        bits, reduction = design.bits, _reduction(design)
        rows = reduction.products * bits * (_tiling(design)[0] + 2)
        return named(self.name, {"rows": rows, "stages": bits * (reduction.stages + 1)})

    def path_terms(self, design: Settings, select: Terms) -> Terms:
        chain = min(design.bits + design.digit_size, _LONGEST_CHAIN)
        rows = max(_tiling(design)[0], _reduction(design).terms + 2)
        return named(self.name, {"fixed": 2.0, "chain": chain / 50, "tree": log2(rows)})


def _device(earlier: Settings) -> Rule:
    return first_allowed(
        {
            name: unless(bool(each.dsp_tile), f"{each.label} has no DSP blocks that we can time.")
            for name, each in DEVICES.items()
        }
    )


def _tile(earlier: Settings) -> Rule:
    return Rule(DEVICES[earlier.device].dsp_tile, forced="The device's blocks set it.")


def _sides(design: Settings) -> tuple[int, int]:
    """The bits of a digit and of the other operand in a block, whichever way needs fewer."""
    long, short = map(int, str(design.dsp_tile).split("x"))

    def cost(sides: tuple[int, int]) -> tuple[int, int]:
        slices = -(-design.digit_size // sides[0])
        return slices * -(-design.bits // sides[1]), slices

    return min((long, short), (short, long), key=cost)


def _tiling(design: Settings) -> tuple[int, int]:
    """Rows of blocks, and blocks in a row."""
    tile_a, tile_b = _sides(design)
    return -(-design.digit_size // tile_a), -(-design.bits // tile_b)


def _fills_a_block(design: Settings) -> bool:
    blocks = DEVICES[design.device].blocks
    return blocks is None or design.digit_size >= blocks.least_factor_bits


def _reduction(design: Settings) -> _Reduction:
    bits, prime = design.bits, design.get_curve().field.modulus
    complement = (1 << bits) - prime
    terms, gain = sum(map(abs, naf(complement))), bits - complement.bit_length() - 1
    if terms <= _MOST_TERMS and not design.joined:
        if design.digit_size + 2 <= gain:
            return _Reduction("dsp_folding", 1, terms, folds_every_step=True)
        if gain * _MOST_FOLDS >= bits:
            return _Reduction("dsp_folding", -(-bits // gain), terms)
        low_ones = (prime ^ prime + 1).bit_length() - 1
        if (steps := -(-bits // low_ones)) <= _MOST_STEPS:
            return _Reduction("dsp_sparse", steps, terms, radix_bits=steps * -(-bits // steps))
    return _Reduction("dsp_montgomery", 1, products=3, radix_bits=bits)
