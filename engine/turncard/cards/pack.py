"""A rule pack: a game's cards and house rules, as data."""

import tomllib
from functools import cache, cached_property
from typing import Annotated, Literal, Self, TypeVar

from pydantic import Field, ValidationError, model_validator

import turncard_assets
from turncard.cards.condition import Condition
from turncard.cards.effects import AnyEffect
from turncard.cards.effects.base import Effect, HouseRule
from turncard.cards.effects.choose import ChooseOne
from turncard.cards.effects.restrict import Restrict
from turncard.errors import BadInput, with_hint
from turncard.header import Versioned
from turncard.ids import check_unique
from turncard.model import Id, Label, Name, Prose, Written
from turncard.options import Option
from turncard.text import msg

E = TypeVar("E", bound=Effect)

CUSTOM = "custom"
Feature = Literal["initiative", "shock", "fired", "hidden", "charging"]


class Kind(Written):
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

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if self.id == CUSTOM:
            raise BadInput(msg("The id “{id}” is kept for a scenario's own cards.", id=CUSTOM))
        if sum(isinstance(effect, ChooseOne | Restrict) for effect in self.effects) > 1:
            raise BadInput(msg("A card can ask only one question."), "effects")
        return self

    def effect(self, verb: type[E]) -> E | None:
        for effect in self.effects:
            if verb in type(effect).__mro__:  # isinstance() on a model is several times slower.
                return effect  # type: ignore[return-value]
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

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        check_unique((kind.id for kind in self.cards), "cards")
        check_unique((option.id for option in self.options), "options")
        plain = [kind.id for kind in self.cards if kind.per == "game" and not kind.secret]
        if self.disguise and self.disguise not in plain:
            raise BadInput(msg("A disguise must be an open card that no nation owns."), "disguise")
        for place, kind in enumerate(self.cards):
            for effect in kind.effects:
                self._check_house_rules(effect, place)
        return self

    def _check_house_rules(self, effect: Effect, place: int) -> None:
        options = {option.id: option for option in self.options}
        for key, rule in effect:
            if not isinstance(rule, HouseRule):
                continue
            if rule.option not in options:
                unknown = msg("The pack has no option “{id}”.", id=rule.option)
                raise BadInput(with_hint(unknown, rule.option, options), "cards", place)
            for value in options[rule.option].values:
                try:
                    effect.model_validate(effect.model_dump() | {key: value})
                except ValidationError:
                    unfit = msg(
                        "The option “{id}” offers “{value}”, which “{key}” cannot take.",
                        id=rule.option,
                        value=value,
                        key=key,
                    )
                    raise BadInput(unfit, "cards", place) from None


def bundled_pack_ids() -> tuple[str, ...]:
    return turncard_assets.names(turncard_assets.PACKS)


def is_bundled(pack: Pack, id: str) -> bool:
    return id in bundled_pack_ids() and pack == bundled_pack(id)


@cache
def bundled_pack(id: str) -> Pack:
    text = (turncard_assets.PACKS / f"{id}.toml").read_text(encoding="utf-8")
    return Pack.model_validate(tomllib.loads(text))
