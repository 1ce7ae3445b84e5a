"""This version's speed against the first release's, run from the repository's history."""

import compileall
import os
import subprocess
from pathlib import Path

from curvescape.bench.bench import Bench
from curvescape.bench.measure import Figure, Measure, Outcome
from curvescape.tools.context import ToolError

RELEASE = "ca2a928"
_POINT = ("eval", "--curve", "B-571", "--multiplier", "karatsuba")


def released_code(folder: Path) -> dict[str, str]:
    """Writes the release's files there, and returns the variables that make Python run them."""
    archive = folder / "release.tar"
    root = Path(__file__).parents[3]
    try:
        for command in (
            ["git", "-C", root, "archive", "-o", archive, RELEASE, "backend", "workers", "rtl"],
            ["tar", "-xf", archive, "-C", folder],
        ):
            subprocess.run(list(map(str, command)), check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        raise ToolError(f"This measure needs git, and a clone that has {RELEASE}.") from None
    compileall.compile_dir(folder, quiet=2)
    packages = os.pathsep.join(str(folder / name) for name in ("backend", "workers"))
    return {"PYTHONPATH": packages, "CURVESCAPE_RTL": str(folder / "rtl")}


def _karatsuba(bench: Bench) -> Outcome:
    variables = released_code(bench.empty_folder())
    # Untimed, so that neither pays for its tools.
    for each in (variables, {}):
        bench.command("eval", "--curve", "toy-B-7", home=bench.empty_folder(), variables=each)
    then, now = (
        bench.command(*_POINT, home=bench.empty_folder(), variables=each).cost
        for each in (variables, {})
    )
    return Outcome(
        [
            Figure("speed-up", then.seconds / now.seconds, "×", at_least=3),
            Figure("speed-up in CPU time", then.cpu_seconds / now.cpu_seconds),
        ],
        f"`{' '.join(_POINT)}` from an empty home, by {RELEASE} and then by this version.",
        {RELEASE: then.to_json(), "curvescape": now.to_json()},
    )


MEASURES = (Measure("karatsuba", "speed", "Karatsuba at 571 bits against the release", _karatsuba),)
