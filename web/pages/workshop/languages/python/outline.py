"""What a program defines and uses, read from its compiled code."""

import dis
from collections.abc import Iterator
from itertools import pairwise
from types import CodeType

# A function has this flag, and the body of a class does not.
CO_OPTIMIZED = 1
READS = {"LOAD_NAME", "LOAD_GLOBAL", "LOAD_ATTR"}


def inside(code: CodeType) -> list[CodeType]:
    return [each for each in code.co_consts if isinstance(each, CodeType)]


def names_read(code: CodeType) -> Iterator[str]:
    for this, following in pairwise(dis.get_instructions(code)):
        if this.opname in READS and following.opname != "POP_TOP":
            yield this.argval


def names_read_within(code: CodeType) -> Iterator[str]:
    yield from names_read(code)
    for inner in inside(code):
        yield from names_read_within(inner)


def parts_of(code: CodeType, owner: str | None = None) -> Iterator[dict]:
    """The Parts of uncalled.ts, for a program or for the body of a class."""
    yield {"name": "", "line": 1, "uses": list(names_read(code))}
    for inner in inside(code):
        name = inner.co_name
        if not inner.co_flags & CO_OPTIMIZED:
            yield from parts_of(inner, name)
            continue
        part = {"name": name, "line": inner.co_firstlineno, "uses": list(names_read_within(inner))}
        # A lambda may run wherever it is, and __init__ where its class is named.
        if name.startswith(("<", "__")):
            yield part | {"name": owner or ""}
        else:
            yield part | {"owner": owner}
