"""Everything about a naval game in progress. Only the engine reads it; others get views."""

from typing import Literal

from turncard.core.model import Model
from turncard.core.play.events import GameState
from turncard.naval.scenario import Formation

Phase = Literal["movement", "markers", "fire"]
Contest = Literal["movement", "fire"]
"""What a roll-off is for. Fire markers follow the order of movement."""


class Squadron(Model):
    id: str
    name: str
    side: str
    rating: int = 0


class Ship(Model):
    id: str
    name: str
    squadron: str
    rating: int | None = None
    formation: Formation = "formed"
    sunk: bool = False


class Roller(Model):
    """A ship or squadron that rolls this turn, as it stood at the roll."""

    id: str
    name: str
    side: str
    ships: tuple[str, ...]
    rating: int = 0
    straggling: int = 0
    joiners: int = 0
    clamp_each_step: bool = False


class Roll(Model):
    roller: Roller
    die: int
    score: int


class State(GameState):
    squadrons: dict[str, Squadron] = {}
    ships: dict[str, Ship] = {}
    phase: Phase | None = None
    rolls: dict[str, Roll] = {}
    roll_offs: dict[Contest, dict[str, tuple[int, ...]]] = {"movement": {}, "fire": {}}
    picks: dict[str, int] = {}
    """The place, from 1, that a unit picked among those with its score."""
    done: tuple[str, ...] = ()
    """Who has acted in this phase."""
    happenings: tuple[str, ...] = ()
    """The scenario's events that have taken place this turn."""

    @property
    def contest(self) -> Contest:
        return "fire" if self.phase == "fire" else "movement"

    def afloat(self) -> dict[str, Roll]:
        """This turn's rolls, less those whose ships have all sunk."""
        return {
            id: roll
            for id, roll in self.rolls.items()
            if any(not self.ships[ship].sunk for ship in roll.roller.ships)
        }

    def fleets(self) -> dict[str, list[Ship]]:
        """The ships afloat, by squadron. A squadron goes with its last ship."""
        fleets: dict[str, list[Ship]] = {id: [] for id in self.squadrons}
        for ship in self.ships.values():
            if not ship.sunk:
                fleets[ship.squadron].append(ship)
        return {id: ships for id, ships in fleets.items() if ships}
