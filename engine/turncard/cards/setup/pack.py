"""A rule pack: a game's cards and house rules, as data."""

import tomllib
from functools import cache, cached_property
from typing import Annotated, Literal, TypeVar

from pydantic import Field

import turncard_assets
from turncard.cards.setup.condition import Condition
from turncard.cards.setup.verbs import AnyEffect, Effect
from turncard.core.header import Versioned
from turncard.core.model import Id, InputModel, Label, Name, Prose
from turncard.core.options import Option

E = TypeVar("E", bound=Effect)

CUSTOM = "custom"
Feature = Literal["initiative", "shock", "fired", "hidden", "charging"]


class Kind(InputModel):
    """One kind of card."""

    id: Id
    name: Name
    text: Prose = ""
    assumed: Prose = ""
    """What the pack's author decided where the rules are silent."""
    art: Label = "prompt"
    per: Literal["game", "nation", "leader", "unit", "ladder"] = "nation"
    when: Condition = Condition.model_construct()
    optional: bool = False
    copies: Literal["one", "living-units"] = "one"
    leaders_per_card: Annotated[int, Field(ge=1, le=20)] = 2
    reason: Prose = ""
    secret: bool = False
    effects: Annotated[tuple[AnyEffect, ...], Field(max_length=10)] = ()

    def effect(self, verb: type[E]) -> E | None:
        for effect in self.effects:
            if type(effect) is verb:  # isinstance() on a model is several times slower.
                return effect
        return None


class Pack(Versioned):
    id: Id
    name: Name
    about: Prose = ""
    features: Annotated[tuple[Feature, ...], Field(max_length=10)] = ()
    """The bookkeeping that the game uses. The rest stays off the screen."""
    disguise: Id | None = None
    """The card that a secret one passes for."""
    options: Annotated[tuple[Option, ...], Field(max_length=50)] = ()
    cards: Annotated[tuple[Kind, ...], Field(min_length=1, max_length=200)]

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        return {kind.id: kind for kind in self.cards}


def bundled_pack_ids() -> tuple[str, ...]:
    return turncard_assets.names(turncard_assets.PACKS)


def is_bundled(pack: Pack, id: str) -> bool:
    return id in bundled_pack_ids() and pack == bundled_pack(id)


@cache
def bundled_pack(id: str) -> Pack:
    text = (turncard_assets.PACKS / f"{id}.toml").read_text(encoding="utf-8")
    return Pack.model_validate(tomllib.loads(text))
