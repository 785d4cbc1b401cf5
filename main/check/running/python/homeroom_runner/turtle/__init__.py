"""A `turtle` that needs no Tk. It keeps turtles and shapes, and tells a host what a window would show.

`module` builds what a program imports, out of the public classes in `turtles`, `navigator`, `pen` and `screen`.
Those hold no state of their own: a turtle's is in its `Body`, and a screen's is in its `Window`.
"""

from __future__ import annotations

import sys
from typing import Callable

from .game import Host, game
from .module import CLASSES, make_turtle_module
from .snapshot import Snapshot
from .tk import make_tkinter_modules

__all__ = ["Host", "install"]


def install(host: Host) -> Callable[[], None]:
    """Makes `turtle` and `tkinter` importable. Gives a function to call before each game."""
    modules = make_tkinter_modules()
    modules["turtle"] = make_turtle_module(modules["tkinter"])
    snapshots = [Snapshot(owner) for owner in (*modules.values(), *CLASSES)]

    def start_game() -> None:
        game.start(host)
        sys.modules.update(modules)
        for snapshot in snapshots:
            snapshot.restore()

    start_game()
    return start_game
