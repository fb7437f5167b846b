from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from turncard.cards.effects.base import Effect, HouseRule, setting
from turncard.cards.events import Counted
from turncard.cards.forces import Card

if TYPE_CHECKING:
    from turncard.cards.dealer import Dealer


class End(Effect):
    """Ends the turn, if it is the turn's `on`-th such card."""

    verb: Literal["end"] = "end"
    on: Annotated[int, Field(ge=1)] | HouseRule = 1

    def resolve(self, dealer: "Dealer", copy: int, card: Card) -> None:
        dealer.emit(Counted(tally="ends"))
        if dealer.state.ends >= setting(self.on, dealer.state.options):
            dealer.end_turn("card")
