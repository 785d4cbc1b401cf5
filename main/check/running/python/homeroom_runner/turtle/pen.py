"""A turtle's methods for its pen. Classes and parameters have the names that error messages give."""

from __future__ import annotations

from typing import Sequence, cast

from .body import Body
from .colours import Colour, for_getter, from_arguments
from .errors import unbound

SPEEDS: dict[object, int] = {"fastest": 0, "fast": 10, "normal": 6, "slow": 3, "slowest": 1}
SETTINGS = (
    *("shown", "pendown", "pencolor", "fillcolor", "pensize", "speed"),
    *("resizemode", "stretchfactor", "shearfactor", "outline", "tilt"),
)


class TPen:
    _turtle_state: Body

    def penup(self) -> None:
        body = self._turtle_state
        if body.pendown:
            body.set("pendown", False)

    def pendown(self) -> None:
        body = self._turtle_state
        if not body.pendown:
            body.set("pendown", True)

    def isdown(self) -> bool:
        return self._turtle_state.pendown

    def showturtle(self) -> None:
        self._turtle_state.set("shown", True)

    def hideturtle(self) -> None:
        self._turtle_state.set("shown", False)

    def isvisible(self) -> bool:
        return self._turtle_state.shown

    def pensize(self, width: float | None = None) -> float | None:
        if width is None:
            return self._turtle_state.pensize
        return self._turtle_state.set("pensize", width)

    def speed(self, speed: float | None = None) -> int | None:
        if speed is None:
            return self._turtle_state.speed
        level = SPEEDS[speed] if speed in SPEEDS else round(speed) if 0.5 < speed < 10.5 else 0
        return self._turtle_state.set("speed", level)

    def resizemode(self, rmode: str | None = None) -> str | None:
        if rmode is None:
            return self._turtle_state.resizemode
        if rmode.lower() in ("auto", "user", "noresize"):
            self._turtle_state.set("resizemode", rmode.lower())
        return None

    def color(self, *args: Sequence[object]) -> tuple[Colour, Colour] | None:
        body = self._turtle_state
        mode = body.window.colour_mode
        count = len(args)
        if count == 0:
            return for_getter(body.pencolor, mode), for_getter(body.fillcolor, mode)
        if count > 3:
            raise unbound("pcolor")
        pen = from_arguments(args if count == 3 else args[0], mode)
        fill = from_arguments(args[1], mode) if count == 2 else pen
        return body.set_all({"pencolor": pen, "fillcolor": fill})

    def pencolor(self, *args: object) -> Colour | None:
        return _colour(self._turtle_state, "pencolor", args)

    def fillcolor(self, *args: object) -> Colour | None:
        return _colour(self._turtle_state, "fillcolor", args)

    def pen(self, pen: object = None, **pendict: object) -> dict[str, object] | None:
        body = self._turtle_state
        if not pen and not pendict:
            return {name: getattr(body, name) for name in SETTINGS}
        settings = {**(cast("dict[str, object]", pen) if isinstance(pen, dict) else {}), **pendict}
        for name, value in settings.items():
            if name not in SETTINGS:
                raise KeyError(name)
            if name == "stretchfactor" and isinstance(value, (int, float)):
                settings[name] = (value, value)
            elif name.endswith("color") and isinstance(value, tuple):
                settings[name] = from_arguments([settings[name]], body.window.colour_mode)
        return body.set_all(settings)

    up = pu = penup
    down = pd = pendown
    st = showturtle
    ht = hideturtle
    width = pensize


def _colour(body: Body, name: str, given: Sequence[object]) -> Colour | None:
    present: str = getattr(body, name)
    if not given:
        return for_getter(present, body.window.colour_mode)
    colour = from_arguments(given, body.window.colour_mode)
    if colour != present:
        body.set(name, colour)
    return None
