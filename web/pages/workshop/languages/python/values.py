"""A value as repr() gives it, but short, quick, and with no way to change the program."""

import dis
import enum
import io
import types
from collections import OrderedDict, deque
from collections.abc import Iterable
from functools import lru_cache

DEEPEST = 8
# Python refuses to write out a number that is much longer.
MOST_BITS = 10_000
SMALL = {bool, float, complex, range, types.NoneType}
CODE = (
    type,
    types.ModuleType,
    types.FunctionType,
    types.BuiltinFunctionType,
    types.MethodType,
    type(lru_cache(len)),
    io.IOBase,
)
BRACKETS = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]", dict: "{}"}
VIEWS = {type({}.keys()), type({}.values()), type({}.items())}
# What a __repr__ may use besides its object, and the steps that could last or leave a trace.
HARMLESS_NAMES = {"str": str, "repr": repr, "round": round, "format": format}
RISKY_STEPS = ("JUMP_BACKWARD", "IMPORT", "STORE_GLOBAL", "DELETE_GLOBAL", "MAKE_FUNCTION")


def is_data(value: object) -> bool:
    kind = type(value)
    return not issubclass(kind, CODE) and kind.__module__ not in ("typing", "__future__")


def shown(value: object, length: int) -> str:
    writer = Writer(length)
    try:
        writer.write(value)
    except Full:
        return "".join(writer.parts)[: length - 1] + "…"
    except Exception:
        return f"<{type(value).__name__}>"
    return "".join(writer.parts)


class Full(Exception):
    pass


class Text(str):
    """Stands for a value that has been written out already."""

    __repr__ = str.__str__


class Writer:
    def __init__(self, room: int) -> None:
        self.room = room
        self.parts: list[str] = []
        self.inside: list[int] = []

    def add(self, text: str) -> None:
        self.parts.append(text)
        self.room -= len(text)
        if self.room < 0:
            raise Full

    def write(self, value: object) -> None:
        kind = type(value)
        if kind is str or kind is bytes:
            self.add(repr(value[: self.room + 1]))
        elif kind is int:
            self.add(repr(value) if value.bit_length() < MOST_BITS else "<a huge number>")
        elif kind in SMALL:
            self.add(repr(value))
        elif id(value) in self.inside or len(self.inside) == DEEPEST:
            self.add("...".join(BRACKETS.get(kind, ("", ""))))
        else:
            self.inside.append(id(value))
            self.write_compound(value, kind)
            self.inside.pop()

    def write_compound(self, value: object, kind: type) -> None:
        if kind is list or kind is dict or (kind is set and value):
            self.write_items(value, kind)
        elif kind is tuple:
            self.write_all("(", value, ",)" if len(value) == 1 else ")")
        elif kind in VIEWS:
            self.write_all(f"{kind.__name__}([", value, "])")
        elif issubclass(kind, enum.Enum):
            self.add(f"<{kind.__name__}.{value._name_}: ")
            self.write(value._value_)
            self.add(">")
        elif issubclass(kind, tuple) and hasattr(kind, "_fields"):
            self.write_fields(kind, zip(kind._fields, tuple.__iter__(value)))
        elif issubclass(kind, BaseException):
            self.write_all(f"{kind.__name__}(", value.args, ")")
        elif issubclass(kind, CODE):
            self.add(f"<{'class' if issubclass(kind, type) else kind.__name__} {value.__name__}>")
        elif base := next((each for each in BRACKETS if issubclass(kind, each)), None):
            self.add(f"{kind.__name__}(")
            if base.__len__(value):
                self.write_items(value, base)
            self.add(")")
        elif kind.__module__ in ("__main__", "types"):
            self.write_object(value, kind)
        else:
            self.add(f"<{kind.__name__}>")

    def write_items(self, value: object, base: type) -> None:
        """Through the base type's own methods, which a subclass cannot have replaced."""
        start, end = BRACKETS[base]
        if base is not dict:
            return self.write_all(start, base.__iter__(value), end)
        self.add(start)
        items = OrderedDict.items if type(value) is OrderedDict else dict.items
        for index, (key, item) in enumerate(items(value)):
            if index:
                self.add(", ")
            self.write(key)
            self.add(": ")
            self.write(item)
        self.add(end)

    def write_all(self, start: str, items: Iterable, end: str) -> None:
        self.add(start)
        for index, item in enumerate(items):
            if index:
                self.add(", ")
            self.write(item)
        self.add(end)

    def write_fields(self, kind: type, fields: Iterable[tuple[str, object]]) -> None:
        self.add(f"{kind.__name__}(")
        for index, (name, item) in enumerate(fields):
            self.add(f", {name}=" if index else f"{name}=")
            self.write(item)
        self.add(")")

    def write_object(self, value: object, kind: type) -> None:
        """Its own __repr__ is tried on a copy that holds only text and numbers."""
        fields = fields_of(value, kind)
        method = kind.__repr__
        if type(method) is types.FunctionType and is_harmless(method.__code__):
            copy = types.SimpleNamespace(**{name: self.copy_of(item) for name, item in fields})
            try:
                names = {"__builtins__": HARMLESS_NAMES}
                return self.add(str.__str__(types.FunctionType(method.__code__, names)(copy)))
            except Full:
                raise
            except Exception:
                pass
        self.write_fields(kind, fields)

    def copy_of(self, value: object) -> object:
        if type(value) is str:
            return value[: self.room + 1]
        if type(value) in SMALL or (type(value) is int and value.bit_length() < MOST_BITS):
            return value
        start = len(self.parts)
        self.write(value)
        text = "".join(self.parts[start:])
        del self.parts[start:]
        return Text(text)


def fields_of(value: object, kind: type) -> list[tuple[str, object]]:
    fields = list(object.__getattribute__(value, "__dict__").items()) if kind.__dictoffset__ else []
    for name, slot in vars(kind).items():
        if type(slot) is types.MemberDescriptorType and name != "__dict__":
            try:
                fields.append((name, slot.__get__(value)))
            except AttributeError:
                pass
    return fields


@lru_cache(64)
def is_harmless(code: types.CodeType) -> bool:
    return not any(
        step.opname.startswith(RISKY_STEPS)
        or (step.opname == "BINARY_OP" and step.argrepr not in ("+", "%", "[]"))
        for step in dis.get_instructions(code)
    )
