"""The runner under the machine's own Python, in a process of its own.

Arguments: the copy's folder, the file to run, the limits on memory and on writing in MB, the seconds that a game may
take, and `numpy` if the work names it.
"""

from __future__ import annotations

import faulthandler
import os
import sys
from os import _exit as leave

from .runner import Runner

MEGABYTE = 2**20

# The checker's pipes move out of the way, so that nothing the student prints can pass for a message.
requests = os.fdopen(os.dup(0), encoding="utf-8")
replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
for descriptor in (0, 1):
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)


def receive() -> str:
    return (requests.readline() or leave(0)).rstrip("\n")


def exchange(message: str) -> str:
    print(message, file=replies, flush=True)
    return receive()


def limit(most_bytes: int, most_bytes_written: int) -> None:
    if sys.platform == "win32":
        return
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes_written, most_bytes_written))
    if sys.platform != "darwin":
        resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))


def serve(folder: str, entry: str, megabytes: str, megabytes_written: str, seconds: str, *libraries: str) -> None:
    runner = Runner(folder, exchange)
    limit(int(megabytes) * MEGABYTE, int(megabytes_written) * MEGABYTE)
    runner.load(entry, int(megabytes_written) * MEGABYTE, uses_numpy="numpy" in libraries)
    request = receive()
    while True:
        # This watchdog is written in C, so it ends even `9**9**9`, and even if the checker has been killed.
        faulthandler.dump_traceback_later(int(seconds), exit=True, file=2)
        ending = runner.play(request)
        faulthandler.cancel_dump_traceback_later()
        request = exchange(ending)


serve(*sys.argv[1:])
