"""When a pack's card is in the deck, or at its strongest."""

import datetime
from collections.abc import Sequence

from turncard.cards.forces import NationTrait, Unit, UnitTrait, UnitType
from turncard.core.model import Day, InputModel


class Condition(InputModel):
    """Holds when each of the keys that it gives does."""

    unit_type: UnitType | None = None
    unit_trait: UnitTrait | None = None
    nation_trait: NationTrait | None = None
    until: Day | None = None

    def fits(self, unit: Unit) -> bool:
        return self.unit_type in (None, unit.type) and self.unit_trait in (None, *unit.traits)

    def fits_nation(self, traits: Sequence[str]) -> bool:
        return self.nation_trait in (None, *traits)

    def holds(
        self, traits: Sequence[str], units: Sequence[Unit], date: datetime.date | None
    ) -> bool:
        return (
            self.fits_nation(traits)
            and (self.until is None or (date is not None and date <= self.until))
            and (not (self.unit_type or self.unit_trait) or any(map(self.fits, units)))
        )
