"""The runner under built-in Python. All that is loaded here is in the snapshot that each student starts from."""

from __future__ import annotations

import importlib
from typing import Callable

from .recorder import Exchange
from .runner import Runner

FOLDER = "/work"
# Compiling one of these would take longer than a whole check.
OFTEN_IMPORTED = (
    "abc collections copy dataclasses decimal enum fractions functools getpass itertools logging math"
    " pathlib platform shutil statistics string textwrap typing"
)

for name in OFTEN_IMPORTED.split():
    importlib.import_module(name)

exchanges: list[Exchange] = []
runner = Runner(FOLDER, lambda message: exchanges[0](message))


def start(entry: str, most_bytes_written: int, exchange: Exchange) -> Callable[[str], str]:
    exchanges.append(exchange)
    runner.load(entry, most_bytes_written)
    return runner.play
