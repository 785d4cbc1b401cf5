"""What the game in play has printed, drawn and asked, and the line to the checker."""

from __future__ import annotations

import json
import os
import sys
from types import FrameType
from typing import Callable, NoReturn

from .clock import Clock

DEEPEST_SITE = 4
# Past this, the rest of a game's paints, pauses and steps are left out, and it goes on.
MOST_MENTIONS = 50_000
# A person takes a while to answer, and programs that seed from the clock count on it.
SECONDS_TO_ANSWER = 2

# Sends a message to the checker, and gives its reply.
Exchange = Callable[[str], str]


class GameStopped(BaseException):
    """Unwinds the student's program. The reason is in `Recorder.ending`."""


class Recorder:
    def __init__(self, folder: str, exchange: Exchange, clock: Clock) -> None:
        self.folder = folder + os.sep
        self.outermost: FrameType | None = None
        # For a file whose lines an edit has moved, the number that each had before.
        self.renumbered: dict[str, list[str]] = {}
        self.now = clock.now
        self._clock = clock
        self._exchange = exchange
        self.start_game(0, 0, is_painting=False)

    def start_game(self, most_entries: int, most_characters: int, *, is_painting: bool) -> None:
        self.ending: dict[str, object] | None = None
        self.is_painting = is_painting
        # How many lines, draws and questions there have been.
        self.activity = 0
        self._most_entries = most_entries
        self._characters_left = most_characters
        self._mentions_left = MOST_MENTIONS
        self._entries: list[tuple[object, ...]] = []
        self._line = ""
        self._line_site = ""

    def report(self, **news: object) -> str:
        """What has happened since the last report, with a question or the ending."""
        self._end_line()
        entries, self._entries = self._entries, []
        return json.dumps({"entries": entries, **news})

    def site(self) -> str:
        """The student's lines that are running, innermost first. Recursion adds none."""
        lines: list[str] = []
        frame: FrameType | None = sys._getframe(1)  # pyright: ignore[reportPrivateUsage]
        while frame and frame is not self.outermost and len(lines) < DEEPEST_SITE:
            # Reading a frame's code would wake the audit hook, which more than doubles the time of a game.
            file = frame.f_globals.get("__file__")
            if file and file.startswith(self.folder):
                number = self.renumbered[file][frame.f_lineno] if file in self.renumbered else frame.f_lineno
                line = f"{file[len(self.folder) :]}:{number}"
                if line not in lines:
                    lines.append(line)
            frame = frame.f_back
        return "|".join(lines)

    def write(self, text: str) -> None:
        self._characters_left -= len(text)
        if self._characters_left < 0 or self.ending:
            self.stop("flooded")
        if not self._line:
            self._line_site = self.site()
        self._line += text
        if "\n" in text:
            self._add()

    def show(self, text: str) -> None:
        """Text that goes to a window and not to the console."""
        self._characters_left -= len(text)
        if self._characters_left < 0:
            self.stop("flooded")
        self._add("window", self.site(), text)

    def draw(self, size: int, least: int | None) -> float:
        """`size` is how many values it could give, or 0 for any fraction. `least` is the lowest, if it is a number."""
        self._add()
        return float(self._request("luck", draw={"site": self.site(), "size": size, "least": least}))

    def paint(self, change: dict[str, object]) -> None:
        self.mention("paint", change)

    def wait(self, seconds: float) -> None:
        self._clock.wait(seconds)
        if self.is_painting and not self.ending:
            # A line that is typed out letter by letter is judged whole, so its pauses come before it.
            self.mention("pause", round(seconds * 1000), len(self._line))

    def mention(self, *happening: object) -> None:
        """For what is only shown, and never judged."""
        self._mentions_left -= 1
        if self._mentions_left >= 0:
            self._entries.append(happening)

    def note(self, what: str) -> None:
        self._add("note", self.site(), what)

    def ask(self, reader: str, keys: list[str] | None = None) -> str:
        sys.stdout.flush()
        self._add()
        answer = self._request("answer", ask={"site": self.site(), "reader": reader, "keys": keys})
        self._clock.wait(SECONDS_TO_ANSWER)
        return answer

    def stop(self, kind: str, **details: object) -> NoReturn:
        """Ends the game, even through a bare `except:`, by raising again on the student's next line."""
        self.ending = self.ending or {"kind": kind, "site": self.site(), **details}

        def raise_again(frame: FrameType, event: str, _argument: object) -> None:
            if event == "line" and frame.f_code.co_filename.startswith(self.folder):
                raise GameStopped

        sys.settrace(lambda _frame, _event, _argument: None)
        frame: FrameType | None = sys._getframe(1)  # pyright: ignore[reportPrivateUsage]
        while frame:
            if frame.f_code.co_filename.startswith(self.folder):
                frame.f_trace = raise_again
            frame = frame.f_back
        raise GameStopped

    def _request(self, wanted: str, **news: object) -> str:
        kind, _, reply = self._exchange(self.report(**news)).partition(" ")
        if kind != wanted:
            self.stop("stopped")
        return reply

    def _end_line(self) -> None:
        if self._line:
            self._entries.append(("text", self._line_site, self._line))
            self._line = ""

    def _add(self, *entry: object) -> None:
        self.activity += 1
        if self.activity > self._most_entries or self.ending:
            self.stop("flooded")
        self._end_line()
        if entry:
            self._entries.append(entry)
