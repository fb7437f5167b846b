"""What the umpire can ask of a card game."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field, StrictBool, StrictInt

from turncard.cards.forces import HIGHEST_STATUS, Zone
from turncard.core import limits
from turncard.core.model import Id, Label, Name, Prose, Reference
from turncard.core.play.commands import Command, MemberRuling, Ruling

Ids = Annotated[tuple[Reference, ...], Field(max_length=limits.FORCES)]


class Draw(Command):
    """The next card; or that card from the pile, for a paper deck."""

    do: Literal["draw"] = "draw"
    card: Reference | None = None


class Play(Command):
    """A card from a hand, on the Leader who is up. With none named, the highest that he can use."""

    do: Literal["play"] = "play"
    card: Reference | None = None


class Choose(Command):
    """The answer to the card that is up."""

    do: Literal["choose"] = "choose"
    ids: Ids
    text: Prose = ""
    mark: Reference | None = None
    """Where the card offers several."""


class Act(Command):
    """One of the pack's actions. `ids` names whom it is for, where it needs that."""

    do: Literal["act"] = "act"
    action: Reference
    nation: Reference
    ids: Ids = ()


class SetMark(Command):
    do: Literal["mark"] = "mark"
    unit: Reference
    mark: Reference = Field(alias="as")
    on: StrictBool = True


class ChangeShock(Command):
    do: Literal["shock"] = "shock"
    unit: Reference
    change: Annotated[StrictInt, Field(ge=-1_000_000, le=1_000_000)]


class Spend(Command):
    """A point of the Leader's Initiative, on a unit or on himself."""

    do: Literal["spend"] = "spend"
    unit: Reference


class Overrule(Ruling):
    """An ordinary command that the rules forbid, done all the same."""

    do: Literal["overrule"] = "overrule"
    command: Annotated[Draw | Play | Choose | Spend | Act, Field(discriminator="do")]


class MoveCard(Ruling):
    do: Literal["move-card"] = "move-card"
    card: Reference
    to: Zone
    number: StrictInt | None = None
    """Which copy. Each is numbered as it enters the game, and keeps its number."""
    nation: Reference | None = None
    place: Annotated[StrictInt, Field(ge=1)] | None = None
    """In the pile, from the top. With none, a random place."""


class BringUp(Ruling):
    """Draws a card from wherever it is."""

    do: Literal["bring-up"] = "bring-up"
    card: Reference
    number: StrictInt | None = None


class Shuffle(Ruling):
    do: Literal["shuffle"] = "shuffle"


class EndTurn(Ruling):
    do: Literal["end-turn"] = "end-turn"


class AddCard(Ruling):
    do: Literal["add-card"] = "add-card"
    card: Reference
    units: Ids = ()


class AddEffect(Ruling):
    """The effect that this card would leave waiting."""

    do: Literal["add-effect"] = "add-effect"
    card: Reference


class ClearEffect(Ruling):
    do: Literal["clear-effect"] = "clear-effect"
    card: Reference


class Resupply(MemberRuling):
    do: Literal["resupply"] = "resupply"


class RunShort(MemberRuling):
    do: Literal["run-short"] = "run-short"


class Wound(MemberRuling):
    do: Literal["wound"] = "wound"


class Promote(MemberRuling):
    do: Literal["promote"] = "promote"


class Kill(MemberRuling):
    """Kills a Leader or destroys a unit, and may `draw` on in the same step."""

    do: Literal["kill"] = "kill"
    umpire_only: ClassVar[bool] = (
        False  # Leaders die in plain sight, and play must not stop for it.
    )
    draw: StrictBool = False


class Hide(MemberRuling):
    do: Literal["hide"] = "hide"


class Reveal(MemberRuling):
    do: Literal["reveal"] = "reveal"


class Split(MemberRuling):
    do: Literal["split"] = "split"
    name: Name


class Assign(MemberRuling):
    """Moves a unit to another Leader's command, or with no `leader` out of any."""

    do: Literal["assign"] = "assign"
    leader: Reference | None = None


class SetActed(MemberRuling):
    do: Literal["set-acted"] = "set-acted"
    on: StrictBool = True


class Recruitment(Ruling):
    nation: Reference
    name: Name
    id: Id | None = None
    hidden: StrictBool = False
    player: Label = ""


class AddLeader(Recruitment):
    do: Literal["add-leader"] = "add-leader"
    status: Annotated[StrictInt, Field(ge=1, le=HIGHEST_STATUS)] | None = None


class AddUnit(Recruitment):
    do: Literal["add-unit"] = "add-unit"
    type: Reference
    traits: Annotated[tuple[Reference, ...], Field(max_length=50)] = ()
    leader: Reference | None = None
