"""Carries states from the session's thread to the streams, which live in the server's."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress

Inbox = Callable[[bytes | None], None]
"""A stream's. None ends it."""
Parcel = tuple[Inbox, bytes | None]

_LONGEST_WAIT = 0.01


class Courier:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop

    def carry(self, parcels: Sequence[Parcel]) -> None:
        """All in one trip, since each trip hands the interpreter over. It never waits."""
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(_deliver, parcels)

    def let_send(self) -> None:
        """Waits a moment for the streams' writes, which come before the loop's second round."""
        loop, sent = self._loop, threading.Event()
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(loop.call_soon, sent.set)
            sent.wait(_LONGEST_WAIT)


def _deliver(parcels: Sequence[Parcel]) -> None:
    for inbox, state in parcels:
        inbox(state)
