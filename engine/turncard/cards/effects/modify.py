from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from turncard.cards.effects.base import Effect, HouseRule, setting
from turncard.cards.events import EffectBegan
from turncard.cards.forces import Card
from turncard.cards.state import Waiting

if TYPE_CHECKING:
    from turncard.cards.dealer import Dealer


class Modify(Effect):
    """Leaves an effect that waits for a Leader, to change his Initiative or pin his Groups."""

    verb: Literal["modify"] = "modify"
    initiative: Annotated[int, Field(ge=-20, le=20)] = 0
    pins: bool = False
    waits: Literal["next-leader", "next-card"] | HouseRule = "next-leader"
    hits: Literal["own-leader", "any-leader"] | HouseRule = "own-leader"

    def resolve(self, dealer: "Dealer", copy: int, card: Card) -> None:
        self.leave(dealer, card)

    def leave(self, dealer: "Dealer", card: Card) -> None:
        options = dealer.state.options
        effect = Waiting(
            card=card,
            nation=card.nation if setting(self.hits, options) == "own-leader" else None,
            initiative=self.initiative,
            pins=self.pins,
            next_card_only=setting(self.waits, options) == "next-card",
        )
        dealer.emit(EffectBegan(effect=effect))
