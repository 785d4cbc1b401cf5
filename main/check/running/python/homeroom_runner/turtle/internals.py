"""Undocumented attributes of Python's turtle that programs copy from the web."""

from __future__ import annotations

from operator import attrgetter
from typing import Callable

from .game import game
from .screen import TurtleScreen
from .turtles import RawTurtle, Turtle

ON_TURTLES = {
    **{f"_{name}": name for name in ("pencolor", "fillcolor", "pensize", "speed", "shown", "stretchfactor")},
    "_drawing": "pendown",
}
ON_SCREENS = {"_turtles": "turtles", "_tracing": "tracing", "_colormode": "colour_mode", "_delayvalue": "delay"}


class Reading:
    """Unlike a property, it gives way to a program's own attribute of the same name."""

    def __init__(self, read: Callable[..., object], *, is_on_class: bool = False) -> None:
        self._read = read
        self._is_on_class = is_on_class

    def __get__(self, instance: object, _owner: object = None) -> object:
        if self._is_on_class:
            return self._read()
        return self if instance is None else self._read(instance)


def add_internals() -> None:
    readings: list[tuple[type, str, Reading]] = [
        *((RawTurtle, name, Reading(attrgetter(f"_turtle_state.{ours}"))) for name, ours in ON_TURTLES.items()),
        *((TurtleScreen, name, Reading(attrgetter(f"_window.{ours}"))) for name, ours in ON_SCREENS.items()),
        (RawTurtle, "_position", Reading(RawTurtle.pos)),
        (RawTurtle, "stampItems", Reading(_stamps_of)),
        (Turtle, "_screen", Reading(lambda: game.screen, is_on_class=True)),
        (Turtle, "_pen", Reading(lambda: game.turtle, is_on_class=True)),
    ]
    for owner, name, reading in readings:
        setattr(owner, name, reading)


def _stamps_of(turtle: RawTurtle) -> list[int]:
    return list(turtle._turtle_state.stamps)  # pyright: ignore[reportPrivateUsage]
