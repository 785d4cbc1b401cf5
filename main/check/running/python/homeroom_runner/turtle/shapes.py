"""What a turtle can look like. A shape's nose points up its y axis."""

from __future__ import annotations

from math import cos, radians, sin
from typing import Sequence, cast

from .colours import Colour
from .errors import TurtleGraphicsError
from .pictures import Picture
from .vector import Point


class Shape:
    def __init__(self, type_: str, data: Sequence[Point] | str | None = None) -> None:
        if type_ not in ("polygon", "image", "compound"):
            raise TurtleGraphicsError(f"There is no shape type {type_}")
        self.kind = type_
        self.corners = tuple(cast("Sequence[Point]", data or ())) if type_ == "polygon" else ()
        self.picture = Picture(data) if type_ == "image" and isinstance(data, str) else None
        self.components: list[tuple[Sequence[Point], Colour, Colour]] = []

    def addcomponent(self, poly: Sequence[Point], fill: Colour, outline: Colour | None = None) -> None:
        if self.kind != "compound":
            raise TurtleGraphicsError(f"Cannot add component to {self.kind} Shape")
        self.components.append((poly, fill, fill if outline is None else outline))


_LEFT_SIDE = [(-2, 14), (-1, 10), (-4, 7), (-7, 9), (-9, 8), (-6, 5), (-7, 1), (-5, -3), (-8, -6), (-6, -8), (-4, -5)]
_OUTLINES: dict[str, Sequence[Point]] = {
    "arrow": [(-10, 0), (10, 0), (0, 10)],
    "circle": [(round(10 * cos(radians(at)), 2), round(10 * sin(radians(at)), 2)) for at in range(0, 360, 18)],
    "classic": [(0, 0), (-5, -9), (0, -7), (5, -9)],
    "square": [(10, -10), (10, 10), (-10, 10), (-10, -10)],
    "triangle": [(10, -5.77), (0, 11.55), (-10, -5.77)],
    "turtle": [(0, 16), *_LEFT_SIDE, (0, -7), *((-x, y) for x, y in reversed(_LEFT_SIDE))],
}
BUILT_IN = {"blank": Shape("image"), **{name: Shape("polygon", corners) for name, corners in _OUTLINES.items()}}
