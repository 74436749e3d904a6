"""stdin, stdout and stderr: Python's own text streams, over functions in place of files."""

import io
import os
from collections.abc import Callable
from os import read, write


class Source(io.RawIOBase):
    def __init__(self, fetch: Callable[[], str]) -> None:
        self.fetch = fetch
        self.unread = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:
        unread = self.unread or self.fetch().encode()
        count = min(len(buffer), len(unread))
        buffer[:count], self.unread = unread[:count], unread[count:]
        return count


class Sink(io.RawIOBase):
    def __init__(self, take: Callable[[str], None]) -> None:
        self.take = take

    def writable(self) -> bool:
        return True

    def write(self, data: bytes) -> int:
        self.take(str(data, "utf-8", "replace"))
        return len(data)


def reading(fetch: Callable[[], str]) -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BufferedReader(Source(fetch)), "utf-8")


def writing(take: Callable[[str], None], **buffering: bool) -> io.TextIOWrapper:
    return io.TextIOWrapper(Sink(take), "utf-8", "backslashreplace", **buffering)


def give_numbers(stdin: io.TextIOWrapper, stdout: io.TextIOWrapper, stderr: io.TextIOWrapper) -> None:
    """Lets os.read and os.write reach them, as files 0, 1 and 2."""
    sinks = {1: stdout.buffer, 2: stderr.buffer}
    os.read = lambda file, most: stdin.buffer.raw.read(most) if file == 0 else read(file, most)
    os.write = lambda file, data: sinks[file].write(data) if file in sinks else write(file, data)
