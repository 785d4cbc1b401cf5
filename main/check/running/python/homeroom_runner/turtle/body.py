"""The state of one turtle, and the steps that change it.

It is apart from `Turtle` because programs subclass that, and give it an `x`, a `speed` or a `_heading` of their own.
"""

from __future__ import annotations

from collections import deque
from math import atan2, cos, degrees, radians, sin
from typing import Callable, Sequence, Tuple, cast

from . import figures
from .painter import Figure
from .vector import Point, turned
from .window import Window

# How to undo a step: a function, and what to pass it after the body.
Step = Tuple[object, ...]


class Body:
    def __init__(self, window: Window, shape_name: str, undo_size: int | None) -> None:
        self.window = window
        self.painter = window.painter
        self.number = window.next_number()
        self.shape_name = shape_name
        self.undo_size = undo_size
        self.is_on_screen = True
        self.resizemode = "noresize"
        self.full_circle = 360.0
        self.degrees_per_unit = 1.0
        self.poly: list[Point] | None = None
        self.is_making_poly = False
        # The painter's keys for the turtle itself, for what it has drawn, and for each of its stamps.
        self.parts: list[str] = []
        self.marks: list[str] = []
        self.stamps: dict[int, list[str]] = {}
        self.fill_key = ""
        self.set_mode(window.mode)
        self.reset()

    def reset(self) -> None:
        self.x = self.y = 0.0
        # The heading, as a vector of length 1. Sums on it round just as they do in Python's turtle.
        self.east, self.north = (0.0, 1.0) if self.mode == "logo" else (1.0, 0.0)
        # These have the names of the keys in `pen()`.
        self.shown = self.pendown = True
        self.pencolor = self.fillcolor = "black"
        self.pensize: float = 1
        self.speed = 3
        self.stretchfactor: Point = (1.0, 1.0)
        self.shearfactor = self.tilt = 0.0
        self.outline: float = 1
        self.transform = (1.0, 0.0, 0.0, 1.0)
        self.clear()

    def clear(self) -> None:
        self.fill_path: list[Point] | None = None
        self.keep_steps(self.undo_size)
        if self.painter:
            self.painter.remove(self.marks)
            self.painter.remove(key for keys in self.stamps.values() for key in keys)
            self.marks = []
        self.stamps = {}

    def copy(self) -> Body:
        twin = Body.__new__(Body)
        vars(twin).update(vars(self))
        twin.number, twin.is_on_screen, twin.parts = self.window.next_number(), True, []
        twin.marks, twin.stamps, twin.steps = self.marks.copy(), self.stamps.copy(), self.steps.copy()
        twin.poly = None if self.poly is None else self.poly.copy()
        twin.fill_path = None if self.fill_path is None else self.fill_path.copy()
        return twin

    def set_mode(self, mode: str) -> None:
        self.mode = mode
        self.zero_angle, self.sense = (self.full_circle / 4, -1) if mode == "logo" else (0.0, 1)

    def set_full_circle(self, units: float) -> None:
        self.degrees_per_unit = 360 / units
        self.full_circle = units
        self.zero_angle = 0.0 if self.mode == "standard" else units / 4

    def angle_of(self, east: float, north: float) -> float:
        """In the program's units and mode. Rounding makes four right angles come to exactly 0."""
        units = round(degrees(atan2(north, east)), 10) % 360.0 / self.degrees_per_unit
        return (self.zero_angle + self.sense * units) % self.full_circle

    def move_to(self, x: float, y: float) -> None:
        from_x, from_y = self.x, self.y
        self.x, self.y = x, y
        if self.fill_path is not None or self.is_making_poly:
            self.pass_through([(x, y)])
        keys = self.trace([(from_x, from_y), (x, y)]) if self.painter else ()
        self.steps.append((Body.go_back, from_x, from_y, self.east, self.north, 1, keys))
        if self.window.events.is_closed:
            self.window.events.step_when_closed()

    def turn(self, angle: float) -> None:
        angle *= self.degrees_per_unit
        east, north = self.east, self.north
        self.east, self.north = turned(east, north, radians(angle))
        self.steps.append((Body.go_back, self.x, self.y, east, north, 0, ()))
        if self.painter:
            self.refresh(turn=angle)

    def arc(self, radius: float, extent: float, sides: int) -> None:
        """Every corner is on the true circle, so the end can be found without visiting the others."""
        x, y, east, north = self.x, self.y, self.east, self.north
        whole = radians(extent * self.degrees_per_unit) * (-1 if radius < 0 else 1)

        def corner(angle: float) -> Point:
            ahead, aside = radius * sin(angle), radius * (1 - cos(angle))
            return x + east * ahead - north * aside, y + north * ahead + east * aside

        if self.painter or self.is_making_poly:
            corners = [corner(whole * side / sides) for side in range(1, sides)] + [corner(whole)]
        else:
            # An unseen fill needs to know only whether it has three corners.
            corners = [corner(whole)] * min(sides, 2)
        self.x, self.y = corners[-1]
        self.east, self.north = turned(east, north, whole)
        self.pass_through(corners)
        keys = self.trace([(x, y), *corners]) if self.painter else ()
        self.steps.append((Body.go_back, x, y, east, north, len(corners), keys))

    def pass_through(self, points: list[Point]) -> None:
        if self.fill_path is not None:
            self.fill_path += points
        if self.is_making_poly and self.poly is not None:
            self.poly += points

    def dot(self, size: float, colour: str) -> None:
        here = (self.x, self.y)
        self.pass_through([here])
        keys = [self.mark(figures.line(self, [here, here], colour, size))] if self.painter else ()
        self.steps.append((Body.go_back, *here, self.east, self.north, 1, keys))
        self.refresh()

    def write(self, text: str, anchor: str, size: int, end_x: float | None) -> None:
        x, y = self.x, self.y
        keys = [self.mark(figures.text(self, text, anchor, size))] if self.painter else []
        self.refresh()
        if end_x is not None:
            self.x = end_x
            self.pass_through([(end_x, y)])
            keys += self.trace([(x, y), (end_x, y)]) if self.painter else ()
        self.steps.append((Body.go_back, x, y, self.east, self.north, int(end_x is not None), keys))

    def begin_fill(self) -> None:
        if self.painter and self.fill_path is None:
            # Its place is taken now, so that it lies under its outline.
            self.fill_key = self.mark(figures.unfinished_fill())
            self.painter.send()
        self.fill_path = [(self.x, self.y)]
        self.steps.append((Body.drop_fill, self.fill_key))

    def end_fill(self) -> None:
        path, self.fill_path = self.fill_path, None
        if path and len(path) > 2:
            self.steps.append((Body.drop_fill, self.fill_key))
            if self.painter:
                self.painter.replace(self.fill_key, figures.fill(self, path))
                self.refresh()

    def stamp(self) -> int:
        number, painter = self.window.next_number(), self.painter
        self.stamps[number] = [painter.add(part) for part in figures.likeness(self)] if painter else []
        self.steps.append((Body.drop_stamp, number))
        self.refresh()
        return number

    def clear_stamps(self, numbers: Sequence[int]) -> None:
        for number in numbers:
            self.drop_stamp(number)
            step = (Body.drop_stamp, number)
            if step in self.steps:
                self.steps.remove(step)
        self.refresh()

    def set(self, name: str, value: object) -> None:
        """Changes one of the pen's settings, which must not be one that reshapes the turtle."""
        self.steps.append((setattr, name, getattr(self, name)))
        setattr(self, name, value)
        if self.painter:
            self.refresh()

    def set_all(self, settings: dict[str, object]) -> None:
        self.steps.append((Body.apply, {name: getattr(self, name) for name in settings}))
        self.apply(settings)
        if self.painter:
            self.refresh()

    def apply(self, settings: dict[str, object]) -> None:
        for name, value in settings.items():
            setattr(self, name, value)
        if "stretchfactor" in settings or "tilt" in settings or "shearfactor" in settings:
            (wide, long), shear = self.stretchfactor, self.shearfactor
            along, across = cos(self.tilt), sin(self.tilt)
            first_row = (wide * along, long * (shear * along + across))
            self.transform = (*first_row, -wide * across, long * (along - shear * across))

    def transformed(self, corners: Sequence[Point]) -> Sequence[Point]:
        a, b, c, d = self.transform
        return tuple((a * x + b * y, c * x + d * y) for x, y in corners)

    def resized(self, corners: Sequence[Point]) -> Sequence[Point]:
        if self.resizemode == "auto":
            scale = max(1, self.pensize / 5)
            return tuple((scale * x, scale * y) for x, y in corners)
        return self.transformed(corners) if self.resizemode == "user" else corners

    def keep_steps(self, size: int | None) -> None:
        self.steps: deque[Step] = deque(maxlen=max(size or 0, 0))

    def undo(self) -> None:
        if self.steps:
            action, *arguments = self.steps.pop()
            cast("Callable[..., None]", action)(self, *arguments)
            self.refresh()

    def go_back(self, x: float, y: float, east: float, north: float, corners: int, keys: Sequence[str]) -> None:
        self.x, self.y, self.east, self.north = x, y, east, north
        for path in (self.fill_path, self.poly if self.is_making_poly else None):
            if path and corners:
                del path[-corners:]
        if self.painter:
            self.painter.remove(keys)

    def drop_fill(self, key: str) -> None:
        self.fill_path = None
        if self.painter:
            self.painter.remove([key])

    def drop_stamp(self, number: int) -> None:
        keys = self.stamps.pop(number, ())
        if self.painter:
            self.painter.remove(keys)

    def mark(self, new: Figure) -> str:
        key = self.painter.add(new) if self.painter else ""
        self.marks.append(key)
        return key

    def trace(self, path: list[Point]) -> Sequence[str]:
        """Paints a move that has just been made."""
        keys = [self.mark(figures.line(self, path, self.pencolor, self.pensize))] if self.pendown else []
        self.refresh(path)
        return keys

    def refresh(self, path: Sequence[Point] = (), turn: float = 0) -> None:
        """Sends the turtle as it now looks, with whatever else this step has changed."""
        painter = self.painter
        if not painter:
            return
        parts = figures.likeness(self) if self.shown and self.is_on_screen else []
        for part in parts:
            part["turtle"] = self.number
        if len(parts) == len(self.parts):
            for key, part in zip(self.parts, parts):
                painter.replace(key, part)
        else:
            painter.remove(self.parts)
            self.parts = [painter.add(part) for part in parts]
        painter.send(figures.milliseconds(self, path, turn))
