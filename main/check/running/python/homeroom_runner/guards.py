"""Stops accidents and pranks. It is no sandbox: code that sets out to get past it can."""

from __future__ import annotations

import _thread
import importlib
import os
import re
import signal
import sys
import time
from os import _exit as leave
from time import sleep
from typing import Callable

from .recorder import Recorder

WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
# For each event, how many of its first arguments are paths that it changes.
CHANGES_FILES = {
    **dict.fromkeys(("os.remove", "os.rmdir", "os.mkdir", "os.chmod", "os.chown", "os.truncate", "os.utime"), 1),
    **dict.fromkeys(("shutil.rmtree", "sqlite3.connect"), 1),
    **dict.fromkeys(("os.rename", "os.link", "os.symlink", "shutil.move"), 2),
}
FORBIDDEN = {
    **dict.fromkeys(
        ("subprocess.Popen", "os.system", "os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn"),
        "start another program",
    ),
    **dict.fromkeys(("os.startfile", "_winapi.CreateProcess", "webbrowser.open"), "start another program"),
    **dict.fromkeys(("os.kill", "os.killpg"), "stop another program"),
    **dict.fromkeys(("socket.__new__", "socket.getaddrinfo", "socket.gethostbyname"), "use the network"),
    **dict.fromkeys(("ctypes.dlsym", "winreg.CreateKey", "winreg.SetValue", "winreg.DeleteKey"), "call the system"),
}
HARMLESS_COMMAND = re.compile(r"(cmd /c )?((cls|clear|pause|color|title|chcp|mode)\b[^&|;<>]*)?", re.IGNORECASE)
# With no game finished in this long, the checker has gone.
ORPHANED_SECONDS = 120


def refuse_harm(recorder: Recorder) -> None:
    def check_path(path: object) -> None:
        if not isinstance(path, (str, bytes, os.PathLike)):
            return
        name = os.fsdecode(path)  # pyright: ignore[reportUnknownArgumentType]
        if name != os.devnull and not os.path.realpath(name).startswith(recorder.folder):
            recorder.stop("refused", what=f"change {name}, which is outside its own folder")

    def audit(event: str, arguments: tuple[object, ...]) -> None:
        if event not in watched:
            return
        if event in FORBIDDEN:
            recorder.stop("refused", what=FORBIDDEN[event])
        if event != "open" or (isinstance(arguments[2], int) and arguments[2] & WRITING):
            for path in arguments[: CHANGES_FILES.get(event, 1)]:
                check_path(path)

    def run(command: str | list[str], *_arguments: object, **_options: object) -> int:
        """Clearing the screen and the like do nothing."""
        text = command if isinstance(command, str) else " ".join(command)
        if not all(HARMLESS_COMMAND.fullmatch(part.strip()) for part in text.split("||")):
            recorder.stop("refused", what=f"run the command {text}")
        return 0

    watched = {"open", *CHANGES_FILES, *FORBIDDEN}
    os.__dict__.update(system=run)
    if "subprocess" in sys.modules:
        vars(sys.modules["subprocess"]).update(run=run, call=run, check_call=run)
    sys.addaudithook(audit)


def limit_memory(most_bytes: int) -> Callable[[], bool]:
    """Gives a test of whether the limit is passed, for the systems that don't enforce it themselves."""
    if sys.platform == "win32":
        ctypes = importlib.import_module("ctypes")
        # PROCESS_MEMORY_COUNTERS: two 32-bit fields, then sizes, of which the peak working set is the first.
        counters = (ctypes.c_size_t * 10)()
        read, this_process = ctypes.windll.psapi.GetProcessMemoryInfo, ctypes.c_void_p(-1)
        peak = 8 // ctypes.sizeof(ctypes.c_size_t)
        return lambda: bool(read(this_process, counters, ctypes.sizeof(counters))) and counters[peak] > most_bytes

    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))
    if sys.platform == "darwin":
        return lambda: resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > most_bytes
    resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))
    return lambda: False


class Watchdog:
    """Ends a game that passes its limit of processor time or of memory."""

    def __init__(self, recorder: Recorder, most_bytes: int) -> None:
        self._is_too_big = limit_memory(most_bytes)
        self._deadline: float | None = None
        self._last_heard = time.monotonic()

        def interrupt(_signal: int, _frame: object) -> None:
            if self._deadline is not None:
                recorder.stop("memory" if self._is_too_big() else "spun")

        signal.signal(signal.SIGINT, interrupt)
        _thread.start_new_thread(self._watch, ())

    def start_game(self, most_seconds: float) -> None:
        self._last_heard = time.monotonic()
        self._deadline = time.process_time() + most_seconds

    def end_game(self) -> None:
        self._deadline = None

    def _watch(self) -> None:
        while time.monotonic() - self._last_heard < ORPHANED_SECONDS:
            sleep(0.05)
            deadline = self._deadline
            if deadline is not None and (time.process_time() > deadline or self._is_too_big()):
                _thread.interrupt_main()
        leave(1)
