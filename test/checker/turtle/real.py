"""Python's own turtle on a real Tk, with its canvas read back in the form of our shapes."""

import contextlib
import os
import tkinter
import turtle


class Real:
    def start(self, _answers):
        turtle.TurtleScreen._RUNNING = True
        # A turtle's frames are kept, since they decide which errors arise. Only the pauses between them go.
        turtle.TurtleScreen._delay = lambda _screen, _milliseconds: None
        turtle.TurtleScreen._update = lambda _screen: None
        self._screen = turtle.Screen()
        self._screen.setup = self._setup
        self._setup()
        return turtle

    def _setup(self, *arguments, **options):
        """Waits for the window to take its new size."""
        type(self._screen).setup(self._screen, *arguments, **options)
        self._screen.cv.update()

    def finish(self):
        screen, canvas = self._screen, self._screen.cv
        if turtle.Turtle._screen is not screen:
            if turtle.Turtle._screen:
                turtle.Turtle._screen.bye()
            return {"background": None, "shapes": []}
        with contextlib.suppress(Exception):
            screen.tracer(1)
        bodies = set()
        for pen in screen.turtles():
            item = pen.turtle._item if hasattr(pen, "turtle") else []
            bodies.update(item if isinstance(item, list) else [item])
        shapes = [self._describe(item, item in bodies) for item in canvas.find_all() if item != screen._bgpic]
        background = self._colour(canvas.cget("bg"))
        screen.bye()
        return {"background": background, "shapes": [shape for shape in shapes if shape]}

    def _colour(self, name):
        return name and "#" + "".join(f"{level >> 8:02x}" for level in self._screen.cv.winfo_rgb(name))

    def _describe(self, item, is_turtle):
        canvas = self._screen.cv

        def option(name):
            try:
                return canvas.itemcget(item, name)
            except tkinter.TclError:
                return ""

        # World coordinates scroll the canvas, where ours move the shapes.
        left, top, right, bottom = map(float, canvas.cget("scrollregion").split())
        middle = ((left + right) / 2, (top + bottom) / 2) if self._screen.mode() == "world" else (0, 0)
        kind = canvas.type(item)
        shape = {
            "kind": kind,
            "points": [part - middle[at % 2] for at, part in enumerate(canvas.coords(item))],
            "fill": self._colour(option("fill")),
            "outline": self._colour(option("outline")),
            "width": "1" if kind in ("text", "image") else option("width"),
            "text": option("text"),
            "anchor": option("anchor") if kind == "text" else "",
            "size": str(canvas.tk.splitlist(option("font"))[1]) if kind == "text" else "",
            **({"turtle": 1} if is_turtle else {}),
        }
        if kind == "image":
            image = option("image")
            file = image and str(canvas.tk.call(image, "cget", "-file"))
            if not file:
                return None
            size = f"{canvas.tk.call('image', 'width', image)}x{canvas.tk.call('image', 'height', image)}"
            shape.update(text=os.path.abspath(file), size=size)
        return shape
