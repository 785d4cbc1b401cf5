"""The turtle as programs see it: its marks and its own shape, on top of moving and the pen."""

from __future__ import annotations

from contextlib import contextmanager
from math import atan2, degrees, radians, tau
from typing import Generator, Sequence, cast

from . import fonts
from .body import Body
from .colours import from_arguments
from .errors import TurtleGraphicsError
from .game import game
from .navigator import TNavigator
from .pen import TPen
from .screen import Screen, TurtleScreen, window_of
from .shapes import Shape
from .vector import Point, Vec2D, turned
from .widget import Widget

ANCHORS = {"left": "sw", "center": "s", "right": "se"}
# How much of a text's width lies to the right of its anchor.
SHARE_TO_THE_RIGHT = {"sw": 1, "s": 0.5, "se": 0}


class RawTurtle(TPen, TNavigator):
    screens: Sequence[TurtleScreen] = ()

    def __init__(
        self, canvas: object = None, shape: str = "classic", undobuffersize: int = 1000, visible: bool = True
    ) -> None:
        if isinstance(canvas, Widget):
            canvas = Screen()
        if not isinstance(canvas, TurtleScreen):
            raise TurtleGraphicsError(f"bad canvas argument {canvas}")
        self.screen = canvas
        window = window_of(canvas)
        _check_shape(window.shapes[shape])
        body = Body(window, shape, undobuffersize)
        body.shown = visible
        self.__enter_window(body)

    def __enter_window(self, body: Body) -> None:
        self._turtle_state = body
        body.window.turtles.append(self)
        body.window.bodies.append(body)
        body.refresh()

    def clone(self) -> RawTurtle:
        # Few programs clone, and this import is slow.
        from copy import deepcopy

        body = self._turtle_state
        twin = deepcopy(self, {id(body): body, id(self.screen): self.screen, id(body.window): body.window})
        twin.__enter_window(body.copy())
        return twin

    def reset(self) -> None:
        self._turtle_state.reset()
        self._turtle_state.refresh()

    def clear(self) -> None:
        self._turtle_state.clear()
        self._turtle_state.refresh()

    def undo(self) -> None:
        self._turtle_state.undo()

    def setundobuffer(self, size: int | None) -> None:
        self._turtle_state.keep_steps(size)

    def undobufferentries(self) -> int:
        return len(self._turtle_state.steps)

    def getscreen(self) -> TurtleScreen:
        return self.screen

    def getturtle(self) -> RawTurtle:
        return self

    def teleport(self, x: float | None = None, y: float | None = None, *, fill_gap: bool = False) -> None:
        body = self._turtle_state
        x, y = body.x if x is None else x, body.y if y is None else y
        _ = x - body.x, y - body.y
        was_down, splits_fill = body.pendown, body.fill_path is not None and not fill_gap
        if was_down:
            body.set("pendown", False)
        if splits_fill:
            body.end_fill()
        body.x, body.y = x, y
        body.set("pendown", was_down)
        if splits_fill:
            body.begin_fill()

    def filling(self) -> bool:
        return self._turtle_state.fill_path is not None

    def begin_fill(self) -> None:
        self._turtle_state.begin_fill()

    def end_fill(self) -> None:
        self._turtle_state.end_fill()

    @contextmanager
    def fill(self) -> Generator[None, None, None]:
        self.begin_fill()
        try:
            yield
        finally:
            self.end_fill()

    def begin_poly(self) -> None:
        body = self._turtle_state
        body.poly, body.is_making_poly = [(body.x, body.y)], True

    def end_poly(self) -> None:
        self._turtle_state.is_making_poly = False

    @contextmanager
    def poly(self) -> Generator[None, None, None]:
        self.begin_poly()
        try:
            yield
        finally:
            self.end_poly()

    def get_poly(self) -> tuple[Vec2D, ...] | None:
        corners = self._turtle_state.poly
        return None if corners is None else tuple(Vec2D(x, y) for x, y in corners)

    def dot(self, size: float | str | tuple[float, ...] | None = None, *color: object) -> None:
        body = self._turtle_state
        if color:
            colour = from_arguments(color, body.window.colour_mode)
        elif isinstance(size, (str, tuple)):
            colour, size = from_arguments(size, body.window.colour_mode), None
        else:
            colour, size = body.pencolor, size or None
        body.dot(body.pensize + max(body.pensize, 4) if size is None else cast("float", size), colour)

    def write(
        self, arg: object, move: bool = False, align: str = "left", font: object = ("Arial", 8, "normal")
    ) -> None:
        body, text, anchor = self._turtle_state, str(arg), ANCHORS[align.lower()]
        size = fonts.size_of(font)
        game.host.show(text)
        pixels = round(fonts.width_of(text, size) * SHARE_TO_THE_RIGHT[anchor]) if move else None
        body.write(text, anchor, size, None if pixels is None else body.x + pixels / body.window.scale[0])

    def stamp(self) -> int:
        return self._turtle_state.stamp()

    def clearstamp(self, stampid: object) -> None:
        if isinstance(stampid, int):
            self._turtle_state.clear_stamps([stampid])

    def clearstamps(self, n: int | None = None) -> None:
        numbers = list(self._turtle_state.stamps)
        self._turtle_state.clear_stamps(numbers if n is None else numbers[:n] if n >= 0 else numbers[n:])

    def shape(self, name: str | None = None) -> str | None:
        body = self._turtle_state
        if name is None:
            return body.shape_name
        # A list, because what is asked for may not be hashable.
        if name not in list(body.window.shapes):
            raise TurtleGraphicsError(f"There is no shape named {name}")
        _check_shape(body.window.shapes[name])
        body.shape_name = name
        return body.refresh()

    def get_shapepoly(self) -> Sequence[Point] | None:
        body = self._turtle_state
        shape = body.window.shapes[body.shape_name]
        return body.resized(shape.corners) if shape.kind == "polygon" else None

    def shapesize(
        self, stretch_wid: float | None = None, stretch_len: float | None = None, outline: float | None = None
    ) -> tuple[float, float, float] | None:
        body = self._turtle_state
        if stretch_wid is None and stretch_len is None and outline is None:
            return (*body.stretchfactor, body.outline)
        if stretch_wid == 0 or stretch_len == 0:
            raise TurtleGraphicsError("stretch_wid/stretch_len must not be zero")
        wide, long = body.stretchfactor if stretch_wid is None else (stretch_wid, stretch_wid)
        stretch = (wide, long if stretch_len is None else stretch_len)
        width = body.outline if outline is None else outline
        return body.set_all({"resizemode": "user", "stretchfactor": stretch, "outline": width})

    def shearfactor(self, shear: float | None = None) -> float | None:
        if shear is None:
            return self._turtle_state.shearfactor
        return self._turtle_state.set_all({"resizemode": "user", "shearfactor": shear})

    def tiltangle(self, angle: float | None = None) -> float | None:
        body = self._turtle_state
        if angle is None:
            return _tilt_of(body)
        return _set_tilt(body, angle)

    def settiltangle(self, angle: float) -> None:
        """Python 3.13 dropped it, but schools have older ones."""
        _set_tilt(self._turtle_state, angle)

    def tilt(self, angle: float) -> None:
        _set_tilt(self._turtle_state, angle + _tilt_of(self._turtle_state))

    def shapetransform(
        self, t11: float | None = None, t12: float | None = None, t21: float | None = None, t22: float | None = None
    ) -> tuple[float, ...] | None:
        body, given = self._turtle_state, (t11, t12, t21, t22)
        if given == (None, None, None, None):
            return body.transform
        a, b, c, d = (old if new is None else new for old, new in zip(body.transform, given))
        if a * d == b * c:
            raise TurtleGraphicsError("Bad shape transform matrix: must not be singular")
        # With the tilt turned out of it, what is left is a stretch and a shear.
        body.tilt = atan2(-c, a) % tau
        (wide, _), (slant, long) = turned(a, c, body.tilt), turned(b, d, body.tilt)
        body.transform, body.stretchfactor, body.shearfactor = (a, b, c, d), (wide, long), slant / long
        return body.set("resizemode", "user")

    def onclick(self, fun: object, btn: int = 1, add: object = None) -> None:
        """There is no mouse."""

    getpen = getturtle
    turtlesize = shapesize
    onrelease = ondrag = onclick


class Turtle(RawTurtle):
    def __init__(self, shape: str = "classic", undobuffersize: int = 1000, visible: bool = True) -> None:
        RawTurtle.__init__(self, Screen(), shape, undobuffersize, visible)


def _check_shape(shape: object) -> None:
    """A list of corners can be registered, where a tuple was needed. This is the error that students then see."""
    if not isinstance(shape, Shape):
        raise AttributeError(f"'{type(shape).__name__}' object has no attribute '_type'")


def _tilt_of(body: Body) -> float:
    """A body keeps its tilt clockwise, in radians."""
    return -degrees(body.tilt) * body.sense / body.degrees_per_unit % body.full_circle


def _set_tilt(body: Body, angle: float) -> None:
    body.set_all({"resizemode": "user", "tilt": radians(-angle * body.degrees_per_unit * body.sense) % tau})
