"""Undoes what a program assigns to a module or a class. `turtle.speed = 0` must not reach the next game."""

from __future__ import annotations

from operator import is_


class Snapshot:
    def __init__(self, owner: object) -> None:
        self._owner = owner
        self._kept: dict[str, object] = dict(vars(owner))

    def restore(self) -> None:
        owner, kept = self._owner, self._kept
        present = vars(owner)
        if len(present) == len(kept) and all(map(is_, present.values(), kept.values())):
            return
        for name in present.keys() - kept.keys():
            delattr(owner, name)
        for name, value in kept.items():
            if name not in present or present[name] is not value:
                setattr(owner, name, value)
        # A name that was deleted comes back last, and the quick test above goes by order.
        self._kept = dict(present)
