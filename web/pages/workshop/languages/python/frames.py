"""Where a student's program is, and what its variables hold."""

import sys
import types
from collections.abc import Mapping
from sys import setrecursionlimit
from typing import NamedTuple

from _workshop_values import is_data, shown

BOT_FILE = "bot.py"
# The calls that writing a value may need, on top of a program that has nearly used up its own.
EXTRA_DEPTH = 60


class Place(NamedTuple):
    """A function that is under way, or with no name the program itself."""

    name: str
    line: int
    variables: Mapping


def place_of(frame: types.FrameType, line: int | None) -> Place:
    code = frame.f_code
    line = line or code.co_firstlineno
    if code.co_name != "<module>":
        return Place(code.co_name, line, frame.f_locals)
    # Inside a comprehension, the locals are only the comprehension's own.
    return Place("", line, {**frame.f_globals, **frame.f_locals})


def places_in_stack() -> list[Place]:
    places = []
    frame = sys._getframe()
    while frame:
        if frame.f_code.co_filename == BOT_FILE:
            places.append(place_of(frame, frame.f_lineno))
        frame = frame.f_back
    return places[::-1]


def is_inside(file: str) -> bool:
    frame = sys._getframe()
    while frame and frame.f_code.co_filename != file:
        frame = frame.f_back
    return frame is not None


def steps_of(traceback: types.TracebackType | None) -> list[types.TracebackType]:
    steps = []
    while traceback:
        steps.append(traceback)
        traceback = traceback.tb_next
    return steps


def take_apart(error: BaseException | None) -> None:
    """Frees its tracebacks a step at a time. All at once, a long one overflows the browser's stack."""
    while error:
        steps = steps_of(error.__traceback__)
        error.__traceback__ = None
        while steps:
            steps.pop().tb_next = None
        error.__context__, error = None, error.__context__


def is_students(step: types.TracebackType) -> bool:
    return step.tb_frame.f_code.co_filename == BOT_FILE


def places_in_traceback(traceback: types.TracebackType | None) -> list[Place]:
    return [place_of(s.tb_frame, s.tb_lineno) for s in steps_of(traceback) if is_students(s)]


class Tracer:
    """Takes the TRACE_LIMITS of pipes.ts."""

    def __init__(self, frames: int, variables: int, valueLength: int) -> None:
        self.most_frames = frames
        self.most_variables = variables
        self.value_length = valueLength

    def frames(self, places: list[Place]) -> list[dict]:
        """The Frames of record.ts. Of a deep stack, the outermost and the innermost are kept."""
        kept = places[:1] + places[1:][1 - self.most_frames :]
        limit = sys.getrecursionlimit()
        setrecursionlimit(limit + EXTRA_DEPTH)
        try:
            return [
                {"name": name, "line": line, "variables": self.variables(variables)}
                for name, line, variables in kept
            ]
        finally:
            setrecursionlimit(limit)

    def variables(self, all: Mapping) -> list[dict]:
        variables = []
        for name, value in list(all.items()):
            if len(variables) == self.most_variables:
                break
            if type(name) is str and name.isidentifier() and name[:2] != "__" and is_data(value):
                variables.append({"name": name, "value": shown(value, self.value_length)})
        return variables
