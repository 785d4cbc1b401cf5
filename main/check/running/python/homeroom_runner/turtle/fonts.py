"""Fonts as Tk takes them: ("Arial", 12, "bold") or "Arial 12 bold"."""

from __future__ import annotations

from typing import Sequence, cast

from .errors import TclError

STYLES = frozenset(("normal", "bold", "roman", "italic", "underline", "overstrike"))
DEFAULT_SIZE = 10
PIXELS_TO_A_POINT = 4 / 3
# A letter is about this share of the font's height wide.
LETTER_WIDTH = 0.55


def _split(font: str) -> list[str]:
    """A family with spaces in its name is put in braces or quotes."""
    font = font.strip()
    closer = {"{": "}", '"': '"'}.get(font[:1])
    if not closer:
        return font.split()
    family, _, rest = font[1:].partition(closer)
    return [family, *rest.split()]


def _words(part: object) -> Sequence[object]:
    return cast("Sequence[object]", part) if isinstance(part, (tuple, list)) else _split(str(part))


def size_of(font: object) -> int:
    """In points, or in pixels if it is negative. Refuses what Tk refuses."""
    parts = _words(font)
    if not parts:
        raise TclError('font "" doesn\'t exist')
    if str(parts[0]).startswith("-"):
        # Either "-family Arial -size 12" or an X11 name.
        size = str(dict(zip(parts[::2], parts[1::2])).get("-size"))
        return int(size) if size.isdecimal() else DEFAULT_SIZE
    try:
        points = int(str(parts[1])) if len(parts) > 1 else 0
    except ValueError:
        raise TclError(f'expected integer but got "{parts[1]}"') from None
    for style in _words(parts[2]) if len(parts) == 3 else parts[2:]:
        if style not in STYLES:
            raise TclError(f'unknown font style "{style}"')
    return points or DEFAULT_SIZE


def width_of(text: str, size: int) -> int:
    """An estimate in pixels. The true width depends on the machine's fonts."""
    height = size * PIXELS_TO_A_POINT if size > 0 else -size
    return round(max(map(len, text.split("\n"))) * height * LETTER_WIDTH)
