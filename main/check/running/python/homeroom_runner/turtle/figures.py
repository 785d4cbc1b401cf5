"""How a turtle and its marks look, and how long they take to draw. Used only while painting."""

from __future__ import annotations

from math import hypot
from typing import TYPE_CHECKING, Iterable, Sequence

from .colours import from_arguments, painted
from .errors import TurtleGraphicsError
from .painter import FARTHEST, Figure, figure
from .vector import Point

if TYPE_CHECKING:
    from .body import Body

LONGEST_MILLISECONDS = 60_000


def _width(width: object) -> str:
    """Tk takes a width as text too."""
    try:
        pixels = float(str(width))
    except ValueError:
        return "1"
    return f"{pixels:g}" if 0 <= pixels < FARTHEST else "1"


def _pixels(body: Body, points: Iterable[Point]) -> list[Point]:
    return [body.window.pixel(x, y) for x, y in points]


def line(body: Body, points: Iterable[Point], colour: str, width: object) -> Figure:
    return figure("line", _pixels(body, points), fill=painted(colour), width=_width(width))


def fill(body: Body, points: Iterable[Point]) -> Figure:
    return figure("polygon", _pixels(body, points), fill=painted(body.fillcolor))


def unfinished_fill() -> Figure:
    return figure("polygon", ())


def text(body: Body, words: str, anchor: str, size: int) -> Figure:
    x, y = body.window.pixel(body.x, body.y)
    return figure("text", [(x - 1, y)], fill=painted(body.pencolor), text=words, anchor=anchor, size=str(size))


def likeness(body: Body) -> list[Figure]:
    """The turtle itself, or its stamp. It keeps its size in pixels whatever the world coordinates are."""
    window = body.window
    shape = window.shapes[body.shape_name]
    left, top = window.pixel(body.x, body.y)
    east, north = body.east, body.north * window.scale[1] / window.scale[0]
    length = hypot(east, north) or 1
    east, north = east / length, north / length

    def polygon(corners: Sequence[Point], inside: str, outline: str, width: object) -> Figure:
        pixels = [(left + north * x + east * y, top + east * x - north * y) for x, y in corners]
        return figure("polygon", pixels, fill=painted(inside), outline=painted(outline), width=_width(width))

    try:
        if shape.picture:
            return [figure("image", [(left, top)], text=shape.picture.path, size=shape.picture.size)]
        if shape.kind == "polygon":
            width = {"auto": body.pensize, "user": body.outline}.get(body.resizemode, 1)
            return [polygon(body.resized(shape.corners), body.fillcolor, body.pencolor, width)]
        return [
            polygon(
                body.transformed(corners),
                from_arguments((inside,), window.colour_mode),
                from_arguments((outline,), window.colour_mode),
                body.outline,
            )
            for corners, inside, outline in shape.components
        ]
    except (AttributeError, TypeError, ValueError, TurtleGraphicsError):
        # A game must go the same way whether or not it is painted, so a malformed shape is just not seen.
        return []


def milliseconds(body: Body, path: Sequence[Point], degrees: float) -> int:
    """Python's turtle moves in frames, and pauses for the screen's delay after each."""
    speed, window = body.speed, body.window
    if window.tracing != 1 or speed not in range(1, 11):
        return 0
    pixels = _pixels(body, path)
    lengths = [hypot(x - from_x, y - from_y) for (from_x, from_y), (x, y) in zip(pixels, pixels[1:])]
    frames = sum(1 + length // (3 * speed * 1.1**speed) for length in lengths)
    if len(lengths) > 1:
        # At each corner of a circle it turns, and changes speed twice.
        frames += 3 * len(lengths)
    elif degrees:
        frames += 2 + abs(degrees) // (3 * speed)
    total = max(frames, 1) * max(window.delay, 0)
    return int(total) if total < LONGEST_MILLISECONDS else LONGEST_MILLISECONDS
