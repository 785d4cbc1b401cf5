"""A turtle's methods for moving and turning. Classes and parameters have the names that error messages give."""

from __future__ import annotations

from math import hypot, tau
from operator import index
from typing import Sequence, cast

from .body import Body
from .errors import unbound
from .vector import Point, Vec2D


class TNavigator:
    _turtle_state: Body

    def forward(self, distance: float) -> None:
        body = self._turtle_state
        body.move_to(body.x + body.east * distance, body.y + body.north * distance)

    def back(self, distance: float) -> None:
        body, ahead = self._turtle_state, -distance
        body.move_to(body.x + body.east * ahead, body.y + body.north * ahead)

    def goto(self, x: float | Sequence[float], y: float | None = None) -> None:
        body = self._turtle_state
        if y is None:
            x, y = Vec2D(*x)  # pyright: ignore
        # What isn't a number fails here, with the error that students see. Whole numbers stay whole.
        _ = x - body.x, y - body.y  # pyright: ignore
        body.move_to(x, y)  # pyright: ignore

    def setx(self, x: float) -> None:
        body = self._turtle_state
        _ = x - body.x
        body.move_to(x, body.y)

    def sety(self, y: float) -> None:
        body = self._turtle_state
        _ = y - body.y
        body.move_to(body.x, y)

    def home(self) -> None:
        self.goto(0, 0)
        self.setheading(0)

    def left(self, angle: float) -> None:
        self._turtle_state.turn(angle)

    def right(self, angle: float) -> None:
        self._turtle_state.turn(-angle)

    def setheading(self, to_angle: float) -> None:
        body = self._turtle_state
        turn, half = (to_angle - body.angle_of(body.east, body.north)) * body.sense, body.full_circle / 2
        body.turn((turn + half) % body.full_circle - half)

    def circle(self, radius: float, extent: float | None = None, steps: int | None = None) -> None:
        body = self._turtle_state
        if extent is None:
            extent = body.full_circle
        if steps is None:
            # A bigger circle has more sides, from 12 up to 60.
            share = abs(extent) / body.full_circle
            steps = 1 + int(min(11 + abs(radius) / 6, 59) * share)
        _ = 1.0 * extent / steps, 2.0 * radius
        if index(steps) > 0:
            body.arc(radius, extent, steps)

    def pos(self) -> Vec2D:
        body = self._turtle_state
        return Vec2D(body.x, body.y)

    def xcor(self) -> float:
        return self._turtle_state.x

    def ycor(self) -> float:
        return self._turtle_state.y

    def heading(self) -> float:
        body = self._turtle_state
        return body.angle_of(body.east, body.north)

    def distance(self, x: object, y: float | None = None) -> float:
        return hypot(*self.__way_to(x, y))

    def towards(self, x: object, y: float | None = None) -> float:
        return self._turtle_state.angle_of(*self.__way_to(x, y))

    def __way_to(self, x: object, y: float | None) -> Point:
        if isinstance(x, TNavigator):
            target = x._turtle_state.x, x._turtle_state.y
        elif isinstance(x, tuple):
            target = Vec2D(*cast("Point", x))
        elif y is None:
            raise unbound("pos")
        else:
            target = cast("float", x), y
        return target[0] - self._turtle_state.x, target[1] - self._turtle_state.y

    def degrees(self, fullcircle: float = 360.0) -> None:
        self._turtle_state.set_full_circle(fullcircle)

    def radians(self) -> None:
        self._turtle_state.set_full_circle(tau)

    fd = forward
    bk = backward = back
    lt = left
    rt = right
    seth = setheading
    setpos = setposition = goto
    position = pos
