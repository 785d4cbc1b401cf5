"""A stand-in for `tkinter`, on which Python's own `turtle` runs with no display."""

from __future__ import annotations

import importlib
import sys
from types import ModuleType, SimpleNamespace
from typing import Callable

from .canvas import Drawing, Widget, do_nothing
from .recorder import Recorder

Handler = Callable[..., object]
# Enough for any one animation. A timer that renews itself for ever is only polling.
MOST_TIMERS_BETWEEN_KEYS = 500
# A loop that refreshes the screen this often with nothing to show is waiting for a key.
IDLE_UPDATES = 300


class Window:
    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self._turtle: ModuleType | None = None
        self._tracing = 0
        self.start_game()
        self._replace_tkinter()
        recorder.sketch = self._sketch

    def start_game(self) -> None:
        self.drawing = Drawing(self._recorder.show)
        self.handlers: dict[str, Handler] = {}
        self.timers: list[Callable[[], object]] = []
        self.is_listening = False
        self.is_closed = False
        self._idle_updates = 0
        self._entries_left = 0
        if self._turtle:
            turtle = self._turtle
            turtle.Turtle._pen = turtle.Turtle._screen = turtle._Screen._root = turtle._Screen._canvas = None
            turtle.RawTurtle.screens = []
            turtle.TurtleScreen._RUNNING = True

    def load_turtle(self) -> None:
        """Animation is switched off for good, which is many times faster and leaves the same drawing."""
        turtle = self._turtle = importlib.import_module("turtle")

        def tracer(_screen: object, n: object = None, delay: object = None) -> int | None:
            return 0 if n is None and delay is None else None

        def update(_screen: object) -> None:
            self._update()

        turtle.TurtleScreen._tracing = property(lambda _screen: self._tracing, do_nothing)
        turtle.TurtleScreen.tracer = tracer
        turtle.TurtleScreen.update = update

    def _sketch(self) -> object:
        turtle = self._turtle
        screens = [screen for screen in (turtle.Turtle._screen, *turtle.RawTurtle.screens) if screen] if turtle else []
        if not turtle or not screens:
            return None
        # Turtles draw themselves, and finish their lines, only while the tracer is on.
        self._tracing = 1
        turtle.TurtleScreen._RUNNING = True
        for screen in screens:
            for pen in screen.turtles():
                pen._update_data()
                pen._drawturtle()
        self._tracing = 0
        return self.drawing.describe()

    def _update(self) -> None:
        is_idle = self._entries_left == self._recorder.entries_left
        self._entries_left = self._recorder.entries_left
        self._idle_updates = self._idle_updates + 1 if is_idle else 0
        if self._idle_updates >= IDLE_UPDATES and self.handlers:
            self._idle_updates = 0
            self._run_timers()
            self._press_key()

    def _run_timers(self) -> None:
        for _ in range(MOST_TIMERS_BETWEEN_KEYS):
            if self.timers:
                self.timers.pop(0)()

    def _press_key(self) -> bool:
        if self.is_closed or not (self.is_listening and self.handlers):
            return False
        # Sequences look like <KeyPress-r>, <KeyRelease-r>, <r> or, for any key, <KeyPress>.
        keys = {sequence: sequence.strip("<>").rpartition("-")[2] for sequence in self.handlers}
        key = self._recorder.ask("key", sorted(set(keys.values())))
        for sequence in sorted(keys):
            if keys[sequence] in (key, "Key", "KeyPress") and sequence in self.handlers:
                self.handlers[sequence](SimpleNamespace(keysym=key, char=key))
        return True

    def mainloop(self) -> None:
        self._run_timers()
        while self._press_key():
            self._run_timers()

    def _replace_tkinter(self) -> None:
        window, recorder = self, self._recorder

        class Frame(Widget):
            def mainloop(self) -> None:
                window.mainloop()

            def after(self, _milliseconds: int, callback: Handler | None = None, *arguments: object) -> None:
                if callback:
                    window.timers.append(lambda: callback(*arguments))

            def after_idle(self, callback: Handler) -> None:
                window.timers.append(callback)

            def bind(self, sequence: str, handler: Handler, _add: object = None) -> None:
                if not any(word in sequence for word in ("Button", "Motion", "Configure")):
                    window.handlers[sequence] = handler

            def unbind(self, sequence: str, _handler: object = None) -> None:
                window.handlers.pop(sequence, None)

            def focus_force(self) -> None:
                window.is_listening = True

            def title(self, text: object) -> None:
                recorder.show(str(text))

            def destroy(self) -> None:
                window.is_closed = True

        class Canvas(Frame):
            def config(self, **options: object) -> None:
                self.options.update(options)
                window.drawing.background = str(self.options.get("bg", "white"))

            def cget(self, name: str) -> object:
                return self[name]

        def on_drawing(name: str) -> Handler:
            method: Handler = getattr(Drawing, name)

            def call(_canvas: object, *arguments: object, **options: object) -> object:
                return method(window.drawing, *arguments, **options)

            return call

        def creating(kind: str) -> Handler:
            def create(_canvas: object, *points: object, **options: object) -> int:
                return window.drawing.create(kind, points, options)

            return create

        for name in ("itemconfigure", "coords", "bbox", "tag_raise", "delete", "type", "find_all"):
            setattr(Canvas, name, on_drawing(name))
        for kind in ("line", "polygon", "text", "image", "rectangle", "oval"):
            setattr(Canvas, f"create_{kind}", creating(kind))

        def show(title: object = "", message: object = "", **_options: object) -> None:
            recorder.show(f"{title}\n{message}")

        def ask_text(title: object, prompt: object, **_options: object) -> str:
            show(title, prompt)
            return recorder.ask("line")

        def ask_number(title: object, prompt: object, **_options: object) -> float:
            while not (answer := ask_text(title, prompt)).isdecimal():
                pass
            return float(answer)

        def unsupported(name: str) -> object:
            if name.startswith("__"):
                raise AttributeError(name)
            recorder.stop("unsupported", what="builds a window of its own with tkinter")

        def module(name: str, **contents: object) -> ModuleType:
            made = sys.modules[name] = ModuleType(name)
            vars(made).update(contents, __getattr__=unsupported)
            return made

        module(
            "tkinter",
            simpledialog=module("tkinter.simpledialog", askstring=ask_text, askfloat=ask_number),
            messagebox=module("tkinter.messagebox", showinfo=show, showwarning=show, showerror=show),
            Tk=Frame,
            Frame=Frame,
            Canvas=Canvas,
            Scrollbar=Widget,
            PhotoImage=Widget,
            TclError=type("TclError", (Exception,), {}),
            mainloop=self.mainloop,
            **{name: name.lower() for name in ("SUNKEN", "HORIZONTAL", "ROUND")},
        )
