"""Stops a program that reaches beyond its own folder, and says what it tried.

Code that sets out to get past this can. Built-in Python then finds nothing there, but the machine's own does.
"""

from __future__ import annotations

import _thread
import os
import re
import subprocess
import sys
import threading

from .folder import Folder
from .recorder import Recorder

WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
# For each event, how many of its first arguments are paths that it changes.
CHANGES_FILES = {
    **dict.fromkeys(("os.remove", "os.rmdir", "os.mkdir", "os.chmod", "os.chown", "os.truncate", "os.utime"), 1),
    **dict.fromkeys(("shutil.rmtree", "sqlite3.connect"), 1),
    **dict.fromkeys(("os.rename", "os.link", "os.symlink", "shutil.move"), 2),
}
READS_FILES = ("open", "os.listdir", "os.scandir")
FORBIDDEN = {
    **dict.fromkeys(
        ("subprocess.Popen", "os.system", "os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn"),
        "start another program",
    ),
    **dict.fromkeys(("os.startfile", "_winapi.CreateProcess", "webbrowser.open"), "start another program"),
    **dict.fromkeys(("os.kill", "os.killpg"), "stop another program"),
    **dict.fromkeys(("socket.__new__", "socket.getaddrinfo", "socket.gethostbyname"), "use the network"),
    **dict.fromkeys(
        ("ctypes.dlsym", "winreg.OpenKey", "winreg.CreateKey", "winreg.SetValue", "winreg.DeleteKey"), "call the system"
    ),
}
HARMLESS_COMMAND = re.compile(r"(cmd /c )?((cls|clear|pause|color|title|chcp|mode)\b[^&|;<>]*)?", re.IGNORECASE)
# The ways from built-in Python to the JavaScript around it.
JAVASCRIPT = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core")
RUN_SIDE_BY_SIDE = ("asyncio", "multiprocessing")
HARMLESS_FILES = (os.devnull, "/dev/urandom")


def refuse_harm(recorder: Recorder, folder: Folder, libraries: list[str]) -> None:
    """`libraries` are the folders that Python loads its own modules from."""
    readable = tuple(os.path.join(os.path.realpath(path), "") for path in (recorder.folder, *libraries))

    def check_path(path: object, *, changes: bool) -> None:
        if not isinstance(path, (str, bytes, os.PathLike)):
            return
        name = os.fsdecode(path)  # pyright: ignore[reportUnknownArgumentType]
        if name in HARMLESS_FILES:
            return
        if not os.path.join(os.path.realpath(name), "").startswith(recorder.folder if changes else readable):
            recorder.stop("refused", what=f"{'change' if changes else 'read'} {name}, which is outside its own folder")
        if changes:
            folder.before_change()

    def audit(event: str, arguments: tuple[object, ...]) -> None:
        if event not in watched or folder.is_tidying:
            return
        if event in FORBIDDEN:
            recorder.stop("refused", what=FORBIDDEN[event])
        if event == "import":
            module = str(arguments[0]).partition(".")[0]
            if module in JAVASCRIPT:
                recorder.stop("refused", what=f"reach the app around it, with the module {module}")
            if module in RUN_SIDE_BY_SIDE:
                start_thread()
            return
        is_writing = event == "open" and isinstance(arguments[2], int) and arguments[2] & WRITING != 0
        for path in arguments[: CHANGES_FILES.get(event, 1)]:
            check_path(path, changes=is_writing or event in CHANGES_FILES)

    def run(command: str | list[str], *_arguments: object, **_options: object) -> int:
        """Clearing the screen and the like do nothing."""
        text = command if isinstance(command, str) else " ".join(command)
        if not all(HARMLESS_COMMAND.fullmatch(part.strip()) for part in text.split("||")):
            recorder.stop("refused", what=f"run the command {text}")
        return 0

    def start_thread(*_arguments: object, **_options: object) -> None:
        """Threads take turns as they please, so the same luck wouldn't give the same game."""
        recorder.stop("unsupported", what="uses threads")

    watched = {"import", *READS_FILES, *CHANGES_FILES, *FORBIDDEN}
    for name in [name for name in sys.modules if name.partition(".")[0] in JAVASCRIPT + RUN_SIDE_BY_SIDE]:
        del sys.modules[name]
    os.__dict__.update(system=run)
    subprocess.__dict__.update(run=run, call=run, check_call=run)
    _thread.__dict__.update(start_new_thread=start_thread)
    threading.Thread.start = start_thread
    sys.addaudithook(audit)
