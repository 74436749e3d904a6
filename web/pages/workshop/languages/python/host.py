"""Plays a student's program as `python3 bot.py` would, with a terminal for its pipes."""

import io
import json
import linecache
import operator
import random
import signal
import sys
import time
import types
from collections import deque
from importlib.machinery import ModuleSpec

from _workshop_errors import facts_of
from _workshop_fresh import FreshStart
from _workshop_frames import BOT_FILE, frames_of, places_in_stack, places_in_traceback

LIBRARY_FILE = "parlour.py"
# A program may read or write this often at the end of its pipes, which is enough to end by itself.
LATE_CALLS = 20
EVENTS = sys.monitoring.events
TOOL = sys.monitoring.DEBUGGER_ID


class Stop(BaseException):
    """Ends the program. Catching it is no use, since each later line raises it again."""


class Stream(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, host: "Host") -> None:
        self.host = host

    def reconfigure(self, **_settings: object) -> None:
        pass


class Stdin(Stream):
    def readable(self) -> bool:
        return True

    def readline(self, _size: int = -1) -> str:
        unread = self.host.unread
        return unread.popleft() if unread else self.host.read_nothing()

    def read(self, _size: int = -1) -> str:
        return "".join(self)


class Stderr(Stream):
    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self.take(text)
        return len(text)

    def take(self, text: str) -> None:
        if self.host.pipes.print(text):
            self.host.stop("interrupted")


class Stdout(Stderr):
    unsent = ""

    def take(self, text: str) -> None:
        *lines, self.unsent = (self.unsent + text).split("\n")
        for line in lines:
            self.host.send(line)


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
    """A sleep moves the clocks on and does not wait, since nobody watches a round as it is played."""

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


def with_inner_code(code: types.CodeType) -> list[types.CodeType]:
    inner = (each for each in code.co_consts if isinstance(each, types.CodeType))
    return [code, *(deeper for each in inner for deeper in with_inner_code(each))]


class Host:
    def __init__(self, library: str, limits: str, alarm: int) -> None:
        self.limits = types.SimpleNamespace(**json.loads(limits))
        self.alarm = alarm
        self.source: str | None = None
        self.is_running = False
        self.clock = Clock()
        sys.meta_path.insert(0, Library(library))
        sys.argv = [BOT_FILE]
        sys.monitoring.use_tool_id(TOOL, "workshop")
        for event in (EVENTS.LINE, EVENTS.JUMP):
            sys.monitoring.register_callback(TOOL, event, self.stop_again)
        self.fresh = FreshStart()

    def run(self, pipes: object, source: str, seed: str) -> str:
        """Plays a round through the Pipes of pipes.ts, and gives its Outcome as JSON."""
        self.pipes = pipes
        self.send_line = pipes.send
        self.is_traced = pipes.isTraced()
        self.unread = deque(self.pipes.read().splitlines(True))
        self.late_calls = 0
        self.stopped: dict | None = None
        self.clock.slept = 0.0
        program = sys.modules["__main__"] = types.ModuleType("__main__")
        program.__file__ = BOT_FILE
        sys.stdin = sys.__stdin__ = Stdin(self)
        sys.stdout = sys.__stdout__ = stdout = Stdout(self)
        sys.stderr = sys.__stderr__ = Stderr(self)
        signal.signal(self.alarm, self.on_alarm)
        random.seed(seed)

        error = self.execute(source, vars(program))
        self.fresh.restore()
        outcome = self.stopped or self.outcome_of(error, source, vars(program))
        if stdout.unsent and not self.stopped:
            self.send_line(stdout.unsent, json.dumps(outcome["frames"]))
        if self.stopped:
            self.watch_lines(EVENTS.NO_EVENTS)
        # Its functions refer to its globals, so they would wait for the collector.
        vars(program).clear()
        return json.dumps(outcome)

    def execute(self, source: str, names: dict) -> BaseException | None:
        try:
            linecache.cache[BOT_FILE] = (len(source), None, source.splitlines(True), BOT_FILE)
            if source != self.source:
                self.code = compile(source, BOT_FILE, "exec", dont_inherit=True)
                self.source = source
            self.is_running = True
            exec(self.code, names)
        except BaseException as error:
            self.is_running = False
            return error
        self.is_running = False
        return None

    def outcome_of(self, error: BaseException | None, source: str, names: dict) -> dict:
        if error is None:
            last_line = source.rstrip().count("\n") + 1
            return {"frames": self.frames([("", last_line, names)])}
        places = places_in_traceback(error.__traceback__)
        if not isinstance(error, SystemExit):
            return {"frames": self.frames(places), "error": facts_of(error, LIBRARY_FILE)}
        if isinstance(error.code, str):
            self.pipes.print(error.code + "\n")
        return {"frames": self.frames(places)}

    def frames(self, places: list) -> list[dict]:
        return frames_of(places, self.limits) if self.is_traced else []

    def send(self, line: str) -> None:
        frames = None
        if self.is_traced and self.pipes.isTraced():
            frames = json.dumps(self.frames(places_in_stack()))
        reply = self.send_line(line, frames)
        if reply is None:
            self.count_late_call()
        elif reply:
            self.unread += reply.splitlines(True)

    def read_nothing(self) -> str:
        if self.pipes.isClosed():
            self.count_late_call()
        else:
            self.stop("starved")
        return ""

    def count_late_call(self) -> None:
        self.late_calls += 1
        if self.late_calls > LATE_CALLS:
            self.stop("closed")

    def on_alarm(self, _signal: int, _frame: types.FrameType) -> None:
        self.stop("interrupted")

    def stop(self, why: str) -> None:
        if not self.is_running:
            return
        if not self.stopped:
            # The alarm goes on ringing while the frames are read.
            self.is_running = False
            try:
                places = places_in_stack()
                line = places[-1][1] if places else None
                self.stopped = {"why": why, "line": line, "frames": self.frames(places)}
                self.watch_lines(EVENTS.LINE | EVENTS.JUMP)
            finally:
                self.is_running = True
        raise Stop

    def stop_again(self, *_where: object) -> None:
        raise Stop

    def watch_lines(self, events: int) -> None:
        for code in with_inner_code(self.code):
            sys.monitoring.set_local_events(TOOL, code, events)
