"""The state of a screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .colours import painted
from .events import Events
from .game import game
from .painter import Painter, figure, points_of, rounded
from .pictures import Picture
from .shapes import BUILT_IN
from .vector import Point

if TYPE_CHECKING:
    from .body import Body
    from .turtles import RawTurtle

# The same on every machine, so that a program which asks for the window's size always plays the same game.
MONITOR = (1600, 900)


class Window:
    def __init__(self) -> None:
        self.events = Events()
        self.shapes = dict(BUILT_IN)
        self.mode = "standard"
        self.width, self.height = MONITOR[0] // 2, MONITOR[1] * 3 // 4
        self.canvas_size: tuple[int, int] = (400, 300)
        # Pixels to a unit, and the point that is in the middle of the window.
        self.scale: Point = (1.0, 1.0)
        self.middle: Point = (0.0, 0.0)
        self.bodies: list[Body] = []
        self.last_number = 0
        if game.host.is_painting and not game.painter:
            game.painter = Painter()
        self.painter = game.painter
        self.clear()

    def clear(self) -> None:
        self.background = "white"
        self.picture_name = "nopic"
        self.picture: Picture | None = None
        self.colour_mode: float = 1.0
        self.tracing = 1
        self.delay = 10
        for body in self.bodies:
            body.is_on_screen = False
        self.bodies = []
        self.turtles: list[RawTurtle] = []
        self.events.presses.clear()
        self.events.releases.clear()
        if self.painter:
            self.painter.remove(list(self.painter.shown))
            self.painter.send()
            self.paint()

    def next_number(self) -> int:
        """For turtles and stamps. A program sees a stamp's number, so it can't depend on whether we paint."""
        self.last_number += 1
        return self.last_number

    def paint(self) -> None:
        if self.painter:
            picture = self.picture and figure("image", [(0, 0)], text=self.picture.path, size=self.picture.size)
            backdrop = {"background": painted(self.background), "picture": picture}
            game.host.paint({"screen": {**backdrop, "width": self.width, "height": self.height}})

    def pixel(self, x: float, y: float) -> Point:
        return (x - self.middle[0]) * self.scale[0], (self.middle[1] - y) * self.scale[1]

    def look_at(self, middle: Point, scale: Point) -> None:
        """What is already drawn keeps its place in the world, and so moves in the window."""
        (old_x, old_y), (across, down) = self.middle, self.scale
        self.middle, self.scale = middle, scale
        if not self.painter:
            return
        for key, shown in list(self.painter.shown.items()):
            moved = [self.pixel(old_x + x / across, old_y - y / down) for x, y in points_of(shown)]
            self.painter.replace(key, {**shown, "points": [rounded(part) for point in moved for part in point]})
        for body in self.bodies:
            body.refresh()
        self.painter.send()
