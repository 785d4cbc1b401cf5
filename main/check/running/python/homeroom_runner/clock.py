"""One clock behind all of Python's. Sleeping moves it on, and takes no time."""

from __future__ import annotations

import datetime
import time
from typing import Callable

# Any moment will do, so long as every game has the same one.
START = 1_800_000_000.0
# Each look takes a moment, so a loop that waits for the clock ends too.
SECONDS_A_LOOK = 0.01


class Clock:
    def __init__(self) -> None:
        self.start_game()

    def start_game(self) -> None:
        self._seconds = 0.0

    def wait(self, seconds: float) -> None:
        self._seconds += seconds

    def now(self) -> float:
        return self._seconds

    def replace_time(self, sleep: Callable[[float], None]) -> None:
        def look() -> float:
            self._seconds += SECONDS_A_LOOK
            return START + self._seconds

        def by_default_now(convert: Callable[[float], object]) -> Callable[[float | None], object]:
            return lambda seconds=None: convert(look() if seconds is None else seconds)

        class Moment(datetime.datetime):
            @classmethod
            def now(cls, tz: datetime.tzinfo | None = None) -> Moment:
                return cls.fromtimestamp(look(), tz)

        for name in ("time", "monotonic", "perf_counter", "process_time", "thread_time"):
            time.__dict__.update({name: look, f"{name}_ns": lambda: int(look() * 1e9)})
        for name in ("localtime", "gmtime", "ctime"):
            setattr(time, name, by_default_now(getattr(time, name)))
        real_format = time.strftime

        def format_time(pattern: str, moment: time.struct_time | None = None) -> str:
            return real_format(pattern, moment or time.localtime())

        time.__dict__.update(sleep=sleep, strftime=format_time)
        datetime.__dict__.update(datetime=Moment)
