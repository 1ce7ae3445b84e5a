"""Sets up the checkout's virtual environment and the toolchain. Standard library only."""

import contextlib
import fcntl
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from page import ROOT, files_digest, stamp_matches

VENV = ROOT / ".venv"
BIN = VENV / "bin"


@contextlib.contextmanager
def setting_up() -> Iterator[None]:
    """One ./run at a time changes the checkout."""
    # NFS gives an exclusive lock only to a writer. Who cannot write changes nothing, and may share.
    mode, kind = ("a", fcntl.LOCK_EX) if os.access(__file__, os.W_OK) else ("r", fcntl.LOCK_SH)
    with Path(__file__).open(mode) as lock:
        try:
            fcntl.flock(lock, kind | fcntl.LOCK_NB)
        except BlockingIOError:
            say("Waiting for another ./run to finish setting up")
            fcntl.flock(lock, kind)
        yield


def install_package(extra: str = "") -> None:
    """Stamps are written last, so an interrupted installation is taken up again."""
    constraints = ROOT / "constraints.txt"
    wanted = f"{ROOT}\n{files_digest([ROOT / 'pyproject.toml', constraints])}"
    stamps = [VENV / ".installed", VENV / f".installed{extra and '-'}{extra}"]
    if (BIN / "python").exists() and stamp_matches(stamps[-1], wanted):
        return
    if not _is_usable():
        _create()
    say("Installing Python packages in .venv")
    pip = [str(BIN / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not os.environ.get("PYTHONDONTWRITEBYTECODE"):
        pip.append("--no-compile")  # Most modules are never imported, and this is half the time.
    target = f".[{extra}]" if extra else "."
    command = [*pip, "--constraint", constraints.name, "--editable", target]
    subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=True)
    if os.environ.get("PYTHONDONTWRITEBYTECODE"):
        # pip leaves an editable package alone, which every command would then compile anew.
        ours = ("backend/curvescape", "workers/curvescape_workers")
        subprocess.run([BIN / "python", "-m", "compileall", "-q", *ours], cwd=ROOT, check=False)
    for stamp in stamps:
        stamp.write_text(wanted)


def node_environment() -> dict[str, str]:
    """The environment for npm. Installs the toolchain if need be."""
    command = [str(BIN / "python"), "-m", "curvescape_workers.provision"]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True)
    path = json.loads(done.stdout)["path"]
    return os.environ | {"PATH": path, "CURVESCAPE_PYTHON": str(BIN / "python")}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def _is_usable() -> bool:
    """A virtual environment does not survive a move: its scripts name the old interpreter."""
    pip = BIN / "pip"
    return (BIN / "python").exists() and pip.exists() and str(BIN) in pip.read_text()


def _create() -> None:
    say("Creating .venv")
    command = [sys.executable, "-m", "venv", "--clear", str(VENV)]
    if subprocess.run(command, stdout=sys.stderr).returncode:
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("This Python cannot make a virtual environment. On Debian, install python3-venv.")
