"""A canvas with no window. It keeps its items, which are the student's drawing."""

from __future__ import annotations

from typing import Callable, Iterable, cast

MOST_SHAPES_SENT = 5000


def do_nothing(*_arguments: object, **_options: object) -> None:
    pass


class Widget:
    """Takes any call that only a real window would act on."""

    def __init__(self, *_arguments: object, **options: object) -> None:
        self.options: dict[str, object] = {"width": 800, "height": 600, **options}
        self.tk = self

    def __getattr__(self, name: str) -> Callable[..., None]:
        if name.startswith("_"):
            raise AttributeError(name)
        return do_nothing

    def __getitem__(self, name: str) -> object:
        return self.options.get(name, "")

    def winfo_toplevel(self) -> Widget:
        return self

    def winfo_width(self) -> int:
        return 800

    def winfo_height(self) -> int:
        return 600

    winfo_screenwidth = winfo_width
    winfo_screenheight = winfo_height


def flatten(points: tuple[object, ...]) -> list[float]:
    if len(points) == 1:
        points = tuple(cast("Iterable[object]", points[0]))
    return list(cast("tuple[float, ...]", points))


class Item:
    def __init__(self, kind: str, points: tuple[object, ...], options: dict[str, object]) -> None:
        self.kind = kind
        self.points = flatten(points)
        self.options = options

    def describe(self) -> dict[str, object]:
        shown = ("fill", "outline", "width", "text", "anchor")
        font = self.options.get("font")
        size = cast("tuple[object, ...]", font)[1:2] if isinstance(font, (tuple, list)) else ()
        return {
            "kind": self.kind,
            "points": [round(point, 1) for point in self.points if abs(point) < 1e9],
            "size": "".join(map(str, size)),
            **{name: str(self.options.get(name, "")) for name in shown},
        }


class Drawing:
    """The methods of Tk's canvas that `turtle` calls. Items are kept from the bottom up."""

    def __init__(self, on_text: Callable[[str], None]) -> None:
        self.items: dict[int, Item] = {}
        self.background = "white"
        self._on_text = on_text
        self._last_id = 0

    def create(self, kind: str, points: tuple[object, ...], options: dict[str, object]) -> int:
        self._last_id += 1
        self.items[self._last_id] = Item(kind, points, {})
        self.itemconfigure(self._last_id, **options)
        return self._last_id

    def itemconfigure(self, item: int, **options: object) -> None:
        if "text" in options:
            self._on_text(str(options["text"]))
        if item in self.items:
            self.items[item].options.update(options)

    def coords(self, item: int, *points: object) -> list[float]:
        if item not in self.items:
            return []
        if points:
            self.items[item].points = flatten(points)
        return self.items[item].points

    def bbox(self, item: int) -> tuple[float, ...]:
        x, y = (*self.coords(item), 0, 0)[:2]
        return (x, y, x + 1, y + 1)

    def tag_raise(self, item: int) -> None:
        if item in self.items:
            self.items[item] = self.items.pop(item)

    def delete(self, item: int | str) -> None:
        if isinstance(item, int):
            self.items.pop(item, None)
        elif item == "all":
            self.items.clear()

    def type(self, item: int) -> str | None:
        return self.items[item].kind if item in self.items else None

    def find_all(self) -> list[int]:
        return list(self.items)

    def describe(self) -> dict[str, object]:
        seen = [item for item in self.items.values() if item.options.get("fill") or item.options.get("outline")]
        return {"background": self.background, "shapes": [item.describe() for item in seen[-MOST_SHAPES_SENT:]]}
