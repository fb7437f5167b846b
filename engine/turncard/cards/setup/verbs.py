"""The verbs that a pack's cards are made of, as data. What each does is in `rules/effects.py`."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeVar, cast

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer

from turncard.cards.forces import UnitType
from turncard.cards.setup.condition import Condition
from turncard.core.model import InputModel, Label, Name

T = TypeVar("T")


class HouseRule(InputModel):
    """Stands in a verb where a value would, and leaves the value to an option."""

    option: Label


def setting(value: T | HouseRule, options: Mapping[str, str | int]) -> T:
    return cast(T, options[value.option] if type(value) is HouseRule else value)


class Effect(InputModel):
    """A verb with its keys."""

    verb: str

    @model_serializer(mode="wrap")
    def _with_its_verb(self, plain: SerializerFunctionWrapHandler) -> dict[str, object]:
        """Even where defaults go unsaid, since nothing else tells the verbs apart."""
        return {"verb": self.verb, **plain(self)}


class Activate(Effect):
    """The card's own Leader or unit acts; or all its nation's units of one type do."""

    verb: Literal["activate"] = "activate"
    unit_type: UnitType | None = None


class ChooseOne(Effect):
    """The owner names one of his units or Leaders, who may gain a mark or lose Shock."""

    verb: Literal["choose"] = "choose"
    ask: Name
    among: Literal["units", "idle-units", "leaders"] = "units"
    mark: Literal["activated", "fired"] | None = None
    shock: Annotated[int, Field(ge=-99, le=99)] = 0
    with_text: bool = False


class Count(Effect):
    """Counts as a Blank, for the scenario's events."""

    verb: Literal["count"] = "count"


class Dice(Effect):
    """Grants Action Dice: `count` of them, or `otherwise` where the condition fails."""

    verb: Literal["dice"] = "dice"
    count: Annotated[int, Field(ge=1, le=20)]
    when: Condition | None = None
    otherwise: Annotated[int, Field(ge=1, le=20)] = 1


class End(Effect):
    """Ends the turn, if it is the turn's `on`-th such card."""

    verb: Literal["end"] = "end"
    on: Annotated[int, Field(ge=1)] | HouseRule = 1


class Hold(Effect):
    """The card goes to its nation's hand, to be played on a Leader for more Initiative."""

    verb: Literal["hold"] = "hold"
    bonus: Annotated[int, Field(ge=0, le=20)] = 1
    unplayed: Literal["keep", "lapse"] | HouseRule = "keep"
    returns: Literal["next-shuffle", "at-once"] | HouseRule = "next-shuffle"


class Modify(Effect):
    """Leaves an effect that waits for a Leader, to change his Initiative or pin his Groups."""

    verb: Literal["modify"] = "modify"
    initiative: Annotated[int, Field(ge=-20, le=20)] = 0
    pins: bool = False
    waits: Literal["next-leader", "next-card"] | HouseRule = "next-leader"
    hits: Literal["own-leader", "any-leader"] | HouseRule = "own-leader"


class Restrict(Effect):
    """Units that have fired may fire only at short range from now on."""

    verb: Literal["restrict"] = "restrict"
    ask: Name
    window: Literal["this-turn", "previous-card", "whole-game"] | HouseRule = "this-turn"


Verb = Activate | ChooseOne | Count | Dice | End | Hold | Modify | Restrict
AnyEffect = Annotated[Verb, Field(discriminator="verb")]

Asking = ChooseOne | Restrict
"""The verbs that ask a question. Only Restrict takes a list of names, or a second answer."""
