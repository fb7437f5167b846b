from typing import TYPE_CHECKING, Literal

from turncard.cards.effects.base import Effect
from turncard.cards.events import LeaderActivated
from turncard.cards.forces import Card, UnitType

if TYPE_CHECKING:
    from turncard.cards.dealer import Dealer


class Activate(Effect):
    """The card's own Leader or unit acts; or all its nation's units of one type do."""

    verb: Literal["activate"] = "activate"
    unit_type: UnitType | None = None

    def resolve(self, dealer: "Dealer", copy: int, card: Card) -> None:
        forces = dealer.state.forces
        if card.subject in forces.leaders:
            dealer.emit(LeaderActivated(leader=card.subject))
        elif card.subject:
            dealer.mark(card.subject, "activated")
        else:
            for unit in forces.units_of(card.nation):
                if self.unit_type in (None, unit.type):
                    dealer.mark(unit.id, "activated")
