"""A step changes little of what is shown, so most of that need not be made again."""

from collections.abc import Callable, Hashable
from typing import TypeVar, cast

T = TypeVar("T")


class Memory:
    """The last thing that was made under each key, with all that it was made from."""

    def __init__(self) -> None:
        self._made: dict[Hashable, tuple[object, object]] = {}

    def kept(self, key: Hashable, sources: object, make: Callable[[], T]) -> T:
        """`make` must read nothing that can change but the key and the sources."""
        if not (old := self._made.get(key)) or old[0] != sources:
            old = self._made[key] = (sources, make())
        return cast(T, old[1])
