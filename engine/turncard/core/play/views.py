"""What every system's view has."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, SkipValidation
from typing_extensions import TypeVar

from turncard.core.model import Shown, View
from turncard.core.tallies import OF_A_MEMBER, TallyCount
from turncard.core.text import _


class EventView(View):
    """One of a scenario's events."""

    id: str
    name: Shown
    text: Shown
    private: Annotated[bool, Field(exclude=True)] = False

    @property
    def news(self) -> str:
        name = _("† Private: {name}", name=self.name) if self.private else f"★ {self.name}"
        return " — ".join(filter(None, (name, str(self.text))))


class GameView(View):
    turn: int
    paper: bool
    over: bool
    events: tuple[EventView, ...]
    """Those that have happened this turn."""
    coming: Annotated[tuple[EventView, ...] | None, Field(exclude_if=lambda it: it is None)] = None
    """Those that are still ahead. The umpire's alone."""
    options: Annotated[dict[str, str | int], Field(exclude=True)]
    tallies: dict[str, dict[str, int]]
    """By tally, then by owner."""
    counts: Annotated[tuple[TallyCount, ...], Field(exclude=True)]
    """The same, with their names."""
    members_counts: Annotated[SkipValidation[dict[str, list[TallyCount]]], Field(exclude=True)]

    def counts_of(self, owner: str) -> Sequence[TallyCount]:
        """Those of one Leader, unit or ship."""
        return self.members_counts.get(owner, ())

    def common_counts(self) -> list[TallyCount]:
        """Those of nations, sides and the game."""
        return [each for each in self.counts if each.of not in OF_A_MEMBER]


V = TypeVar("V", bound=GameView, default=GameView)
