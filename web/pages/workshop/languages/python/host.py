"""Plays a student's program as `python3 bot.py` would, with a terminal for its pipes."""

import json
import linecache
import operator
import os
import random
import signal
import sys
import time
import types
from functools import lru_cache
from importlib.machinery import ModuleSpec
from sys import setrecursionlimit

from _workshop_errors import facts_of
from _workshop_frames import (
    BOT_FILE,
    Place,
    Tracer,
    is_inside,
    places_in_stack,
    places_in_traceback,
    take_apart,
)
from _workshop_fresh import FreshStart
from _workshop_outline import parts_of
from _workshop_streams import give_numbers, reading, writing

LIBRARY_FILE = "parlour.py"
# A program may read or write this often after its round, which is enough to end by itself.
LATE_CALLS = 20
# Past this, endless recursion would run out of time or memory before it was told as what it is.
MOST_RECURSION = 10_000
EVENTS = sys.monitoring.events
TOOL = sys.monitoring.DEBUGGER_ID


class Stop(BaseException):
    """Ends the program. Catching it is no use, since each later line raises it again."""


def stop_again(*_where: object) -> None:
    raise Stop


def watch(code: types.CodeType, events: int) -> None:
    sys.monitoring.set_local_events(TOOL, code, events)
    for inner in code.co_consts:
        if isinstance(inner, types.CodeType):
            watch(inner, events)


@lru_cache(0)
def sound(stack: object) -> None:
    """Goes as deep as the Stack of stack.ts allows. The cache takes each call through C."""
    if stack.sound():
        sound(stack)


class Library:
    """Lets `import parlour` run a new copy of the library, which is compiled only once."""

    def __init__(self, source: str) -> None:
        self.code = compile(source, LIBRARY_FILE, "exec")

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        return ModuleSpec(name, self, origin=LIBRARY_FILE) if name == "parlour" else None

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: types.ModuleType) -> None:
        exec(self.code, vars(module))


class Clock:
    """A sleep moves the clocks on and does not wait: a round is watched after it is played."""

    def __init__(self) -> None:
        self.slept = 0.0
        time.sleep = self.sleep
        for name in ("time", "monotonic", "perf_counter"):
            setattr(time, name, lambda read=getattr(time, name): read() + self.slept)

    def sleep(self, seconds: float) -> None:
        if not isinstance(seconds, float):
            seconds = operator.index(seconds)
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self.slept += seconds


class Round:
    """One run of a program, through the Pipes of pipes.ts."""

    def __init__(self, pipes: object, tracer: Tracer) -> None:
        self.pipes = pipes
        self.send_line = pipes.send
        self.tracer = tracer if pipes.isTraced() else None
        self.unread: str = pipes.read()
        self.unsent = ""
        self.late_calls = 0
        self.code: types.CodeType | None = None
        self.is_running = False
        self.stopped: dict | None = None
        self.last_line = 1
        sys.stdin = sys.__stdin__ = reading(self.read)
        sys.stdout = sys.__stdout__ = self.stdout = writing(self.write, line_buffering=True)
        sys.stderr = sys.__stderr__ = writing(self.print, write_through=True)
        give_numbers(sys.stdin, sys.stdout, sys.stderr)

    def play(self, code: types.CodeType, names: dict) -> None:
        self.code = code
        sys.monitoring.register_callback(TOOL, EVENTS.PY_RETURN, self.note_last_line)
        sys.monitoring.set_local_events(TOOL, code, EVENTS.PY_RETURN)
        self.is_running = True
        try:
            exec(code, names)
            # A last line needs no line break.
            if not self.stdout.closed:
                self.stdout.flush()
            if self.unsent:
                self.write("\n")
        finally:
            self.is_running = False
            if self.stopped:
                watch(code, EVENTS.NO_EVENTS)

    def note_last_line(self, *_returned: object) -> None:
        self.last_line = sys._getframe(1).f_lineno or 1

    def outcome(self, error: BaseException | None, names: dict) -> dict:
        """The Outcome of pipes.ts. `names` are the program's globals."""
        if self.stopped:
            return self.stopped
        if error is None:
            parts = [] if self.pipes.isClosed() else list(parts_of(self.code))
            return {"frames": self.frames([Place("", self.last_line, names)]), "parts": parts}
        frames = self.frames(places_in_traceback(error.__traceback__))
        if isinstance(error, SystemExit):
            if isinstance(error.code, str):
                self.pipes.print(error.code + "\n")
            return {"frames": frames}
        return {"frames": frames, "error": facts_of(error, LIBRARY_FILE)}

    def frames(self, places: list[Place]) -> list[dict]:
        return self.tracer.frames(places) if self.tracer else []

    def write(self, text: str) -> None:
        *lines, self.unsent = (self.unsent + text).split("\n")
        for line in lines if self.is_running else ():
            frames = None
            if self.tracer and self.pipes.isTraced():
                frames = json.dumps(self.frames(places_in_stack()))
            reply = self.send_line(line, frames)
            if reply is None:
                self.count_late_call()
            else:
                self.unread += reply

    def print(self, text: str) -> None:
        if self.pipes.print(text):
            self.stop("interrupted")

    def read(self) -> str:
        text, self.unread = self.unread, ""
        if not text and self.pipes.isClosed():
            self.count_late_call()
        elif not text:
            self.stop("starved")
        return text

    def count_late_call(self) -> None:
        self.late_calls += 1
        if self.late_calls > LATE_CALLS:
            self.stop("closed")

    def stop(self, why: str) -> None:
        if not self.is_running:
            return
        if not self.stopped:
            # The alarm may ring again while the frames are read.
            self.is_running = False
            try:
                places = places_in_stack()
                line = places[-1].line if places else None
                self.stopped = {"why": why, "line": line, "frames": self.frames(places)}
                self.stopped["isInLibrary"] = is_inside(LIBRARY_FILE)
                watch(self.code, EVENTS.LINE | EVENTS.JUMP)
            finally:
                self.is_running = True
        raise Stop


class Host:
    def __init__(self, library: str, limits: str, alarm: int, spare_bytes: int, stack: object) -> None:
        self.stack = stack
        sound(stack)
        self.tracer = Tracer(**json.loads(limits))
        self.alarm = alarm
        self.spare_bytes = spare_bytes
        self.source: str | None = None
        Clock()
        sys.setrecursionlimit = lambda limit: setrecursionlimit(min(limit, MOST_RECURSION))
        sys.meta_path.insert(0, Library(library))
        sys.argv = [BOT_FILE]
        sys.monitoring.use_tool_id(TOOL, "workshop")
        for event in (EVENTS.LINE, EVENTS.JUMP):
            sys.monitoring.register_callback(TOOL, event, stop_again)
        self.fresh = FreshStart()

    def run(self, pipes: object, source: str, seed: str) -> str:
        """Plays a round, and gives its outcome as JSON."""
        program = sys.modules["__main__"] = types.ModuleType("__main__")
        program.__file__ = BOT_FILE
        names = vars(program)
        round = Round(pipes, self.tracer)
        signal.signal(self.alarm, lambda *_: round.stop("interrupted"))
        os._exit = lambda _status: round.stop("closed")
        random.seed(seed)
        spare = bytes(self.spare_bytes)
        lines = [line + "\n" for line in source.rstrip().split("\n")]
        error = None
        try:
            linecache.cache[BOT_FILE] = (len(source), None, lines, BOT_FILE)
            # Compiling prints its warnings, which each traced run should show.
            if source != self.source or round.tracer:
                self.code = compile(source, BOT_FILE, "exec", dont_inherit=True)
                self.source = source
            self.stack.limit()
            round.play(self.code, names)
        except BaseException as caught:
            error = caught
        del spare
        self.stack.release()
        self.fresh.restore()
        outcome = round.outcome(error, names)
        take_apart(error)
        # Its functions refer to its globals, so its data would wait for the collector.
        names.clear()
        return json.dumps(outcome)
