from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import Field, model_validator

from turncard.cards.effects.base import Asking
from turncard.cards.events import Asked, Chosen
from turncard.cards.forces import Card, Forces, Member
from turncard.cards.state import Question
from turncard.errors import BadInput
from turncard.text import msg

if TYPE_CHECKING:
    from turncard.cards.dealer import Dealer


class ChooseOne(Asking):
    """The owner names one of his units or Leaders, who may gain a mark or lose Shock."""

    verb: Literal["choose"] = "choose"
    among: Literal["units", "idle-units", "leaders"] = "units"
    mark: Literal["activated", "fired"] | None = None
    shock: Annotated[int, Field(ge=-99, le=99)] = 0
    with_text: bool = False

    @model_validator(mode="after")
    def _leaders_bear_no_marks(self) -> Self:
        if self.among == "leaders" and (self.mark or self.shock):
            raise BadInput(msg("Only a unit can take a mark or Shock."))
        return self

    @property
    def takes_text(self) -> bool:
        return self.with_text

    def resolve(self, dealer: "Dealer", copy: int, card: Card) -> None:
        dealer.emit(Asked(question=Question()))

    def choices(self, forces: Forces, card: Card) -> list[Member]:
        if self.among == "leaders":
            return [*forces.leaders_of(card.nation)]
        units = forces.units_of(card.nation)
        return [unit for unit in units if self.among == "units" or not unit.activated]

    def answer(self, dealer: "Dealer", ids: tuple[str, ...], text: str) -> None:
        (id,) = ids
        if self.among == "leaders":
            dealer.leader(id)
        else:
            dealer.unit(id)
        if self.mark == "fired":
            # First, so that the log may name it: one that fires is hidden no more.
            dealer.mark(id, "hidden", on=False)
        dealer.emit(Chosen(id=id, text=text))
        if self.mark:
            dealer.mark(id, self.mark)
        if self.shock:
            dealer.change_shock(id, self.shock)
