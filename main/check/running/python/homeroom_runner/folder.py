"""The student's folder. Each game finds it as it was handed in, so a high-score file can't change the next one."""

from __future__ import annotations

import os

from .recorder import Recorder

TOO_MUCH_WRITTEN = "write far more to files than a game needs"
MOST_CHANGES = 1000


class Folder:
    def __init__(self, recorder: Recorder, most_bytes: int) -> None:
        # True while the runner itself is at the files.
        self.is_tidying = False
        self._recorder = recorder
        self._most_bytes = most_bytes
        self._handed_in: dict[str, bytes] | None = None
        self._folders: list[str] = []
        self._changes = 0

    def before_change(self) -> None:
        self.is_tidying = True
        try:
            folders, files = self._list()
            if self._handed_in is None:
                self._folders, self._handed_in = folders, {path: read(path) for path in files}
            grown = sum(os.lstat(path).st_size for path in files) - sum(map(len, self._handed_in.values()))
        finally:
            self.is_tidying = False
        self._changes += 1
        if grown > self._most_bytes or self._changes > MOST_CHANGES:
            self._recorder.stop("refused", what=TOO_MUCH_WRITTEN)

    def start_game(self) -> None:
        if self._changes == 0 or self._handed_in is None:
            return
        self.is_tidying = True
        os.chdir(self._recorder.folder)
        folders, files = self._list()
        for path in files:
            os.remove(path)
        for path in reversed(folders[1:]):
            os.rmdir(path)
        for path in self._folders[1:]:
            os.mkdir(path)
        for path, contents in self._handed_in.items():
            with open(path, "wb") as file:
                file.write(contents)
        self.is_tidying, self._changes = False, 0

    def _list(self) -> tuple[list[str], list[str]]:
        """The folders from the top down, and the files."""
        found = list(os.walk(self._recorder.folder))
        return [top for top, _, _ in found], [os.path.join(top, name) for top, _, names in found for name in names]


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()
