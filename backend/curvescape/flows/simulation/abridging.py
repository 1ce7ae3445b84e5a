"""Makes the pinned Verilator's C++ quicker to compile. Another release's might not survive it."""

import re
import shutil
from pathlib import Path

# A function, other than a template, on wide numbers, strings or queues. The group is its head.
_HEAVY_FUNCTION = (
    r"(?m)^(?<!>\n)inline ([^{;]*(?:WData|VlQueue|std::string)[^{;]*?) ?\{\n(?:.*\n)*?\}\n"
)
_REPLACED = "VL_SHIFTL_WWI("  # by wide.cpp
_LOGIC_FILE = r"V(?!.*__(?:Syms|ConstPool)__).*__\d+(?:__Slow)?\.cpp"
_STRING_OR_SUBSCRIPT = r'"(?:[^"\\\n]|\\.)*"|\['
# For each instance: the table of its variables' names, and its clearing away at exit.
_BOOKKEEPING = r"(?m)^ +(?:\w+->varsInsertFromTable|VL_DO_CLEAR\(delete __Vscope|\w+\.dtor).*\n"
RULES = (_HEAVY_FUNCTION, _REPLACED, _LOGIC_FILE, _STRING_OR_SUBSCRIPT, _BOOKKEEPING)


def split_headers(include: Path, declared: Path, defined: Path) -> None:
    """Writes Verilator's header twice: for models, and for the one object with the bodies.

    Otherwise g++ compiles the heavy functions in every build, despite the precompiled header, and
    at a level that leaves them slow.
    """

    def declaration(function: re.Match[str]) -> str:
        return f"{function[1]};\n"

    def definition(function: re.Match[str]) -> str:
        if _REPLACED in function[1]:
            return declaration(function)
        return f"__attribute__((used)) {function[0]}"

    functions = (include / "verilated_funcs.h").read_text(encoding="utf-8")
    for folder, form in ((declared, declaration), (defined, definition)):
        folder.mkdir(exist_ok=True)
        shutil.copy(include / "verilated.h", folder)  # It includes the file that lies beside it.
        text = re.sub(_HEAVY_FUNCTION, form, functions)
        (folder / "verilated_funcs.h").write_text(text, encoding="utf-8")


def abridge_model(folder: Path) -> None:
    """Rewrites a model whose variables nobody looks up by name. Its logic stays as it is."""
    for file in folder.glob("*.cpp"):
        text = file.read_text(encoding="utf-8")
        if re.fullmatch(_LOGIC_FILE, file.name):
            text = _with_plain_subscripts(text)
        elif "__Syms__" in file.name:
            text = re.sub(_BOOKKEEPING, "", text)
        file.write_text(text, encoding="utf-8")


def _with_plain_subscripts(text: str) -> str:
    """Each `operator[]` is a call that g++ must resolve and inline: a fourth of its time."""
    text = text.replace("std::ref(*vlSelf).get()", "*vlSelf")
    return re.sub(_STRING_OR_SUBSCRIPT, lambda m: ".m_storage[" if m[0] == "[" else m[0], text)
