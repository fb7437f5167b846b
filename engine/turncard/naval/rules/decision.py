"""One step of a naval game as it is decided, with the look-ups that its commands share."""

from collections.abc import Mapping

from turncard.core.errors import Refused
from turncard.core.model import UMPIRE
from turncard.core.play.decision import Decision, look_up
from turncard.core.play.events import TallySet
from turncard.core.tallies import Tally, TallyBook
from turncard.core.text import Text, msg
from turncard.naval import events as ev
from turncard.naval.options import OPTIONS
from turncard.naval.scenario import NavalScenario
from turncard.naval.state import Roll, Ship, State
from turncard.naval.view.visibility import tally_owners


class NavalDecision(Decision[State]):
    def __init__(
        self, scenario: NavalScenario, book: TallyBook, state: State, viewer: str = UMPIRE
    ) -> None:
        super().__init__(state, OPTIONS, book)
        self.scenario, self._viewer = scenario, viewer

    def owners(self, tally: Tally) -> Mapping[str, Text]:
        return tally_owners(self.scenario, self.state, self._viewer, tally)

    def tally_changed(self, event: TallySet) -> None:
        for plan in self.scenario.events:
            reached = plan.is_reached(event.tally, event.owner, event.was, event.value)
            if reached and plan.id not in self.state.events_done:
                self.emit(ev.Happened(event=plan.id))

    def ship(self, id: str) -> Ship:
        if squadron := self.state.squadrons.get(id):
            raise Refused(msg("{name} is a squadron, not a ship.", name=squadron.name))
        ship = look_up(self.state.ships, id, msg("There is no ship “{id}”.", id=id))
        if ship.sunk:
            raise Refused(msg("{name} is sunk.", name=ship.name))
        return ship

    def need_a_roll(self) -> None:
        if self.state.phase is None:
            raise Refused(msg("Nobody has rolled yet."))

    def roll_of(self, id: str) -> Roll:
        self.need_a_roll()
        unknown = msg("No ship or squadron “{id}” is in this turn's order.", id=id)
        return look_up(self.state.afloat(), id, unknown)
