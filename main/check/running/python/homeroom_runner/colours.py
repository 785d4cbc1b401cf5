"""Stand-ins for `colorama` and `termcolor`, which beginners often install. Both only make a terminal's codes."""

from __future__ import annotations

import sys
from types import ModuleType, SimpleNamespace
from typing import Callable, Iterable

NAMES = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
RESET = "\x1b[0m"
EFFECTS = {"bold": 1, "dark": 2, "italic": 3, "underline": 4, "blink": 5, "reverse": 7, "concealed": 8, "strike": 9}
# From a colour of text to the same as a background, and to its light shade.
TO_BACKGROUND, TO_LIGHT = 10, 60
TERMCOLOR_NAMES = {
    **{name: 30 + place for place, name in enumerate(NAMES)},
    **{f"light_{name}": 90 + place for place, name in enumerate(NAMES)},
    **{"grey": 30, "light_grey": 37, "dark_grey": 90, "white": 97},
}


def code(number: int | str) -> str:
    return f"\x1b[{number}m"


def palette(first: int) -> SimpleNamespace:
    plain = {name.upper(): code(first + place) for place, name in enumerate(NAMES)}
    light = {f"LIGHT{name.upper()}_EX": code(first + TO_LIGHT + place) for place, name in enumerate(NAMES)}
    return SimpleNamespace(**plain, **light, RESET=code(first + 9))


def command(letter: str, default: int = 1) -> Callable[[int], str]:
    return lambda amount=default: f"\x1b[{amount}{letter}"


def position(x: int = 1, y: int = 1) -> str:
    return f"\x1b[{y};{x}H"


def init(autoreset: bool = False, *_others: object, **_options: object) -> None:
    write = sys.stdout.write

    def write_and_reset(text: str) -> int:
        return write(text + RESET if "\x1b" in text else text)

    if autoreset:
        vars(sys.stdout).update(write=write_and_reset)


def colored(
    text: object,
    color: str | tuple[int, int, int] | None = None,
    on_color: str | tuple[int, int, int] | None = None,
    attrs: Iterable[str] | None = None,
    **_options: object,
) -> str:
    def colour_code(colour: str | tuple[int, int, int] | None, shift: int) -> str:
        if isinstance(colour, tuple):
            return code(";".join(map(str, (38 + shift, 2, *colour))))
        return code(TERMCOLOR_NAMES[colour[len("on_") :] if shift else colour] + shift) if colour else ""

    effects = "".join(code(EFFECTS[name]) for name in attrs or ())
    return f"{effects}{colour_code(on_color, TO_BACKGROUND)}{colour_code(color, 0)}{text}{RESET}"


def cprint(
    text: object,
    color: str | None = None,
    on_color: str | None = None,
    attrs: Iterable[str] | None = None,
    *,
    end: str = "\n",
    **_options: object,
) -> None:
    print(colored(text, color, on_color, attrs), end=end)


def module(name: str, **contents: object) -> ModuleType:
    made = sys.modules[name] = ModuleType(name)
    vars(made).update(contents)
    return made


def install() -> None:
    codes: dict[str, object] = {
        "Fore": palette(30),
        "Back": palette(30 + TO_BACKGROUND),
        "Style": SimpleNamespace(BRIGHT=code(1), DIM=code(2), NORMAL=code(22), RESET_ALL=RESET),
        "Cursor": SimpleNamespace(
            UP=command("A"), DOWN=command("B"), FORWARD=command("C"), BACK=command("D"), POS=position
        ),
    }
    ansi = module("colorama.ansi", **codes, clear_screen=command("J", 2), clear_line=command("K", 2))
    module("colorama", **codes, ansi=ansi, init=init, deinit=init, reinit=init, just_fix_windows_console=init)
    backgrounds = {f"on_{name}": number + TO_BACKGROUND for name, number in TERMCOLOR_NAMES.items()}
    tables = {"COLORS": TERMCOLOR_NAMES, "HIGHLIGHTS": backgrounds, "ATTRIBUTES": EFFECTS, "RESET": RESET}
    module("termcolor", **tables, colored=colored, cprint=cprint)
