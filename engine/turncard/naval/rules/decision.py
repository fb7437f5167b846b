"""One step of a naval game as it is decided, with the look-ups that its commands share."""

from turncard.core.errors import Refused
from turncard.core.play.decision import Decision, look_up
from turncard.core.text import msg
from turncard.naval.options import OPTIONS
from turncard.naval.scenario import NavalScenario
from turncard.naval.state import Roll, Ship, State


class NavalDecision(Decision[State]):
    def __init__(self, scenario: NavalScenario, state: State) -> None:
        super().__init__(state, OPTIONS)
        self.scenario = scenario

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
