"""Stand-ins for the keyboard and the screen."""

from __future__ import annotations

import builtins
import io
import os
import sys

from .recorder import Recorder

TERMINAL_SIZE = os.terminal_size((80, 24))


class ScreenBytes(io.RawIOBase):
    """For programs that wrap `sys.stdout.buffer` to choose their own encoding."""

    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder

    def writable(self) -> bool:
        return True

    def write(self, data: bytes) -> int:  # pyright: ignore[reportIncompatibleMethodOverride]
        if not self._recorder.ending:
            self._recorder.write(bytes(data).decode("utf-8", "replace"))
        return len(data)


class Console(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self.buffer = ScreenBytes(recorder)

    def write(self, text: str) -> int:
        self._recorder.write(text)
        return len(text)

    def readline(self, _size: int = -1) -> str:  # pyright: ignore[reportIncompatibleMethodOverride]
        return self._recorder.ask("line") + "\n"

    def reconfigure(self, **_settings: object) -> None:
        pass


def open_console(recorder: Recorder) -> None:
    """Done for each game, since the last one may have closed or replaced these."""

    def ask(prompt: object = "") -> str:
        sys.stdout.write(str(prompt))
        return recorder.ask("line")

    def terminal_size(_descriptor: int = 1) -> os.terminal_size:
        return TERMINAL_SIZE

    sys.stdin = sys.stdout = sys.stderr = Console(recorder)
    builtins.__dict__.update(input=ask)
    os.__dict__.update(get_terminal_size=terminal_size, _exit=sys.exit)
