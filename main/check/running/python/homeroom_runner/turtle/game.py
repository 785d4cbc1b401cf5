"""What the turtle needs from the runner, and all that it remembers during one game."""

from __future__ import annotations

from typing import TYPE_CHECKING, NoReturn, Protocol

if TYPE_CHECKING:
    from .painter import Painter
    from .screen import OnlyScreen
    from .turtles import Turtle


class Host(Protocol):
    @property
    def folder(self) -> str:
        """The top of the student's work, from which pictures are named."""
        ...

    @property
    def is_painting(self) -> bool:
        """Whether anyone will see the drawing. It is fixed for a game."""
        ...

    @property
    def activity(self) -> int:
        """Grows whenever the program prints, draws a random number or asks."""
        ...

    def paint(self, change: dict[str, object], /) -> None: ...

    def show(self, text: str, /) -> None:
        """Takes text that is put in a window."""
        ...

    def ask(self, reader: str, keys: list[str] | None = None, /) -> str: ...

    def wait(self, seconds: float, /) -> None:
        """Moves the clock on, and takes no time."""
        ...

    def now(self) -> float: ...

    def stop(self, kind: str, /, **details: object) -> NoReturn: ...


class Game:
    host: Host

    def start(self, host: Host) -> None:
        self.host = host
        self.screen: OnlyScreen | None = None
        # The turtle that the module's own functions move.
        self.turtle: Turtle | None = None
        # It outlasts a window, so that a second window can wipe away the first one's drawing.
        self.painter: Painter | None = None

    def refuse_tkinter(self) -> NoReturn:
        self.host.stop("unsupported", what="builds a window of its own with tkinter")


game = Game()
