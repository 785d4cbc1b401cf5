"""What `getcanvas()` gives. It stands for the canvas and for the window around it."""

from __future__ import annotations

from types import SimpleNamespace
from typing import Callable

from .colours import check_for_tk
from .game import game
from .keys import read_sequence
from .window import MONITOR, Window

DRAWING = ("create_", "item", "find", "coords", "move", "delete", "scale", "bbox", "addtag", "gettags")
OTHER_WIDGETS = ("tk", "master", "_canvas", "_rootwindow", "_root", "hscroll", "vscroll")


def _do_nothing(*_arguments: object, **_options: object) -> None:
    pass


def _zero(*_arguments: object) -> int:
    return 0


class Widget:
    def __init__(self, window: Window, close: Callable[[], None]) -> None:
        self._window = window
        self.destroy = close
        self.mainloop = window.events.mainloop
        self.update = window.events.update
        self.after_cancel = window.events.cancel

    def __getattr__(self, name: str) -> object:
        if name in OTHER_WIDGETS:
            return self
        if name.startswith("_"):
            raise AttributeError(name)
        if name.startswith(DRAWING):
            game.refuse_tkinter()
        return _zero if name.startswith(("winfo_", "canvasx", "canvasy")) else _do_nothing

    def __call__(self) -> Widget:
        """`_root` is an attribute of a screen, and a method of a widget."""
        return self

    def cget(self, key: str) -> object:
        window = self._window
        options = {"width": window.width, "height": window.height, "bg": window.background}
        return options.get("bg" if key == "background" else key, "")

    def config(self, cnf: dict[str, object] | None = None, **options: object) -> None:
        options.update(cnf or {})
        colour = options.get("bg") or options.get("background")
        if colour:
            self._window.background = check_for_tk(colour)
            self._window.paint()

    def __setitem__(self, key: str, value: object) -> None:
        self.config({key: value})

    def title(self, string: object = None) -> str:
        if string is not None:
            game.host.show(str(string))
        return ""

    def after(self, ms: object, func: Callable[..., object] | None = None, *args: object) -> int:
        return self._window.events.after(0 if ms == "idle" else ms, (lambda: func(*args)) if func else None)

    def after_idle(self, func: Callable[..., object], *args: object) -> int:
        return self.after(0, func, *args)

    def bind(self, sequence: str = "", func: Callable[[object], object] | None = None, add: object = None) -> None:
        event = read_sequence(sequence)
        if not event or not func:
            return

        def handle(key: str) -> None:
            character = key if len(key) == 1 else {"space": " ", "Return": "\r"}.get(key, "")
            func(SimpleNamespace(keysym=key, char=character, widget=self, x=0, y=0, state=0, keycode=0))

        self._window.events.bind(event[1], handle, is_release=event[0])
        # The window itself hears keys without `listen()`.
        self.focus_force()

    def unbind(self, sequence: str, funcid: object = None) -> None:
        event = read_sequence(sequence)
        if event:
            self._window.events.bind(event[1], None, is_release=event[0])

    def focus_force(self) -> None:
        self._window.events.is_listening = True

    def quit(self) -> None:
        self._window.events.has_quit = True

    def winfo_toplevel(self) -> Widget:
        return self

    def winfo_exists(self) -> int:
        return int(not self._window.events.is_closed)

    def winfo_width(self) -> int:
        return self._window.width

    def winfo_height(self) -> int:
        return self._window.height

    def winfo_screenwidth(self) -> int:
        return MONITOR[0]

    def winfo_screenheight(self) -> int:
        return MONITOR[1]

    def winfo_pointerxy(self) -> tuple[int, int]:
        return 0, 0

    __getitem__ = cget
    configure = config
    wm_title = title
    bind_all = bind
    unbind_all = unbind
    focus = focus_set = focus_force
