from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from turncard.cards.effects.base import Effect, HouseRule
from turncard.cards.events import CardMoved
from turncard.cards.forces import Card

if TYPE_CHECKING:
    from turncard.cards.dealer import Dealer


class Hold(Effect):
    """The card goes to its nation's hand, to be played on a Leader for more Initiative."""

    verb: Literal["hold"] = "hold"
    bonus: Annotated[int, Field(ge=0, le=20)] = 1
    unplayed: Literal["keep", "lapse"] | HouseRule = "keep"
    returns: Literal["next-shuffle", "at-once"] | HouseRule = "next-shuffle"

    def resolve(self, dealer: "Dealer", copy: int, card: Card) -> None:
        if card.nation:
            dealer.emit(CardMoved(card=copy, to="hand", nation=card.nation, why="drawn"))
