"""The nouns that a pack declares: unit types, traits, marks, and its words for things."""

from typing import Annotated, Literal

from pydantic import Field

from turncard.cards.setup.condition import Selector
from turncard.core.model import Id, InputModel, Label, Name

Synonyms = Annotated[tuple[Label, ...], Field(max_length=100)]


class UnitType(InputModel):
    id: Id
    name: Name
    art: Label = "infantry"
    also: Synonyms = ()
    """What else a roster may call it."""
    art_by_name: dict[Label, Synonyms] = {}
    """Other art, each for the units that have one of these words in their name."""

    def art_for(self, name: str) -> str:
        named = (
            art
            for art, words in self.art_by_name.items()
            if any(word.casefold() in name.casefold() for word in words)
        )
        return next(named, self.art)


class Trait(InputModel):
    id: Id
    name: Name
    of: Literal["unit", "nation"] = "unit"
    art: Label | None = None
    also: Synonyms = ()


class Mark(InputModel):
    id: Id
    name: Name
    lasts: Literal["turn", "game"] = "turn"
    order: bool = False
    """One who has it has acted, and has no other such mark."""
    units: Selector | None = None
    """Whom the forces list offers it for."""
    icon: Label | None = None
    gained: Label = ""
    lost: Label = ""
    at_end: Label = ""
    """A line for the end of the turn, about the idle units that have it."""


class Words(InputModel):
    """What the game calls things. Each that is left out stays as Turncard has it."""

    leader: Label = ""
    status: Label = ""
    initiative: Label = ""
    shock: Label = ""
    dice: Label = ""
    pile: Label = ""
    shuffled: Label = ""
    pile_empty: Label = ""
