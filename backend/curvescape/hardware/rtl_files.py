"""Where the hand-written RTL is, and which of its files a module needs."""

import os
import re
from functools import lru_cache
from pathlib import Path

# These choose one module among several by the field package, so the unit names the one it needs.
_WRAPPERS = "units"
_COMMENT = re.compile(r"//.*")
_INSTANCE = re.compile(r"^\s*(\w+)\s+(?:#\s*\(|u_\w+)", re.MULTILINE)


def rtl_root() -> Path:
    """`CURVESCAPE_RTL` if it is set, else the wheel's copy of the RTL, else the checkout's."""
    if override := os.environ.get("CURVESCAPE_RTL"):
        return Path(override).expanduser().resolve()
    here = Path(__file__).resolve().parent
    return here / "rtl" if (here / "rtl").is_dir() else here.parents[2] / "rtl"


def module_files(*modules: str) -> list[str]:
    """The files under `rtl/` of these modules and of all they instantiate, in compile order."""
    root = rtl_root()
    paths = _paths(root, tuple(entry.stat().st_mtime_ns for entry in os.scandir(root)))
    ordered: dict[str, None] = {}

    def visit(module: str) -> None:
        path = paths[module]
        if not path.startswith(_WRAPPERS):
            file = root / path
            for name in _instantiated(file, file.stat().st_ctime_ns):
                if name != module and name in paths:
                    visit(name)
        ordered[path] = None

    for module in sorted(modules, key=lambda name: paths[name].startswith(_WRAPPERS)):
        visit(module)
    return list(ordered)


@lru_cache(maxsize=4)
def _paths(root: Path, _changed: tuple[int, ...]) -> dict[str, str]:
    """Each module has a file of its name."""
    return {file.stem: file.relative_to(root).as_posix() for file in root.glob("*/*.sv")}


@lru_cache(maxsize=256)
def _instantiated(file: Path, _changed: int) -> list[str]:
    return _INSTANCE.findall(_COMMENT.sub("", file.read_text(encoding="utf-8")))


def read_rtl(*paths: str) -> dict[str, str]:
    return {path: (rtl_root() / path).read_text(encoding="utf-8") for path in paths}
