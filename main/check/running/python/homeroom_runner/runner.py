"""Plays one student's program, game after game. Built-in Python and the machine's own both use it."""

from __future__ import annotations

import contextlib
import os
import sys
import warnings

from . import colours, turtle
from .clock import Clock
from .console import open_console
from .folder import Folder
from .guards import refuse_harm
from .loops import LoopCounter
from .luck import Luck
from .program import Program
from .recorder import Exchange, Recorder
from .steps import follow_lines

VARIABLES = 2


class Runner:
    def __init__(self, folder: str, exchange: Exchange) -> None:
        """It does all that is the same for every student, so that built-in Python can do so once."""
        self._clock = Clock()
        self._recorder = Recorder(os.path.realpath(folder), exchange, self._clock)
        self._luck = Luck(self._recorder)
        self._reset_turtle = turtle.install(self._recorder)
        colours.install()
        warnings.simplefilter("ignore")
        sys.dont_write_bytecode = True

    def load(self, entry: str, most_bytes_written: int, *, uses_numpy: bool = False) -> None:
        recorder = self._recorder
        self._luck.replace_random()
        # One that is missing is left for the student's own import to report.
        with contextlib.suppress(ImportError):
            if uses_numpy:
                self._luck.replace_numpy()
        self._clock.replace_time(recorder.wait)
        self._loops = LoopCounter(recorder)
        self._folder = Folder(recorder, most_bytes_written)
        self._program = Program(recorder, entry)
        refuse_harm(recorder, self._folder, sys.path)

    def play(self, request: str) -> str:
        words, *copy = request.split("\x1f")
        most_entries, most_characters, most_milliseconds, is_painting, follows = map(int, words.split()[1:])
        self._recorder.start_game(most_entries, most_characters, is_painting=bool(is_painting))
        self._program.use_copy(*copy[1:])
        self._folder.start_game()
        self._clock.start_game()
        self._luck.start_game()
        self._loops.start_game(most_milliseconds, is_edited=bool(copy))
        self._reset_turtle()
        open_console(self._recorder)
        if follows:
            follow_lines(self._recorder, with_variables=follows == VARIABLES)
        return self._recorder.report(ending=self._program.run())
