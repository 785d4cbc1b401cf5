"""Input dialogs and message boxes. Their parameters have Tk's names, because programs pass them by name."""

from __future__ import annotations

from typing import Callable

from .game import game


def show_message(title: object = None, message: object = None, **_options: object) -> str:
    game.host.show(f"{'' if title is None else title}\n{'' if message is None else message}")
    return "ok"


def askstring(title: object, prompt: object, *, initialvalue: object = None, **_options: object) -> str:
    show_message(title, prompt)
    # The box opens with the initial value typed in it, so Enter alone gives that.
    return game.host.ask("line") or ("" if initialvalue is None else str(initialvalue))


def _asking_for(convert: Callable[[str], float], complaint: str) -> Callable[..., float]:
    def ask(
        title: object,
        prompt: object,
        *,
        initialvalue: object = None,
        minvalue: float | None = None,
        maxvalue: float | None = None,
        **_options: object,
    ) -> float:
        while True:
            answer = askstring(title, prompt, initialvalue=initialvalue)
            try:
                number = convert(answer)
            except ValueError:
                number = None
            # Only NaN differs from itself.
            if number is None or number != number:
                show_message("Illegal value", f"{complaint}\nPlease try again")
            elif minvalue is not None and number < minvalue:
                show_message("Too small", f"The allowed minimum value is {minvalue}. Please try again.")
            elif maxvalue is not None and number > maxvalue:
                show_message("Too large", f"The allowed maximum value is {maxvalue}. Please try again.")
            else:
                return number

    return ask


askfloat = _asking_for(float, "Not a floating-point value.")
askinteger = _asking_for(int, "Not an integer.")
