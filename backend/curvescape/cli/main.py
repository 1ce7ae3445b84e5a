"""Registers the commands, and turns their errors into messages and exit statuses."""

import atexit
import functools
import gc
import signal
import sys
from collections.abc import Callable
from typing import Annotated, Any

import typer

from curvescape.cli.benchmarks import bench, dashboard, refit
from curvescape.cli.common.output import BAD_INPUT, FAILED, INTERRUPTED, print_json, say
from curvescape.cli.designs import (
    evaluate,
    export,
    leakage,
    library,
    measure,
    multiplier,
    search,
    simulate,
    sweep,
    vendor,
)
from curvescape.cli.server import doctor, prune, up, worker
from curvescape.cli.studies import classroom, reproduce
from curvescape.core.errors import InputError
from curvescape.core.libraries import FINDERS
from curvescape.service.errors import JobFailedError, StoreError
from curvescape.tools.context import DesignFailure, ToolError
from curvescape.tools.interpreter import tune_interpreter

COMMANDS: dict[str, Callable[..., None]] = {
    "up": up.up,
    "simulate": simulate.simulate,
    "eval": evaluate.evaluate,
    "sweep": sweep.sweep,
    "search": search.search,
    "import": vendor.import_figures,
    "leakage": leakage.leakage,
    "measure": measure.measure,
    "multiplier": multiplier.multiplier,
    "export": export.export,
    "reproduce": reproduce.reproduce,
    "bench": bench.bench,
    "refit": refit.refit,
    "dashboard": dashboard.dashboard,
    "classroom": classroom.classroom,
    "doctor": doctor.doctor,
    "worker": worker.worker,
    "prune": prune.prune,
}

app = typer.Typer(
    name="curvescape",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode="markdown",
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"curvescape {version('curvescape')}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Build, check and measure elliptic-curve scalar-multiplication hardware."""


def _reporting_errors(command: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(command)
    def reporting(**options: Any) -> None:
        details: dict[str, str | None] = {"field": None, "problem": None, "mend": None}
        try:
            command(**options)
            return
        except InputError as error:
            status, message = BAD_INPUT, str(error)
            details = {"field": error.field, "problem": error.problem, "mend": error.mend}
        except (JobFailedError, DesignFailure, ToolError, StoreError) as error:
            status, message = FAILED, str(error)
        except KeyboardInterrupt:
            status, message = INTERRUPTED, "Interrupted. Finished results are kept."
        say(f"curvescape: {message}")
        if options.get("as_json"):
            print_json({"error": details | {"problem": details["problem"] or message}})
        raise typer.Exit(status)

    return reporting


for _name, _command in COMMANDS.items():
    app.command(_name)(_reporting_errors(_command))

_libraries = typer.Typer(no_args_is_help=True, help="Use your own standard-cell libraries.")
for _name, _command in (
    ("add", library.add),
    ("list", library.list_all),
    ("remove", library.remove),
):
    _libraries.command(_name)(_reporting_errors(_command))
app.add_typer(_libraries, name="library")
FINDERS.insert(0, library.learn_libraries)


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    tune_interpreter()
    atexit.register(gc.freeze)  # spares the collections at exit: a sixth of a short command
    if "--json" not in sys.argv:
        app(prog_name="curvescape")
    try:
        sys.exit(app(prog_name="curvescape", standalone_mode=False))
    except typer.TyperException as error:
        # An unknown flag or a missing value stops Typer before any command runs.
        problem = error.format_message()
        say(f"curvescape: {problem}")
        print_json({"error": {"field": None, "problem": problem, "mend": "See --help."}})
        sys.exit(BAD_INPUT)
