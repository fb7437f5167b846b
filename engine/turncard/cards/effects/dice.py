from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from turncard.cards.condition import Condition
from turncard.cards.effects.base import Effect
from turncard.cards.events import DiceGranted
from turncard.cards.forces import Card

if TYPE_CHECKING:
    from turncard.cards.dealer import Dealer


class Dice(Effect):
    """Grants Action Dice: `count` of them, or `otherwise` where the condition fails."""

    verb: Literal["dice"] = "dice"
    count: Annotated[int, Field(ge=1, le=20)]
    when: Condition | None = None
    otherwise: Annotated[int, Field(ge=1, le=20)] = 1

    def resolve(self, dealer: "Dealer", copy: int, card: Card) -> None:
        full = not self.when or dealer.scenario.meets(self.when, card.nation, dealer.state.forces)
        dealer.emit(DiceGranted(count=self.count if full else self.otherwise))
