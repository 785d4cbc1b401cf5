"""The screen as programs see it. Parameters have the names in Python's documentation."""

from __future__ import annotations

from contextlib import contextmanager
from typing import TYPE_CHECKING, Callable, Generator, Sequence, cast

from . import colours
from .dialogs import askfloat, askstring
from .errors import TurtleGraphicsError
from .game import game
from .keys import ANY_KEY, keysym
from .pictures import Picture
from .shapes import Shape
from .vector import Point
from .widget import Widget
from .window import MONITOR, Window

if TYPE_CHECKING:
    from .turtles import RawTurtle

Action = Callable[[], object]
# World coordinates leave this many pixels of the window's width and height unused.
WORLD_MARGIN = 20


class TurtleScreenBase:
    _window: Window

    def mainloop(self) -> None:
        self._window.events.mainloop()

    def textinput(self, title: object, prompt: object) -> str:
        return askstring(title, prompt)

    def numinput(
        self,
        title: object,
        prompt: object,
        default: float | None = None,
        minval: float | None = None,
        maxval: float | None = None,
    ) -> float:
        return askfloat(title, prompt, initialvalue=default, minvalue=minval, maxvalue=maxval)


class TurtleScreen(TurtleScreenBase):
    # False from `bye()` until the next window. A well-known trick sets it, to avoid `Terminator`.
    _RUNNING: bool = True

    def __init__(self, cv: Widget, mode: str = "standard", colormode: float = 1.0, delay: int = 10) -> None:
        """The only canvas that a program can get is that of the one window."""
        self.cv = cv
        self._window = window_of(Screen())
        self._window.mode = mode

    @property
    def canvwidth(self) -> int:
        return self._window.canvas_size[0]

    @canvwidth.setter
    def canvwidth(self, width: int) -> None:
        self.screensize(canvwidth=width)

    @property
    def canvheight(self) -> int:
        return self._window.canvas_size[1]

    @canvheight.setter
    def canvheight(self, height: int) -> None:
        self.screensize(canvheight=height)

    def clear(self) -> None:
        self._window.clear()
        game.turtle = None

    def reset(self) -> None:
        for body in self._window.bodies:
            body.set_mode(self._window.mode)
        for turtle in self._window.turtles:
            turtle.reset()

    def mode(self, mode: str | None = None) -> str | None:
        if mode is None:
            return self._window.mode
        mode = mode.lower()
        if mode not in ("standard", "logo", "world"):
            raise TurtleGraphicsError(f"No turtle-graphics-mode {mode}")
        self._window.mode = mode
        if mode != "world":
            self._window.look_at((0.0, 0.0), (1.0, 1.0))
        self.reset()
        return None

    def setworldcoordinates(self, llx: float, lly: float, urx: float, ury: float) -> None:
        window = self._window
        if window.mode != "world":
            self.mode("world")
        across, up = float(urx - llx), float(ury - lly)
        width, height = window.canvas_size = window.width - WORLD_MARGIN, window.height - WORLD_MARGIN
        window.look_at((llx + across / 2, lly + up / 2), ((width or 1) / across, (height or 1) / up))

    def screensize(
        self, canvwidth: int | None = None, canvheight: int | None = None, bg: str | None = None
    ) -> tuple[int, int] | None:
        window = self._window
        if canvwidth is None and canvheight is None and bg is None:
            return window.canvas_size
        window.canvas_size = canvwidth or window.canvas_size[0], canvheight or window.canvas_size[1]
        self.cv.config(bg=bg)
        return None

    def window_width(self) -> int:
        return self._window.width

    def window_height(self) -> int:
        return self._window.height

    def getcanvas(self) -> Widget:
        return self.cv

    def turtles(self) -> list[RawTurtle]:
        return self._window.turtles

    def colormode(self, cmode: float | None = None) -> float | None:
        if cmode is None:
            return self._window.colour_mode
        if cmode in (1, 255):
            self._window.colour_mode = 1.0 if cmode == 1 else 255
        return None

    def bgcolor(self, *args: object) -> colours.Colour | None:
        window = self._window
        if not args:
            return colours.for_getter(window.background, window.colour_mode)
        window.background = colours.check_for_tk(colours.from_arguments(args, window.colour_mode))
        window.paint()
        return None

    def bgpic(self, picname: str | None = None) -> str | None:
        window = self._window
        if picname is None:
            return window.picture_name
        window.picture = None if picname in ("nopic", "") else Picture(picname)
        window.picture_name = picname
        window.paint()
        return None

    def register_shape(self, name: str, shape: Shape | Sequence[Point] | str | None = None) -> None:
        if shape is None or isinstance(shape, str):
            shape = Shape("image", str(name if shape is None else shape))
        elif isinstance(shape, tuple):
            shape = Shape("polygon", shape)
        # Anything else is refused only when a turtle puts it on.
        self._window.shapes[name] = cast("Shape", shape)

    def getshapes(self) -> list[str]:
        return sorted(self._window.shapes)

    def tracer(self, n: int | None = None, delay: int | None = None) -> int | None:
        if n is None:
            return self._window.tracing
        self._window.tracing = int(n)
        if delay is not None:
            self._window.delay = int(delay)
        return None

    def delay(self, delay: int | None = None) -> int | None:
        if delay is None:
            return self._window.delay
        self._window.delay = int(delay)
        return None

    @contextmanager
    def no_animation(self) -> Generator[None, None, None]:
        tracing, self._window.tracing = self._window.tracing, 0
        try:
            yield
        finally:
            self._window.tracing = tracing

    def update(self) -> None:
        self._window.events.update()

    def listen(self, xdummy: object = None, ydummy: object = None) -> None:
        self._window.events.is_listening = True

    def onkey(self, fun: Action | None, key: str) -> None:
        self._bind_key(fun, key, is_release=True)

    def onkeypress(self, fun: Action | None, key: str | None = None) -> None:
        self._bind_key(fun, ANY_KEY if key is None else key, is_release=False)

    def _bind_key(self, action: Action | None, key: str, *, is_release: bool) -> None:
        if action is None:
            self._window.events.bind(str(key).strip() or ANY_KEY, None, is_release=is_release)
        else:
            self._window.events.bind(keysym(key), lambda _key: action(), is_release=is_release)

    def onclick(self, fun: object, btn: int = 1, add: object = None) -> None:
        """There is no mouse."""

    def ontimer(self, fun: Action | None, t: int = 0) -> None:
        self._window.events.after(t, fun)

    def save(self, filename: object, *, overwrite: bool = False) -> None:
        """Nobody would open the file."""

    addshape = register_shape
    clearscreen = clear
    resetscreen = reset
    onkeyrelease = onkey
    onscreenclick = onclick


class OnlyScreen(TurtleScreen):
    """What `Screen()` gives. Programs and their error messages know it as `_Screen`."""

    _root: Widget | None = None

    def __init__(self) -> None:
        self._window = Window()
        self.cv = self._root = self._canvas = Widget(self._window, self.bye)
        self._shapes = self._window.shapes
        self.xscale = self.yscale = 1.0
        set_running(is_running=True)

    def setup(
        self, width: float = 0.5, height: float = 0.75, startx: float | None = None, starty: float | None = None
    ) -> None:
        self._window.width, self._window.height = _pixels(width, MONITOR[0]), _pixels(height, MONITOR[1])
        self._window.paint()

    def setworldcoordinates(self, llx: float, lly: float, urx: float, ury: float) -> None:
        super().setworldcoordinates(llx, lly, urx, ury)
        self.xscale, self.yscale = self._window.scale

    def title(self, titlestring: object) -> None:
        game.host.show(str(titlestring))

    def bye(self) -> None:
        self._window.events.close()
        if game.screen is self:
            game.screen = game.turtle = None
        set_running(is_running=False)

    def exitonclick(self) -> None:
        self._window.events.mainloop()


def _pixels(size: float, whole: int) -> int:
    """A fraction is a share of the monitor. Text fails in the subtraction, with the error that students see."""
    _ = whole - size
    return max(int(size * whole if isinstance(size, float) and 0 <= size <= 1 else size), 1)


def Screen() -> OnlyScreen:
    if game.screen is None:
        game.screen = OnlyScreen()
    return game.screen


# These names can't be public: a program's own attributes on the screen must not meet ours.
def window_of(screen: TurtleScreen) -> Window:
    return screen._window  # pyright: ignore[reportPrivateUsage]


def is_running() -> bool:
    return TurtleScreen._RUNNING  # pyright: ignore[reportPrivateUsage]


def set_running(*, is_running: bool) -> None:
    # Assigning to a class throws away what the interpreter has cached about it.
    if is_running != TurtleScreen._RUNNING:  # pyright: ignore[reportPrivateUsage]
        TurtleScreen._RUNNING = is_running  # pyright: ignore[reportPrivateUsage, reportConstantRedefinition]
