"""The pair that `position()` gives."""

from __future__ import annotations

from math import cos, hypot, radians, sin
from typing import Sequence, Tuple

Point = Tuple[float, float]


# Its operators do arithmetic where a tuple's join and repeat.
# pyright: reportIncompatibleMethodOverride=false
class Vec2D(Tuple[float, float]):
    def __new__(cls, x: float, y: float) -> Vec2D:
        return tuple.__new__(cls, (x, y))  # pyright: ignore[reportUnknownMemberType]

    def __getnewargs__(self) -> Point:
        return self[0], self[1]

    def __repr__(self) -> str:
        return f"({float(self[0]):.2f},{float(self[1]):.2f})"

    def __add__(self, other: Sequence[float]) -> Vec2D:
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Sequence[float]) -> Vec2D:
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other: Vec2D | float) -> Vec2D | float:
        x, y = self
        return x * other[0] + y * other[1] if isinstance(other, Vec2D) else Vec2D(x * other, y * other)

    def __rmul__(self, other: object) -> Vec2D:
        return Vec2D(self[0] * other, self[1] * other) if isinstance(other, (int, float)) else NotImplemented

    def __neg__(self) -> Vec2D:
        return Vec2D(-self[0], -self[1])

    def __abs__(self) -> float:
        return hypot(self[0], self[1])

    def rotate(self, angle: float) -> Vec2D:
        return Vec2D(*turned(self[0], self[1], radians(angle)))


def turned(x: float, y: float, angle: float) -> Point:
    """Anticlockwise, by an angle in radians."""
    along, across = cos(angle), sin(angle)
    return x * along - y * across, y * along + x * across
