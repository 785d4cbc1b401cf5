"""The module that programs import: the classes, and a function for each method of the screen and of one turtle."""

from __future__ import annotations

import math
import sys
import time
from types import FunctionType, ModuleType

from .errors import TclError, Terminator, TurtleGraphicsError
from .game import game
from .internals import add_internals
from .navigator import TNavigator
from .pen import TPen
from .screen import OnlyScreen, Screen, TurtleScreen, TurtleScreenBase, is_running, set_running
from .shapes import Shape
from .tk import Unsupported
from .turtles import RawTurtle, Turtle
from .vector import Vec2D

CLASSES = (
    *(TNavigator, TPen, RawTurtle, Turtle, TurtleScreenBase, TurtleScreen, OnlyScreen),
    *(Shape, Vec2D, Terminator, TurtleGraphicsError),
)
STARRED = "ScrolledCanvas TurtleScreen Screen RawTurtle Turtle RawPen Pen Shape Vec2D Terminator write_docstringdict"
# Flags of a code object.
HAS_ARGS, HAS_KEYWORDS = 0x04, 0x08


def _screen() -> OnlyScreen:
    """The first use after `bye()` is an error, and the second opens a new window."""
    if not is_running():
        set_running(is_running=True)
        raise Terminator
    return Screen()


def _turtle() -> Turtle:
    if game.turtle is None:
        _screen()
        game.turtle = Turtle()
    return game.turtle


def _methods(owner: type) -> dict[str, FunctionType]:
    found = {name: getattr(owner, name) for name in dir(owner) if not name.startswith("_")}
    return {name: getattr(each, "__wrapped__", each) for name, each in found.items() if isinstance(each, FunctionType)}


def _source(name: str, method: FunctionType, target: str) -> str:
    """Written out with the method's own parameters, so that a wrong call gets the usual message."""
    code = method.__code__
    count, end = code.co_argcount, code.co_argcount + code.co_kwonlyargcount
    passed = list(code.co_varnames[1:count])
    defaults = [f"={value!r}" for value in method.__defaults__ or ()]
    declared = [each + default for each, default in zip(passed, [""] * (len(passed) - len(defaults)) + defaults)]
    if method.__kwdefaults__:
        declared += ["*", *(f"{key}={value!r}" for key, value in method.__kwdefaults__.items())]
        passed += [f"{key}={key}" for key in method.__kwdefaults__]
    # No method has both.
    stars = "*" if code.co_flags & HAS_ARGS else "**" if code.co_flags & HAS_KEYWORDS else ""
    rest = [stars + code.co_varnames[end]] if stars else []
    return f"def {name}({', '.join(declared + rest)}): return {target}.{name}({', '.join(passed + rest)})"


def _functions() -> dict[str, object]:
    sources = {
        name: _source(name, method, "(game.screen or _screen())") for name, method in _methods(OnlyScreen).items()
    }
    # The screen has a `clear`, a `reset` and an `onclick` too, but the module's are the turtle's.
    sources.update({name: _source(name, method, "_turtle()") for name, method in _methods(Turtle).items()})
    made: dict[str, object] = {"__name__": "turtle", "game": game, "_screen": _screen, "_turtle": _turtle}
    exec("\n".join(sources.values()), made)
    return {**{name: made[name] for name in sources}, "done": made["mainloop"]}


def _write_docstringdict(filename: str = "turtle_docstringdict") -> None:
    """It is for translators of the documentation."""


def make_turtle_module(tkinter: ModuleType) -> ModuleType:
    add_internals()
    # Error messages and `print(pen)` give these names.
    OnlyScreen.__name__ = OnlyScreen.__qualname__ = "_Screen"
    for method in vars(OnlyScreen).values():
        if isinstance(method, FunctionType):
            method.__qualname__ = f"_Screen.{method.__name__}"
    for each in CLASSES:
        each.__module__ = "turtle"
    TclError.__module__ = "_tkinter"

    functions = _functions()
    module = ModuleType("turtle")
    vars(module).update(
        {**functions, **{each.__name__: each for each in CLASSES}},
        __all__=[*STARRED.split(), *functions],
        Screen=Screen,
        Pen=Turtle,
        RawPen=RawTurtle,
        ScrolledCanvas=Unsupported,
        Canvas=Unsupported,
        write_docstringdict=_write_docstringdict,
        _CFG={},
        TK=tkinter,
        simpledialog=tkinter.simpledialog,
        math=math,
        sys=sys,
        time=time,
    )
    return module
