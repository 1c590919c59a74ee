"""Random draws from SHA-256, which are the same on every Python and every machine."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def seeded_hash(*parts: object) -> bytes:
    """A digest of the parts' text, fit to sort by."""
    return sha256("\0".join(map(str, parts)).encode()).digest()


class Draws:
    """A repeatable sequence of draws, named by a seed and by what it is for."""

    def __init__(self, *name: object) -> None:
        self._name = seeded_hash(*name)
        self._count = 0

    def below(self, bound: int) -> int:
        """A whole number from 0 to bound - 1. With 256 bits to draw on, the bias is beyond measuring."""
        self._count += 1
        return int.from_bytes(sha256(self._name + self._count.to_bytes(8)).digest()) % bound

    def between(self, low: int, high: int) -> int:
        """A whole number from low to high, both included."""
        return low + self.below(high - low + 1)

    def choice(self, options: Sequence[T]) -> T:
        """One of the options."""
        return options[self.below(len(options))]

    def sample(self, options: Iterable[T], count: int) -> list[T]:
        """`count` different options, in random order."""
        pool = list(options)
        for place in range(count):
            other = self.between(place, len(pool) - 1)
            pool[place], pool[other] = pool[other], pool[place]
        return pool[:count]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        """The options in random order."""
        pool = list(options)
        return self.sample(pool, len(pool))
