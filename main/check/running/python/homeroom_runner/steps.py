"""Tells of each of the student's lines as it runs, for finding a cause and for stepping through a game."""

from __future__ import annotations

import reprlib
import sys
from types import FrameType
from typing import Callable

from .recorder import Recorder

SHOWN_KINDS = (int, float, str, list, tuple, dict, set, type(None))
MOST_VARIABLES = 40

Tracer = Callable[[FrameType, str, object], object]


def variables_in(frame: FrameType) -> dict[str, str]:
    """A function's own come first, then those of its object, then the file's."""
    own: dict[str, object] = dict(frame.f_locals)
    fields: dict[str, object] = getattr(own.get("self"), "__dict__", {})
    named = [*own.items(), *((f"self.{name}", value) for name, value in fields.items()), *frame.f_globals.items()]
    shown: dict[str, str] = {}
    for name, value in named:
        is_shown = issubclass(type(value), SHOWN_KINDS) and name[0].isalpha() and name not in shown
        if is_shown and len(shown) < MOST_VARIABLES:
            shown[name] = reprlib.repr(value)
    return shown


def follow_lines(recorder: Recorder, *, with_variables: bool) -> None:
    """It lasts until the game ends."""

    def on_event(frame: FrameType, event: str, _argument: object) -> Tracer | None:
        file = frame.f_globals.get("__file__")
        if not file or not file.startswith(recorder.folder):
            return None
        if event == "line" and not recorder.ending:
            site = f"{file[len(recorder.folder) :]}:{frame.f_lineno}"
            recorder.mention("line", site, *([variables_in(frame)] if with_variables else []))
        return on_event

    sys.settrace(on_event)  # pyright: ignore[reportArgumentType]
