"""Picture files. Only their sizes are read: the viewer draws them."""

from __future__ import annotations

import os

from .errors import MissingPictureError, TclError
from .game import game


def _size_in(start: bytes) -> tuple[int, int] | None:
    """Tk goes by what is in a file, so a PNG that was renamed .gif works and a JPEG doesn't."""
    if start.startswith((b"GIF87a", b"GIF89a")):
        return int.from_bytes(start[6:8], "little"), int.from_bytes(start[8:10], "little")
    if start.startswith(b"\x89PNG"):
        return int.from_bytes(start[16:20], "big"), int.from_bytes(start[20:24], "big")
    if start.startswith((b"P5", b"P6")):
        words = [word for line in start.split(b"\n") for word in line.partition(b"#")[0].split()][1:3]
        if len(words) == 2 and all(word.isdigit() for word in words):
            return int(words[0]), int(words[1])
    return None


class Picture:
    def __init__(self, name: str) -> None:
        try:
            with open(name, "rb") as file:
                size = _size_in(file.read(512))
        except OSError as error:
            raise MissingPictureError(error.errno, error.strerror, error.filename) from None
        if not size:
            raise TclError(f'couldn\'t recognize data in image file "{name}"')
        self.path = os.path.relpath(name, game.host.folder).replace(os.sep, "/")
        self.size = f"{size[0]}x{size[1]}"
