"""Python's own generator under the checker's seed, with every draw recorded."""

from __future__ import annotations

import importlib
import math
import random
from typing import Callable, Iterable, Sequence, TypeVar, cast

from .recorder import Recorder

Item = TypeVar("Item")
Generator = random.Random
NUMPY_DRAWS = ("randint", "integers", "choice", "random", "rand", "uniform")


class Luck:
    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self._restarts: list[Callable[[], object]] = []
        self.start_game(0)

    def start_game(self, seed: int) -> None:
        self._source = Generator(seed)
        self._own_seeds: dict[str, int] = {}
        for restart in self._restarts:
            restart()

    def seed_for(self, own_seed: object) -> int:
        """The student's seed only says when luck repeats within a game. The luck itself stays ours."""
        fresh = self._source.getrandbits(32)
        if own_seed is None:
            return fresh
        self._recorder.note("seeded")
        return self._own_seeds.setdefault(repr(own_seed), fresh)

    def record(self, source: str, value: Item, among: Sequence[object] = ()) -> Item:
        """An item that isn't a number is recorded by its place in the list."""
        if isinstance(value, (int, float)) and math.isfinite(value):
            self._recorder.draw(source, value + 0)
        elif isinstance(value, str) and value.isdecimal():
            self._recorder.draw(source, int(value))
        else:
            self._recorder.draw(source, next((place for place, item in enumerate(among) if item is value), 0))
        return value

    def replace_random(self) -> None:
        luck = self

        class Recorded(Generator):
            def seed(self, a: object = None, version: int = 2) -> None:
                self.real = Generator(luck.seed_for(a))

            def getrandbits(self, k: int) -> int:
                return luck.record(f"bits {k}", self.real.getrandbits(k))

            def random(self) -> float:
                return luck.record("fraction", self.real.random())

            def uniform(self, a: float, b: float) -> float:
                return luck.record(f"between {a} {b}", self.real.uniform(a, b))

            def randint(self, a: int, b: int) -> int:
                return luck.record(f"whole {a} {b}", self.real.randint(a, b))

            def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
                value = self.real.randrange(start, stop, step)
                return luck.record(f"whole 0 {start - 1}" if stop is None else f"whole {start} {stop - 1}", value)

            def choice(self, seq: Sequence[Item]) -> Item:  # pyright: ignore[reportIncompatibleMethodOverride]
                value = self.real.choice(seq)
                return luck.record(describe(seq), value, seq)

            def shuffle(self, x: list[object]) -> None:  # pyright: ignore[reportIncompatibleMethodOverride]
                before = list(x)
                self.real.shuffle(x)
                if x:
                    # Either end may be the one that is taken.
                    luck.record(describe(before), x[0], before)
                    luck.record(f"{describe(before)}, last", x[-1], before)

        def describe(items: Sequence[object]) -> str:
            return f"{len(items)} of {type(items[0]).__name__}"

        def recording_each(name: str) -> Callable[..., list[object]]:
            def pick(self: Recorded, population: Sequence[object], *rest: object, **options: object) -> list[object]:
                picked: list[object] = getattr(self.real, name)(population, *rest, **options)
                items = list(population) if isinstance(population, (set, dict)) else population
                return [luck.record(describe(items), item, items) for item in picked]

            return pick

        for name in ("choices", "sample"):
            setattr(Recorded, name, recording_each(name))
        shared = Recorded()
        self._restarts.append(shared.seed)
        functions = {name: getattr(shared, name) for name in random.__all__ if hasattr(shared, name)}
        random.__dict__.update(functions, Random=Recorded, SystemRandom=Recorded)

    def replace_numpy(self) -> None:
        numpy, generators = importlib.import_module("numpy"), importlib.import_module("numpy.random")
        real_seed, real_generator = generators.seed, generators.default_rng
        luck = self

        def recording(name: str, function: Callable[..., object]) -> Callable[..., object]:
            def draw(*arguments: object, **options: object) -> object:
                values = function(*arguments, **options)
                for value in cast("Iterable[object]", numpy.ravel(values).tolist()):
                    luck.record(f"{name} {[part for part in arguments[:2] if isinstance(part, int)]}", value)
                return values

            return draw

        class Recorded:
            def __init__(self, seed: object = None) -> None:
                self._real = real_generator(luck.seed_for(seed))

            def __getattr__(self, name: str) -> object:
                found = getattr(self._real, name)
                return recording(name, found) if name in NUMPY_DRAWS else found

        def seed(seed: object = None) -> None:
            real_seed(luck.seed_for(seed))

        self._restarts.append(seed)
        known = [name for name in NUMPY_DRAWS if hasattr(generators, name)]
        draws = {name: recording(name, getattr(generators, name)) for name in known}
        vars(generators).update(draws, seed=seed, default_rng=Recorded)
