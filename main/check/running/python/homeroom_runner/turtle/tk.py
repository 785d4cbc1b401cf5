"""The little of `tkinter` that turtle programs touch. A program that wants more of it can't be checked."""

from __future__ import annotations

from types import ModuleType
from typing import NoReturn

from .dialogs import askfloat, askinteger, askstring, show_message
from .errors import TclError
from .game import game

# Many programs have `from tkinter import *` and never use it. Those that do begin with one of these.
STARRED = (
    "Tk Toplevel Frame LabelFrame Canvas Label Button Entry Text Message Menu Listbox Scale Scrollbar Spinbox "
    "Checkbutton Radiobutton OptionMenu PhotoImage StringVar IntVar DoubleVar BooleanVar mainloop"
)
OTHER_MODULES = ("ttk", "font", "filedialog", "colorchooser", "scrolledtext", "constants")


class Unsupported:
    def __new__(cls, *_arguments: object, **_options: object) -> NoReturn:
        game.refuse_tkinter()


def _refuse(name: str) -> NoReturn:
    if name.startswith("__"):
        raise AttributeError(name)
    game.refuse_tkinter()


def _module(name: str, **contents: object) -> ModuleType:
    made = ModuleType(name)
    vars(made).update(contents, __getattr__=_refuse)
    return made


def make_tkinter_modules() -> dict[str, ModuleType]:
    boxes = dict.fromkeys(("showinfo", "showwarning", "showerror"), show_message)
    messagebox = _module("tkinter.messagebox", **boxes)
    simpledialog = _module("tkinter.simpledialog", askstring=askstring, askfloat=askfloat, askinteger=askinteger)
    others = {name: _module(f"tkinter.{name}") for name in OTHER_MODULES}
    starred = {"TclError": TclError, **dict.fromkeys(STARRED.split(), Unsupported)}
    tkinter = _module(
        "tkinter",
        __path__=[],
        __all__=list(starred),
        messagebox=messagebox,
        simpledialog=simpledialog,
        **others,
        **starred,
    )
    modules = (tkinter, messagebox, simpledialog, *others.values(), _module("_tkinter", TclError=TclError))
    return {module.__name__: module for module in modules}
