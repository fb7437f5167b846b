"""What a viewer sees of a naval game. It has no secrets but the umpire's notes."""

from typing import Annotated

from pydantic import Field

from turncard.core.header import Livery
from turncard.core.model import View
from turncard.core.play.system import GameView
from turncard.core.text import msg
from turncard.naval.scenario import Formation, Mode

_SCREEN = Field(exclude=True)

PHASES = {"movement": msg("Movement"), "markers": msg("Fire markers"), "fire": msg("Fire")}


class CounterView(View):
    """A ship or squadron in this turn's order."""

    name: str
    side: str
    die: int
    sum: str
    roll_offs: tuple[int, ...]
    """Its dice in this phase's ties."""
    done: bool
    may_pick: tuple[int, ...]
    picked: Annotated[bool, _SCREEN]
    ships: Annotated[tuple[str, ...], _SCREEN]
    rank: Annotated[int | None, _SCREEN]
    """Its place in a settled movement tie, the winner being 1."""


class RollerView(View):
    """A ship or squadron that will roll next turn."""

    name: str
    side: str
    formula: str


class ShipView(View):
    name: str
    rating: int | None
    state: Formation


class SquadronView(View):
    name: str
    side: str
    rating: int
    ships: dict[str, ShipView]


class NavalView(GameView):
    phase: str | None
    scores: dict[str, int]
    order: tuple[tuple[str, ...], ...]
    now: tuple[str, ...]
    next: tuple[str, ...]
    counters: dict[str, CounterView]
    rolling_off: tuple[tuple[str, ...], ...]
    """For each open tie, those who must roll."""
    rollers: dict[str, RollerView]
    squadrons: dict[str, SquadronView]

    mode: Annotated[Mode, _SCREEN]
    phases: Annotated[tuple[str, ...], _SCREEN]
    sides: Annotated[dict[str, Livery], _SCREEN]
    sunk: Annotated[dict[str, tuple[str, ...]], _SCREEN]
    """The names of each side's lost ships."""
