"""Replays a game's stored events, from the nearest snapshot."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from pydantic import ValidationError

from turncard.core.play.events import Event, Moment, replay
from turncard.core.play.system import System
from turncard.storage.branch import Branch
from turncard.storage.database import damaged
from turncard.storage.game_file import GameFile
from turncard.storage.schema import Row


class Step(NamedTuple):
    """One command's worth of events, with the states on either side."""

    number: int
    before: Any
    moments: list[Moment]

    @property
    def events(self) -> list[Event]:
        return [moment.event for moment in self.moments]

    @property
    def after(self) -> Any:
        return self.moments[-1].after if self.moments else self.before


class History:
    def __init__(self, file: GameFile, system: System[Any], seed: int) -> None:
        self._file = file
        self._system = system
        self._seed = seed

    def state_after(self, step: int, branch: Branch | None = None) -> Any:
        """In the line that is being played, unless another is named."""
        branch = branch or self._file.branch
        start, state = -1, self._system.empty(self._seed)
        for number, snapshot in branch.snapshots(step):
            # A snapshot is only a cache: one that no longer fits the state gives way to events.
            with suppress(ValidationError):
                start, state = number, self._system.state_type.model_validate_json(snapshot)
                break
        for replayed in self._replay(state, branch.rows(start + 1, step)):
            state = replayed.after
        return state

    def steps(self, first: int, last: int, branch: Branch | None = None) -> Iterator[Step]:
        branch = branch or self._file.branch
        return self._replay(self.state_after(first - 1, branch), branch.rows(first, last))

    def step(self, number: int, branch: Branch | None = None) -> Step:
        (step,) = self.steps(number, number, branch)
        return step

    def _replay(self, state: Any, rows: Iterable[Row]) -> Iterator[Step]:
        with self.trusting():
            for row in rows:
                step = Step(row.number, state, replay(state, self._system.parse_events(row.events)))
                state = step.after
                yield step

    @contextmanager
    def trusting(self) -> Iterator[None]:
        """Stored events that contradict each other can only come from a file that was forged."""
        try:
            yield
        except (ValueError, LookupError, AssertionError, StopIteration, TypeError) as error:
            raise damaged(self._file.path or "") from error
