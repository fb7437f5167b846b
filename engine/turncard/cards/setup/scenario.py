"""A card game's scenario, as its file holds it."""

import base64
import binascii
from typing import Annotated, Literal

from pydantic import Field, PlainSerializer, PlainValidator

from turncard.cards.forces import (
    HIGHEST_STATUS,
    Forces,
    Leader,
    NationTrait,
    Unit,
    UnitTrait,
    UnitType,
)
from turncard.cards.setup.condition import Condition
from turncard.cards.setup.pack import Pack
from turncard.core import limits
from turncard.core.errors import BadInput
from turncard.core.header import Header, Party
from turncard.core.model import AnyCase, Id, InputModel, Label, Name, Prose, Reference, Whole
from turncard.core.options import Value
from turncard.core.text import msg


def _decoded(picture: object) -> bytes:
    if isinstance(picture, bytes):
        return picture
    try:
        return base64.b64decode(str(picture), validate=True)
    except (binascii.Error, ValueError):
        raise BadInput(msg("A picture must be written in Base64.")) from None


Picture = Annotated[
    bytes,
    PlainValidator(_decoded),
    PlainSerializer(lambda picture: base64.b64encode(picture).decode(), when_used="json"),
]
Rank = Annotated[Whole, Field(ge=1, le=HIGHEST_STATUS)]
Turn = Annotated[Whole, Field(ge=1, le=limits.TURNS)]
Few = Field(max_length=limits.FORCES)
When = Literal["turn", "blank", "end-of-turn", "hand"]


class MemberEntry(InputModel):
    id: Id
    name: Name
    hidden: bool = False
    reserve: Name | None = None
    photo: Name | None = None


class LeaderEntry(MemberEntry):
    status: Rank
    initiative: Annotated[Whole, Field(ge=0, le=99)] | None = None
    player: Label = ""


class UnitEntry(MemberEntry):
    type: UnitType
    traits: Annotated[tuple[UnitTrait, ...], Few] = ()


class Nation(Party):
    side: Name | None = None
    traits: Annotated[tuple[NationTrait, ...], Few] = ()
    leaders: Annotated[tuple[LeaderEntry, ...], Few] = ()
    units: Annotated[tuple[UnitEntry, ...], Few] = ()


class CardChange(InputModel):
    """How many copies of a card there are, whatever the forces give."""

    id: Reference
    copies: Annotated[Whole, Field(ge=0, le=limits.CARDS)] = 1
    units: Annotated[tuple[Reference, ...], Few] = ()


class CardEntry(CardChange):
    from_turn: Turn = 1
    text: Prose = ""
    """The scenario's own words for the card."""


class CustomCard(InputModel):
    id: Id
    name: Name
    text: Prose = ""
    art: Label | None = None
    photo: Name | None = None
    nation: Reference | None = None
    secret: bool = False
    like: Reference | None = None
    """The kind of card whose effects it has. With none, it only shows its text."""
    subject: Reference | None = None
    status: Rank = 1


class ScenarioEvent(InputModel):
    id: Id
    name: Name
    when: Annotated[When, AnyCase] = "hand"
    at: Turn = 1
    """Which turn or which Blank; for each End of Turn, the first turn."""
    until: Turn | None = None
    text: Prose = ""
    table: Annotated[tuple[Prose, ...], Few] = ()
    reserves: Name | None = None
    cards: Annotated[tuple[CardChange, ...], Field(max_length=100)] = ()
    end_game: bool = False
    public: bool = False

    def is_due(self, when: When, number: int) -> bool:
        last = (self.until or limits.TURNS) if when == "end-of-turn" else self.at
        return self.when == when and self.at <= number <= last


class OtherRules(InputModel):
    """What the scenario had under a pack that it has left, until it goes back to that pack."""

    rules: Reference
    pack: Pack | None = None
    """Unless it is a bundled one."""
    options: dict[str, Value] = {}
    cards: Annotated[tuple[CardEntry, ...], Field(max_length=limits.CARDS)] = ()
    event_cards: dict[str, tuple[CardChange, ...]] = {}
    likes: dict[str, Reference] = {}
    """What each custom card worked like."""


class CardScenario(Header):
    nations: Annotated[tuple[Nation, ...], Field(min_length=1, max_length=limits.NATIONS)]
    cards: Annotated[tuple[CardEntry, ...], Field(max_length=limits.CARDS)] = ()
    custom_cards: Annotated[tuple[CustomCard, ...], Field(max_length=limits.CARDS)] = ()
    events: Annotated[tuple[ScenarioEvent, ...], Field(max_length=limits.EVENTS)] = ()
    pack: Pack
    """The rules themselves, so that a scenario is whole wherever it goes."""
    other_rules: Annotated[tuple[OtherRules, ...], Field(max_length=50)] = ()
    pictures: dict[str, Picture] = {}

    def muster(self) -> Forces:
        """The Leaders and units as they begin."""
        return Forces(
            leaders={
                entry.id: Leader(nation=nation.id, **dict(entry))
                for nation in self.nations
                for entry in nation.leaders
            },
            units={
                entry.id: Unit(nation=nation.id, **dict(entry))
                for nation in self.nations
                for entry in nation.units
            },
        )

    def traits_of(self, nation: str | None) -> tuple[str, ...]:
        return next((each.traits for each in self.nations if each.id == nation), ())

    def meets(self, condition: Condition, nation: str | None, forces: Forces) -> bool:
        return condition.holds(self.traits_of(nation), forces.units_of(nation), self.date)

    def allies(self, nation: str) -> frozenset[str]:
        """The nation and all on its side. They share secrets."""
        sides = {each.id: (each.side or "").casefold() for each in self.nations}
        return frozenset(
            [nation, *(id for id, side in sides.items() if side and side == sides[nation])]
        )

    def photos(self) -> list[str]:
        """The names of the pictures that the scenario's cards ask for."""
        owners = [*self.muster().members().values(), *self.custom_cards]
        return list(dict.fromkeys(photo for owner in owners if (photo := dict(owner)["photo"])))
