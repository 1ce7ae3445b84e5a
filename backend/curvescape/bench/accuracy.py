"""How near each fidelity comes to a slower one, on designs drawn at random and on the presets."""

from collections.abc import Mapping, Sequence
from functools import partial
from statistics import correlation, median, mode

from curvescape.bench.bench import Bench
from curvescape.bench.measure import Figure, Measure, Outcome
from curvescape.bench.unseen import draw_designs
from curvescape.core.design import Design
from curvescape.core.json_records import Json
from curvescape.service.records import Point
from curvescape.studies.papers.headline import headline_designs
from curvescape.tools.context import ToolError

_DRAWN, _MOST_LUTS = 32, 20_000
_ROUTED, _MOST_ROUTED_LUTS = 8, 4_000
# In per cent, by fidelity: the median and the worst, against `full`.
_AREA_TARGETS = {"quick": (3, 10), "model": (10, None)}
_CLOCK_TARGETS = {"quick": (5, 15), "model": (None, None)}


def rank_correlation(first: Sequence[float], second: Sequence[float]) -> float:
    """Spearman's. Equal values share the mean of their ranks."""

    def ranks(values: Sequence[float]) -> list[float]:
        return [sum(v < value for v in values) + (values.count(value) - 1) / 2 for value in values]

    return correlation(ranks(first), ranks(second))


def _drawn_against_full(fidelity: str, bench: Bench) -> Outcome:
    count = bench.designs or _DRAWN
    designs = bench.once("drawn", partial(draw_designs, bench.seed, count, _MOST_LUTS))
    return against_full(bench, fidelity, designs, _how_drawn(bench, count, _MOST_LUTS))


def _presets_against_full(fidelity: str, bench: Bench) -> Outcome:
    designs = headline_designs()[: bench.designs]
    return against_full(bench, fidelity, designs, f"{len(designs)} best presets and their rivals.")


def against_full(bench: Bench, fidelity: str, designs: Sequence[Design], method: str) -> Outcome:
    rows, left_out = _compared(bench, designs, (fidelity, "full"))
    figures = [
        Figure("designs", len(rows)),
        Figure("designs that failed", len(left_out), at_most=0),
        *_spread("area error", _errors(rows, fidelity, "full", "area"), *_AREA_TARGETS[fidelity]),
        *_spread("clock error", _errors(rows, fidelity, "full", "mhz"), *_CLOCK_TARGETS[fidelity]),
    ]
    unit = mode(row["full"]["unit"] for row in rows)
    if len(ranked := [row for row in rows if row["full"]["unit"] == unit]) > 2:
        at = ([row[name]["at"] for row in ranked] for name in (fidelity, "full"))
        figures.append(Figure("AT rank correlation", rank_correlation(*at), at_least=0.95))
        method += f" AT is ranked among the {len(ranked)} whose area is in {unit}."
    return Outcome(figures, method, {"designs": rows, "left_out": left_out})


def _estimated_against_routed(bench: Bench) -> Outcome:
    count = bench.designs or _ROUTED
    designs = draw_designs(bench.seed, count, _MOST_ROUTED_LUTS, device="ecp5")
    # Routing comes first, as it leaves the `full` netlist behind.
    rows, left_out = _compared(bench, designs, ("routed", "full", "quick"))
    return Outcome(
        [
            Figure("designs", len(rows)),
            Figure("designs that were not routed", len(left_out)),
            *_spread("error of full", _errors(rows, "full", "routed", "mhz"), 10),
            *_spread("error of quick", _errors(rows, "quick", "routed", "mhz"), 15),
        ],
        f"Clocks on ecp5 against nextpnr's. {_how_drawn(bench, count, _MOST_ROUTED_LUTS)}",
        {"designs": rows, "left_out": left_out},
    )


def _how_drawn(bench: Bench, count: int, most_luts: int) -> str:
    return (
        f"{count} designs drawn with seed {bench.seed}, of those that are in no fit and that the "
        f"model puts at {most_luts:,} LUTs or fewer on virtex7."
    )


def _compared(
    bench: Bench, designs: Sequence[Design], fidelities: Sequence[str]
) -> tuple[list[Json], list[Json]]:
    """A row for each design that has a result at every fidelity, and why the others have none."""
    rows, left_out = [], []
    for points in zip(*(bench.points(designs, name) for name in fidelities), strict=True):
        row = {"design": points[0].design}
        if failure := next((point.failure for point in points if point.failure), None):
            left_out.append(row | {"error": str(failure)})
        else:
            rows.append(row | dict(zip(fidelities, map(_brief, points), strict=True)))
    if not rows:
        raise ToolError(f"No design was measured: {left_out[0]['error']}")
    return rows, left_out


def _brief(point: Point) -> Json:
    assert point.result
    area, clock = point.result["area"], point.result["clock"]
    figures = {"area": area["value"], "unit": area["unit"], "mhz": clock["mhz"]}
    return figures | {"at": point.result["at"]}


def _errors(
    rows: Sequence[Mapping[str, Json]], estimate: str, truth: str, name: str
) -> list[float]:
    return [100 * abs(row[estimate][name] / row[truth][name] - 1) for row in rows]


def _spread(
    name: str, errors: Sequence[float], usual: float | None, worst: float | None = None
) -> list[Figure]:
    return [
        Figure(f"median {name}", median(errors), "%", at_most=usual),
        Figure(f"worst {name}", max(errors), "%", at_most=worst),
    ]


MEASURES = tuple(
    Measure(name, "accuracy", summary, run)
    for name, summary, run in (
        ("routed-clock", "Estimated against routed clocks", _estimated_against_routed),
        ("quick-area", "The quick fidelity against full", partial(_drawn_against_full, "quick")),
        ("quick-presets", "The same on the presets", partial(_presets_against_full, "quick")),
        ("model", "The fitted model against full", partial(_drawn_against_full, "model")),
        ("model-presets", "The same on the presets", partial(_presets_against_full, "model")),
    )
)
