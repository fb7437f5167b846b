from typing import TYPE_CHECKING, ClassVar, Literal

from turncard.cards.effects.base import Asking, HouseRule, setting
from turncard.cards.events import Asked, RangeSet
from turncard.cards.forces import Card, Forces, Member, Unit
from turncard.cards.state import Question, State

if TYPE_CHECKING:
    from turncard.cards.dealer import Dealer


class Restrict(Asking):
    """Units that have fired may fire only at short range from now on."""

    verb: Literal["restrict"] = "restrict"
    window: Literal["this-turn", "previous-card", "whole-game"] | HouseRule = "this-turn"
    many: ClassVar[bool] = True

    def resolve(self, dealer: "Dealer", copy: int, card: Card) -> None:
        state = dealer.state
        fired = tuple(
            unit.id
            for unit in state.forces.units_of(card.nation)
            if (not card.units or unit.id in card.units) and self._fired(unit, state)
        )
        self._hit(dealer, fired, earlier=(), reminds=not fired)

    def choices(self, forces: Forces, card: Card) -> list[Member]:
        return [*forces.units_of(card.nation)]

    def answer(self, dealer: "Dealer", ids: tuple[str, ...], text: str) -> None:
        assert dealer.state.question
        for id in ids:
            dealer.unit(id)
        self._hit(dealer, ids, earlier=dealer.state.question.hits, reminds=False)

    def _fired(self, unit: Unit, state: State) -> bool:
        window = setting(self.window, state.options)
        if window == "previous-card":
            return unit.fired_under == state.draws - 1
        return unit.fired or (window == "whole-game" and unit.fired_earlier)

    @staticmethod
    def _hit(
        dealer: "Dealer", ids: tuple[str, ...], earlier: tuple[str, ...], reminds: bool
    ) -> None:
        units = dealer.state.forces.units
        # A unit that an earlier draw left short stays so, whatever this answer says.
        hits = tuple(id for id in ids if id in earlier or not units[id].short_range)
        for id in dict.fromkeys(earlier + hits):
            if units[id].short_range != (id in hits):
                dealer.emit(RangeSet(id=id, short=id in hits))
        dealer.emit(Asked(question=Question(chosen=ids, hits=hits, reminds=reminds)))
