"""How long work reports on itself, and how it is stopped."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Called with how much is done, of how much. It may raise Cancelled to stop the work."""


class Cancelled(Exception):
    """The user stopped the work. Nothing was written."""


def quietly(done: int, total: int) -> None:
    """The progress of work that nobody watches."""
