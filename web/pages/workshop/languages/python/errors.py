"""The facts of an error, from which explain.ts words it."""

import builtins
import dis
import keyword
import linecache
import re
import sys
import traceback
import types
from itertools import islice

from _workshop_frames import BOT_FILE, is_students, steps_of
from _workshop_values import shown

LONGEST_TEXT = 500
# Of a long traceback, this many frames are kept at each end.
END_FRAMES = 8


def facts_of(error: BaseException, library_file: str) -> dict:
    """The Thrown of advice.ts."""
    steps = steps_of(error.__traceback__)
    own = [step for step in steps if is_students(step)]
    kind = type(error).__name__
    text = text_of(error)
    facts = {"kind": kind, "text": text, "source": "", "names": []}
    if isinstance(error, SyntaxError) and not own:
        lines = traceback.format_exception_only(error)
        return facts | {"line": error.lineno, "column": error.offset, "traceback": "".join(lines)}
    facts["traceback"] = f"Traceback (most recent call last):\n{trace_of(own)}{kind}: {text}"
    if not own:
        return facts
    return facts | {
        "line": own[-1].tb_lineno,
        "source": source_of(own[-1]),
        "names": names_near(error, own[-1].tb_frame),
        "isFromLibrary": steps[-1].tb_frame.f_code.co_filename == library_file,
        "bareClass": bare_class(error, text, own[-1]),
    }


def bare_class(error: BaseException, text: str, step: types.TracebackType) -> str | None:
    """The class that stood where one of its objects was needed, if that is what went wrong."""
    if isinstance(error, AttributeError) and type(error.obj) is type:
        fields = (vars(each).get("__static_attributes__", ()) for each in error.obj.__mro__)
        return error.obj.__name__ if any(error.name in each for each in fields) else None
    short = re.match(r"(\w+)\.(\w+)\(\) missing (\d+) required positional", text)
    if not short or "(self" in source_of(step):
        return None
    owner = step.tb_frame.f_globals.get(short[1])
    method = vars(owner).get(short[2]) if isinstance(owner, type) else None
    operation, given = step.tb_frame.f_code.co_code[step.tb_lasti : step.tb_lasti + 2]
    if type(method) is not types.FunctionType or dis.opname[operation] not in ("CALL", "CALL_KW"):
        return None
    # An object would have been given as self, on top of what the call has.
    needed = method.__code__.co_argcount - len(method.__defaults__ or ())
    return short[1] if needed - given == int(short[3]) else None


def text_of(error: BaseException) -> str:
    """Not str(error), which may be the student's own code, or huge."""
    if isinstance(error, SyntaxError):
        return str(error.msg)
    if isinstance(error, OSError) and type(error).__module__ == "builtins":
        return str(error)[:LONGEST_TEXT]
    is_plain = not isinstance(error, KeyError)
    words = (
        each[:LONGEST_TEXT] if is_plain and type(each) is str else shown(each, 80)
        for each in error.args[:3]
    )
    return ", ".join(words)


def trace_of(steps: list[types.TracebackType]) -> str:
    entries = [
        f'  File "{BOT_FILE}", line {step.tb_lineno}, in {step.tb_frame.f_code.co_name}\n'
        f"    {linecache.getline(BOT_FILE, step.tb_lineno or 0).strip()[:LONGEST_TEXT]}\n"
        for step in steps
    ]
    if (hidden := len(entries) - 2 * END_FRAMES) > 1:
        entries[END_FRAMES:-END_FRAMES] = [f"  [{hidden} more calls]\n"]
    return "".join(entries)


def source_of(step: types.TracebackType) -> str:
    """The expression that failed, if it is on one line."""
    places = step.tb_frame.f_code.co_positions()
    first, last, start, end = next(islice(places, step.tb_lasti // 2, None))
    if first is None or first != last:
        return ""
    return linecache.getline(BOT_FILE, first).encode()[start:end].decode(errors="replace")


def names_near(error: BaseException, frame: types.FrameType) -> list[str]:
    """What a misspelt name may have been meant for."""
    if isinstance(error, NameError):
        names = [*frame.f_locals, *frame.f_globals, *vars(builtins), *keyword.kwlist]
    elif isinstance(error, ModuleNotFoundError):
        names = ["parlour", *sorted(sys.stdlib_module_names)]
    elif isinstance(error, ImportError):
        names = dir(sys.modules.get(error.name))
    elif isinstance(error, AttributeError):
        names = object.__dir__(error.obj)
    else:
        names = []
    return [name for name in names if type(name) is str and not name.startswith("_")]
