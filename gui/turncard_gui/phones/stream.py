"""Server-sent events, for one phone."""

import asyncio
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from turncard_gui.phones import limits


class EventStream(Response):
    media_type = "text/event-stream"

    def __init__(self, headers: Mapping[str, str]) -> None:
        self.status_code = 200
        self.init_headers(headers)
        self.on_end: Callable[[], object] | None = None
        self._loop, self._arrived = asyncio.get_running_loop(), asyncio.Event()
        self._states = deque[bytes | None](maxlen=limits.BACKLOG)

    def put(self, state: bytes | None) -> None:
        """From any thread. None ends the stream."""
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._take, state)

    def _take(self, state: bytes | None) -> None:
        self._states.append(state)
        self._arrived.set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        watch = asyncio.create_task(self._end_when_gone(receive))
        try:
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            while event := await self._next():
                await send({"type": "http.response.body", "body": event, "more_body": True})
            await send({"type": "http.response.body"})
        finally:
            watch.cancel()
            if self.on_end:
                self.on_end()

    async def _next(self) -> bytes | None:
        if not self._states:
            self._arrived.clear()
            try:
                async with asyncio.timeout(limits.HEARTBEAT):
                    await self._arrived.wait()
            except TimeoutError:
                return b"event: ping\ndata: {}\n\n"
        state = self._states.popleft()
        return state and b"data: %b\n\n" % state

    async def _end_when_gone(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self._take(None)
