"""Ends a game that goes round and round. Turns are counted and not timed, so it stops alike on every machine."""

from __future__ import annotations

import sys
from types import CodeType, FrameType

from .recorder import Recorder

# About what built-in Python gets through in that time.
TURNS_A_MILLISECOND = 1000
TOOL = 3


class LoopCounter:
    """Python before 3.12 can't count them cheaply. There a game is stopped by the clock, from outside."""

    def __init__(self, recorder: Recorder) -> None:
        self.turns_left = 0
        self._recorder = recorder
        if sys.version_info < (3, 12):
            return
        monitoring, folder = sys.monitoring, recorder.folder

        def on_jump(code: CodeType, source: int, target: int) -> object:
            if target > source or not code.co_filename.startswith(folder):
                return monitoring.DISABLE
            return self._count_turn()

        monitoring.use_tool_id(TOOL, "homeroom")
        monitoring.register_callback(TOOL, monitoring.events.JUMP, on_jump)
        monitoring.set_events(TOOL, monitoring.events.JUMP)

    def start_game(self, most_milliseconds: int, *, is_edited: bool) -> None:
        self.turns_left = most_milliseconds * TURNS_A_MILLISECOND
        # Edits often loop for ever, so for them it is worth slowing an older Python down to count its lines.
        if is_edited and sys.version_info < (3, 12):
            sys.settrace(self._on_line)  # pyright: ignore[reportArgumentType]

    def _on_line(self, frame: FrameType, _event: str, _argument: object) -> object:
        if not frame.f_globals.get("__file__", "").startswith(self._recorder.folder):
            return None
        self._count_turn()
        return self._on_line

    def _count_turn(self) -> None:
        self.turns_left -= 1
        if self.turns_left < 0:
            self._recorder.stop("spun")
