"""Where a student's program is, and what its variables hold."""

import sys
import types

from _workshop_values import is_data, shown

BOT_FILE = "bot.py"

# A function's name, its line, and its variables.
type Place = tuple[str, int, dict]


def place_of(frame: types.FrameType, line: int | None) -> Place:
    code = frame.f_code
    line = line or code.co_firstlineno
    if code.co_name != "<module>":
        return code.co_name, line, frame.f_locals
    # Inside a comprehension, the locals are only the comprehension's own.
    return "", line, {**frame.f_globals, **frame.f_locals}


def places_in_stack() -> list[Place]:
    places = []
    frame = sys._getframe()
    while frame:
        if frame.f_code.co_filename == BOT_FILE:
            places.append(place_of(frame, frame.f_lineno))
        frame = frame.f_back
    return places[::-1]


def steps_of(traceback: types.TracebackType | None) -> list[types.TracebackType]:
    steps = []
    while traceback:
        steps.append(traceback)
        traceback = traceback.tb_next
    return steps


def is_students(step: types.TracebackType) -> bool:
    return step.tb_frame.f_code.co_filename == BOT_FILE


def places_in_traceback(traceback: types.TracebackType | None) -> list[Place]:
    return [place_of(s.tb_frame, s.tb_lineno) for s in steps_of(traceback) if is_students(s)]


def frames_of(places: list[Place], limits: types.SimpleNamespace) -> list[dict]:
    """The Frames of record.ts. Of a deep stack, the program's own and the innermost are kept."""
    kept = places[:1] + places[1:][1 - limits.frames :]
    return [
        {"name": name, "line": line, "variables": variables_of(names, limits)}
        for name, line, names in kept
    ]


def variables_of(names: dict, limits: types.SimpleNamespace) -> list[dict]:
    variables = []
    for name, value in list(names.items()):
        if len(variables) == limits.variables:
            break
        if type(name) is str and name.isidentifier() and name[:2] != "__" and is_data(value):
            variables.append({"name": name, "value": shown(value, limits.valueLength)})
    return variables
