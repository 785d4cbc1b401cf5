"""Turns what is drawn into changes for the viewer. There is no painter in a game that nobody sees."""

from __future__ import annotations

from typing import Dict, Iterable, cast

from .game import game
from .vector import Point

Figure = Dict[str, object]
FARTHEST = 1e9


def rounded(pixels: float) -> float:
    """JSON has no NaN or infinity. Adding 0.0 turns -0.0 into 0.0."""
    if -FARTHEST < pixels < FARTHEST:
        return round(float(pixels), 1) + 0.0
    return FARTHEST if pixels > 0 else -FARTHEST if pixels < 0 else 0.0


def figure(kind: str, pixels: Iterable[Point], **details: str) -> Figure:
    points = [rounded(part) for point in pixels for part in point]
    blank = {"fill": "", "outline": "", "width": "1", "text": "", "anchor": "", "size": ""}
    return {"kind": kind, "points": points, **blank, **details}


def points_of(shown: Figure) -> list[Point]:
    points = cast("list[float]", shown["points"])
    return list(zip(points[::2], points[1::2]))


class Painter:
    def __init__(self) -> None:
        self.shown: dict[str, Figure] = {}
        self._changes: dict[str, Figure | None] = {}
        self._last_id = 0

    def add(self, new: Figure) -> str:
        self._last_id += 1
        key = str(self._last_id)
        self.shown[key] = self._changes[key] = new
        return key

    def replace(self, key: str, new: Figure) -> None:
        """What has been wiped away stays away."""
        if self.shown.get(key, new) != new:
            self.shown[key] = self._changes[key] = new

    def remove(self, keys: Iterable[str]) -> None:
        for key in keys:
            if self.shown.pop(key, None):
                self._changes[key] = None

    def send(self, milliseconds: int = 0) -> None:
        if self._changes:
            changes, self._changes = self._changes, {}
            game.host.paint({"shapes": changes, "milliseconds": milliseconds})
