"""The errors that programs catch by name."""

from __future__ import annotations


class TurtleGraphicsError(Exception):
    pass


class Terminator(Exception):
    """The window has been closed."""


class TclError(Exception):
    pass


class MissingPictureError(FileNotFoundError, TclError):
    """The checker knows a missing file by this error's name. A program with a fallback catches Tk's error."""


MissingPictureError.__name__ = MissingPictureError.__qualname__ = "FileNotFoundError"


def unbound(name: str) -> UnboundLocalError:
    """Python's turtle trips over a variable of its own on some wrong arguments, and this is what students see."""
    return UnboundLocalError(f"cannot access local variable '{name}' where it is not associated with a value")
