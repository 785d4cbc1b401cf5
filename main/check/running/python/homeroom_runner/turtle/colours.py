"""Colours as programs give them, as getters give them back, and as they are painted."""

from __future__ import annotations

from typing import Sequence, Tuple, Union, cast

from .colour_names import read_names
from .errors import TclError, TurtleGraphicsError

Colour = Union[str, Tuple[float, ...]]
# What has been looked up is added, so that a colour is parsed only once.
_known = read_names()
MOST_KNOWN = 5000
HEX_DIGITS = frozenset("0123456789abcdef")


def _parse(name: str) -> str | None:
    if name.startswith("#") and len(name) in (4, 7, 10, 13):
        length = len(name) // 3
        parts = [name[at : at + length] for at in range(1, len(name), length)]
    elif name.startswith("rgb:"):
        parts = name[4:].split("/")
    elif name.startswith("system") and name != "system":
        # Windows and macOS name the colours of their own controls, such as SystemButtonFace.
        return "#f0f0f0"
    else:
        # Systems differ on where a name may have spaces, so any inside it are let by.
        return _known.get(name.replace(" ", "")) if name == name.strip() and name[:1].isalpha() else None
    if len(parts) != 3 or not all(part and HEX_DIGITS.issuperset(part) for part in parts):
        return None
    return "#" + "".join((part * 2)[:2] for part in parts)


def look_up(name: str) -> str | None:
    """Gives "#rrggbb", or None for what Tk wouldn't take."""
    found = _known.get(name)
    if found is None:
        found = _parse(name.lower())
        if found and len(_known) < MOST_KNOWN:
            _known[name] = found
    return found


def painted(colour: object) -> str:
    """`pen()` and compound shapes take names unchecked, and painting must never be what stops a program."""
    return "" if colour == "" else look_up(str(colour)) or "#000000"


def check_for_tk(colour: object) -> str:
    if not isinstance(colour, str) or not look_up(colour):
        raise TclError(f'unknown color name "{colour}"')
    return colour


def from_arguments(given: Sequence[object], mode: float) -> str:
    """Takes a name, three numbers, or either of those in a tuple of one. A name is kept as it was spelled."""
    colour = given[0] if len(given) == 1 else given
    if isinstance(colour, str):
        if colour in _known or not colour or look_up(colour):
            return colour
        raise TurtleGraphicsError(f"bad color string: {colour}")
    try:
        red, green, blue = cast("Sequence[float]", colour)
    except (TypeError, ValueError):
        raise TurtleGraphicsError(f"bad color arguments: {colour}") from None
    if mode == 1:
        red, green, blue = round(255.0 * red), round(255.0 * green), round(255.0 * blue)
    if 0 <= red <= 255 and 0 <= green <= 255 and 0 <= blue <= 255:
        # An f-string would refuse a fraction with another error than the one that students see.
        return "#%02x%02x%02x" % (red, green, blue)  # noqa: UP031  # pyright: ignore
    raise TurtleGraphicsError(f"bad color sequence: {colour}")


def for_getter(colour: str, mode: float) -> Colour:
    if not colour.startswith("#"):
        return colour
    return tuple(level * mode / 255 for level in bytes.fromhex(painted(colour)[1:]))
