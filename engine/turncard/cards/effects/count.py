from typing import TYPE_CHECKING, Literal

from turncard.cards.effects.base import Effect
from turncard.cards.events import Counted
from turncard.cards.forces import Card

if TYPE_CHECKING:
    from turncard.cards.dealer import Dealer


class Count(Effect):
    """Counts as a Blank, for the scenario's events."""

    verb: Literal["count"] = "count"

    def resolve(self, dealer: "Dealer", copy: int, card: Card) -> None:
        dealer.emit(Counted(tally="blanks"))
        dealer.run_events("blank", dealer.state.blanks)
