"""Python's `random`, with the checker setting each draw. A draw is a fraction from 0 up to 1."""

from __future__ import annotations

import importlib
import random
from typing import Callable

from .recorder import Recorder

Generator = random.Random
# How finely what is left of a draw's fraction is read, where it seeds the rest of a shuffle.
SHUFFLES = 2**20


class Luck:
    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self._drawn_by_seed: dict[str, list[float]] = {}
        self._restarts: list[Callable[[], object]] = []

    def start_game(self) -> None:
        self._drawn_by_seed = {}
        for restart in self._restarts:
            restart()

    def replace_random(self) -> None:
        luck, recorder = self, self._recorder

        class Steered(Generator):
            """All of `random` is built on `random` and `_randbelow`."""

            def seed(self, a: object = None, version: int = 2) -> None:
                """The student's seed only says when luck repeats within a game. The luck itself stays ours."""
                self.drawn = None if a is None else luck._drawn_by_seed.setdefault(repr(a), [])
                self.position = 0
                self.least: int | None = None
                if a is not None:
                    recorder.note("seeded")

            def fraction(self, size: int) -> float:
                least, self.least = self.least, None
                if self.drawn is None:
                    return recorder.draw(size, least)
                if self.position == len(self.drawn):
                    self.drawn.append(recorder.draw(size, least))
                self.position += 1
                return self.drawn[self.position - 1]

            def random(self) -> float:
                return self.fraction(0)

            def _randbelow(self, size: int) -> int:
                return min(int(self.fraction(size) * size), size - 1)

            def getrandbits(self, k: int) -> int:
                return self._randbelow(2**k)

            def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
                self.least = start if stop is not None and type(start) is int else 0
                return super().randrange(start, stop, step)

            def randint(self, a: int, b: int) -> int:
                return self.randrange(a, b + 1)

            def shuffle(self, x: list[object]) -> None:  # pyright: ignore[reportIncompatibleMethodOverride]
                """It is one draw, of the item that comes first, so that it can be set as any other can."""
                if len(x) > 1:
                    first, left_over = divmod(self.fraction(len(x)) * len(x), 1)
                    rest = [*x[int(first) + 1 :], *x[: int(first)]]
                    Generator(round(left_over * SHUFFLES)).shuffle(rest)
                    x[:] = [x[int(first)], *rest]

        shared = Steered()
        self._restarts.append(shared.seed)
        functions = {name: getattr(shared, name) for name in random.__all__ if hasattr(shared, name)}
        random.__dict__.update(functions, Random=Steered, SystemRandom=Steered)

    def replace_numpy(self) -> None:
        """Its common draws are made of `random`'s, which must have been replaced first."""
        numpy, generators = importlib.import_module("numpy"), importlib.import_module("numpy.random")

        def many(draw: Callable[[], object], size: object) -> object:
            if size is None:
                return draw()
            return numpy.array([draw() for _ in range(int(numpy.prod(size)))]).reshape(size)

        def integers(low: int, high: int | None = None, size: object = None, *, endpoint: bool = False) -> object:
            start, stop = (0, low) if high is None else (low, high)
            return many(lambda: random.randrange(start, stop + endpoint), size)

        def choice(a: int | list[object], size: object = None, replace: bool = True, p: None = None) -> object:
            items: list[object] = list(range(a) if isinstance(a, int) else a)

            def pick() -> object:
                place = random.randrange(len(items)) if p is None else random.choices(range(len(items)), p)[0]
                return items[place] if replace else items.pop(place)

            return many(pick, size)

        def uniform(low: float = 0, high: float = 1, size: object = None) -> object:
            return many(lambda: random.uniform(low, high), size)

        def fraction(size: object = None) -> object:
            return uniform(size=size)

        def rand(*size: int) -> object:
            return uniform(size=size or None)

        def default_rng(seed: int | None = None) -> object:
            random.seed(seed)
            return generators

        draws = {"randint": integers, "integers": integers, "choice": choice, "uniform": uniform, "rand": rand}
        vars(generators).update(draws, random=fraction, seed=random.seed, default_rng=default_rng)
