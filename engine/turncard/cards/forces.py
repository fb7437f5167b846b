"""Leaders and units as they stand in a game, and the cards that stand for them."""

from typing import Annotated, Literal

from pydantic import Field, model_validator

from turncard.core.model import Model
from turncard.core.text import roman

OWN_MARKS = ("activated", "fired", "hidden")
"""The marks that the engine itself gives a meaning. Any other is a pack's."""
CHARGING = "charging"
"""A pack's mark that had a field of its own in format 1, and still has one in views."""

Zone = Literal["pile", "hand", "discard", "out"]

HIGHEST_STATUS = 4
Status = Annotated[int, Field(ge=0, le=HIGHEST_STATUS)]

STATUSES = {status: roman(status) for status in range(1, HIGHEST_STATUS + 1)}


class Member(Model):
    """A Leader or a unit."""

    id: str
    name: str
    nation: str
    hidden: bool = False
    reserve: str | None = None
    """The set of reserves that it waits in."""
    lost: bool = False
    photo: str | None = None
    player: str = ""
    marks: tuple[str, ...] = ()
    """The pack's own."""

    def has(self, mark: str) -> bool:
        return bool(getattr(self, mark, False)) if mark in OWN_MARKS else mark in self.marks

    @property
    def present(self) -> bool:
        return not self.lost and self.reserve is None


class Leader(Member):
    status: Status = 0
    initiative: int | None = None

    @property
    def base_initiative(self) -> int:
        return self.status if self.initiative is None else self.initiative


class Unit(Member):
    type: str
    traits: tuple[str, ...] = ()
    leader: str | None = None
    """Whose command it is in."""
    shock: int = 0
    activated: bool = False
    fired: bool = False
    short_range: bool = False
    fired_under: int | None = None
    """Which draw of the game was up when it last fired."""
    fired_earlier: bool = False
    """Whether it fired in a turn before this one."""
    merged: bool = False
    """Whether it left the game as part of another unit, and so is no loss."""

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, data: object) -> object:
        if isinstance(data, dict) and CHARGING in data:
            data = dict(data)
            if data.pop(CHARGING):
                data["marks"] = (CHARGING,)
        return data


class Forces(Model):
    leaders: dict[str, Leader] = {}
    units: dict[str, Unit] = {}

    def member(self, id: str) -> Leader | Unit:
        return self.leaders.get(id) or self.units[id]

    def members(self) -> dict[str, Leader | Unit]:
        return {**self.leaders, **self.units}

    def leaders_of(self, nation: str | None) -> list[Leader]:
        """Those on the table; of every nation if none is named."""
        return [
            one for one in self.leaders.values() if nation in (one.nation, None) and one.present
        ]

    def units_of(self, nation: str | None) -> list[Unit]:
        return [one for one in self.units.values() if nation in (one.nation, None) and one.present]

    def changed(self, id: str, **changes: object) -> "Forces":
        if id in self.leaders:
            return self.but(leaders={**self.leaders, id: self.leaders[id].but(**changes)})
        return self.but(units={**self.units, id: self.units[id].but(**changes)})


class Card(Model):
    """What a card is. Each copy in a game has a number of its own, which maps to one of these."""

    id: str
    kind: str | None
    """The pack's card that it works like. None is a custom card that only prompts."""
    nation: str | None = None
    subject: str | None = None
    """The Leader or unit whose card it is."""
    status: Status | None = None
    units: tuple[str, ...] = ()
    """The only units that it can hit by itself, if any are named."""
    secret: bool = False
