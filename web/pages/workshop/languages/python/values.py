"""A value as repr() gives it, but short, quick, and with no way to change the program."""

import dis
import enum
import types
from collections import OrderedDict, defaultdict, deque
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, islice

DEEPEST = 8
# Python refuses to write out a number that is much longer.
HUGE = 10**1000
SMALL = {bool, float, complex, range, types.NoneType}
CODE = (
    type,
    types.ModuleType,
    types.FunctionType,
    types.BuiltinFunctionType,
    types.MethodType,
    type(lru_cache(len)),
)
BRACKETS = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]", dict: "{}"}
PLAIN = {int, str, *SMALL}
NESTING = {list, tuple, set, frozenset, dict}
VIEWS = {type({}.keys()), type({}.values()), type({}.items())}
# What a __repr__ may use besides its object, and the steps that could last or leave a trace.
HARMLESS_NAMES = {"str": str, "repr": repr, "round": round, "format": format}
RISKY_STEPS = ("JUMP_BACKWARD", "IMPORT", "STORE_GLOBAL", "DELETE_GLOBAL", "MAKE_FUNCTION")


def is_data(value: object) -> bool:
    kind = type(value)
    return not issubclass(kind, CODE) and kind.__module__ not in ("typing", "__future__", "_io")


def shown(value: object, length: int) -> str:
    writer = Writer(length)
    try:
        writer.write(value)
    except Full:
        return "".join(writer.parts)[: length - 1] + "…"
    except Exception:
        return f"<{type(value).__name__}>"
    return "".join(writer.parts)


def is_plain(items: list, most: int) -> bool:
    """Whether repr() is safe with these, and has few parts. It is ten times as fast as a Writer."""
    for _ in range(DEEPEST):
        kinds = set(map(type, items))
        if not kinds - NESTING <= PLAIN:
            return False
        if str in kinds and max([len(each) for each in items if type(each) is str]) > most:
            return False
        if int in kinds and max([abs(each) for each in items if type(each) is int]) > HUGE:
            return False
        if kinds <= PLAIN:
            return True
        nests = [each for each in items if type(each) in NESTING] if kinds & PLAIN else items
        most -= sum(map(len, nests))
        if most < 0:
            return False
        values = [each.values() for each in nests if type(each) is dict] if dict in kinds else []
        items = [*chain(*nests, *values)]
    return False


class Full(Exception):
    pass


class Text(str):
    """Stands for a value that has been written out already."""

    __repr__ = str.__str__


class Copy(types.SimpleNamespace):
    """Stands for a student's object. It cannot be written out, or it would be taken for one."""

    __repr__ = None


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
            self.add(repr(value) if -HUGE < value < HUGE else "<a huge number>")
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
        elif kind is types.ModuleType:
            self.add(f"<module '{value.__name__}'>")
        elif issubclass(kind, CODE):
            name = getattr(value, "__name__", "")
            self.add(f"<class '{name}'>" if issubclass(kind, type) else f"<function {name}>")
        elif base := next((each for each in BRACKETS if issubclass(kind, each)), None):
            self.add(f"{kind.__name__}(")
            if kind is defaultdict:
                self.write(value.default_factory)
                self.add(", ")
            if base.__len__(value) or kind in (defaultdict, deque):
                self.write_items(value, base)
            self.add(")")
        elif kind.__module__ in ("datetime", "decimal", "fractions"):
            self.add(repr(value))
        elif kind.__module__ in ("__main__", "types"):
            self.write_object(value, kind)
        else:
            self.add(f"<{kind.__name__}>")

    def write_items(self, value: object, base: type) -> None:
        """Through the base type's own methods, which a subclass cannot have replaced."""
        start, end = BRACKETS[base]
        # More would not fit: an item takes three characters or more, with its comma.
        if base is not dict:
            items = list(islice(base.__iter__(value), self.room // 3 + 1))
            if is_plain(items, 2 * self.room):
                return self.add(start + repr(items)[1:-1] + end)
            return self.write_all(start, items, end)
        entries = OrderedDict.items if type(value) is OrderedDict else dict.items
        pairs = list(islice(entries(value), self.room // 6 + 1))
        if is_plain([*chain(*pairs)], 2 * self.room):
            return self.add(repr(dict(pairs)))
        self.add(start)
        for index, (key, item) in enumerate(pairs):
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
            copy = Copy(**{name: self.copy_of(item) for name, item in fields})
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
        if type(value) in SMALL or (type(value) is int and -HUGE < value < HUGE):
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
