"""Arguments: the copy's folder, the file to run, the memory limit in bytes, then the libraries that the work names."""

from __future__ import annotations

import contextlib
import importlib
import os
import sys
import warnings

from .console import open_console, skip_waiting
from .guards import Watchdog, refuse_harm
from .luck import Luck
from .program import Program
from .recorder import Recorder
from .window import Window


def serve(folder: str, entry: str, most_bytes: str, *libraries: str) -> None:
    recorder = Recorder(os.path.realpath(folder))
    window = Window(recorder)
    luck = Luck(recorder)
    # These load before the student's folder is on the path, so a file named like a library can't get in their way.
    # One that is missing is left for the student's own import to report.
    with contextlib.suppress(ImportError):
        if "turtle" in libraries:
            window.load_turtle()
        if "subprocess" in libraries:
            importlib.import_module("subprocess")
        if "numpy" in libraries:
            luck.replace_numpy()
    luck.replace_random()
    skip_waiting(recorder)
    warnings.simplefilter("ignore")
    sys.dont_write_bytecode = True
    program = Program(recorder, entry)
    watchdog = Watchdog(recorder, int(most_bytes))
    refuse_harm(recorder)

    while True:
        seed, most_entries, most_characters, most_milliseconds, wants_drawing = map(int, recorder.receive().split()[1:])
        recorder.start_game(most_entries, most_characters, wants_drawing=bool(wants_drawing))
        luck.start_game(seed)
        window.start_game()
        open_console(recorder)
        watchdog.start_game(most_milliseconds / 1000)
        ending = program.run()
        watchdog.end_game()
        recorder.report("ending", ending)


serve(*sys.argv[1:])
