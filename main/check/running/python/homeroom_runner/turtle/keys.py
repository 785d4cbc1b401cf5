"""Keys by Tk's names for them."""

from __future__ import annotations

from .errors import TclError

ANY_KEY = "KeyPress"
_COMMON = "Up Down Left Right space Return Escape Tab BackSpace Delete Home End Shift_L Shift_R plus minus"
_SPELLINGS = {name.lower(): name for name in _COMMON.split()}
_NOT_KEYS = frozenset(("enter", "esc", "spacebar", "shift", "ctrl", "none", "uparrow", "downarrow"))


def keysym(key: object) -> str:
    """Tk knows thousands of names, and more on some systems. So only the usual mistakes are refused."""
    name = str(key).strip()
    lower = name.lower()
    if lower in _NOT_KEYS or _SPELLINGS.get(lower, name) != name:
        raise TclError(f'bad event type or keysym "{name}"')
    return name or ANY_KEY


def read_sequence(sequence: str) -> tuple[bool, str] | None:
    """Whether "<KeyRelease-r>", "<Up>" or the like is a release, and of which key. None if it isn't about a key."""
    *kinds, last = sequence.strip("<>").split("-")
    others = ("Button", "Motion", "Configure", "Enter", "Leave", "Focus", "Wheel", "Destroy", "Map", "<1>", "<3>", "<<")
    if any(word in sequence for word in others):
        return None
    return "KeyRelease" in (*kinds, last), ANY_KEY if last in ("Key", "KeyPress", "KeyRelease") else last
