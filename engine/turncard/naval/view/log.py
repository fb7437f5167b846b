"""Tells a naval game's events as log lines."""

from collections.abc import Sequence

from turncard.core.handlers import Handlers
from turncard.core.model import UMPIRE
from turncard.core.play.events import (
    DiceRolled,
    Fact,
    Moment,
    Noted,
    OptionSet,
    PlayedOn,
    Ruled,
    SharedEvent,
    TallySet,
)
from turncard.core.play.log import Line, LineKind, tally_text, tell_shared
from turncard.core.tallies import TallyBook
from turncard.core.text import Text, joined, msg, signed
from turncard.naval import events as ev
from turncard.naval import order
from turncard.naval.options import WORDED_OPTIONS
from turncard.naval.scenario import NavalScenario
from turncard.naval.scoring import sum_text
from turncard.naval.state import State
from turncard.naval.view.models import PHASES
from turncard.naval.view.visibility import tally_owners

_STATIONS = {
    "formed": msg("{name} is in formation with {squadron}."),
    "out-of-formation": msg("{name} is out of formation ({squadron})."),
    "joining": msg("{name} is joining {squadron}."),
}


def tell(
    scenario: NavalScenario, book: TallyBook, moments: Sequence[Moment[State]], viewer: str
) -> list[Line]:
    teller = _Teller(scenario, book, moments[0].before, viewer)
    for teller.before, event, teller.state in moments:
        TELLERS.handle(teller, event)
    teller.tell_order(teller.state)
    return teller.lines


class _Teller:
    """Tells one step. While an event is told, `before` and `state` lie on either side of it."""

    def __init__(self, scenario: NavalScenario, book: TallyBook, state: State, viewer: str) -> None:
        self.scenario, self.book = scenario, book
        self.before = self.state = state
        self.viewer = viewer
        self.lines: list[Line] = []
        self.order_changed = False

    def say(self, text: Text, kind: LineKind = "action", private: bool = False) -> None:
        self.lines.append(Line(self.state.turn, kind, text, private=private))

    def name(self, id: str) -> str:
        return self.state.rolls[id].roller.name

    def tell_order(self, state: State) -> None:
        """The order of the phase, if it has changed and no tie is left in it."""
        groups = order.order(state) if self.order_changed else []
        if state.phase and groups and all(len(group) == 1 for group in groups):
            names = joined((state.rolls[id].roller.name for (id,) in groups), " → ")
            self.say(joined([PHASES[state.phase], ": ", names, "."], ""), "event")

    def shared(self, event: SharedEvent) -> None:
        if line := tell_shared(event, self.state.turn, WORDED_OPTIONS, self.viewer == UMPIRE):
            self.lines.append(line)

    def tally_set(self, event: TallySet) -> None:
        tally = self.book.tallies[event.tally]
        owners = tally_owners(self.scenario, self.state, self.viewer, tally)
        if event.owner in owners:
            self.say(tally_text(event, tally.name, owners[event.owner]), private=tally.secret)

    def happened(self, event: ev.Happened) -> None:
        plan = next(each for each in self.scenario.events if each.id == event.event)
        if plan.public or self.viewer == UMPIRE:
            self.say(joined(filter(None, (plan.name, plan.text)), " — "), "event", not plan.public)

    # The turn.

    def rolled(self, event: ev.Rolled) -> None:
        self.order_changed = True
        for roll in event.rolls:
            self.say(msg("{name} rolled {sum}.", name=roll.roller.name, sum=sum_text(roll)), "roll")

    def rolled_off(self, event: ev.RolledOff) -> None:
        self.order_changed = True
        faces = joined((f"{self.name(id)}: {die}" for id, die in event.dice.items()), "; ")
        if self.state.contest == "fire":
            self.say(msg("Roll-off for fire. {dice}.", dice=faces), "roll")
        else:
            self.say(msg("Roll-off for movement. {dice}.", dice=faces), "roll")

    def corrected(self, event: ev.Corrected) -> None:
        self.order_changed, roll = True, event.roll
        self.say(
            msg(
                "Correction: {name} rolled {sum}. The die was recorded as {was}.",
                name=roll.roller.name,
                sum=sum_text(roll),
                was=self.before.rolls[roll.roller.id].die,
            )
        )

    def roll_off_corrected(self, event: ev.RollOffCorrected) -> None:
        self.order_changed, name = True, self.name(event.unit)
        self.say(
            msg("Correction: {name} rolled {die} in the roll-off.", name=name, die=event.dice[-1])
        )

    def picked(self, event: ev.Picked) -> None:
        self.order_changed, name = True, self.name(event.unit)
        self.say(msg("{name} picked place {n} in the tie.", name=name, n=event.place))

    def picks_set(self, event: ev.PicksSet) -> None:
        unpicked = self.state.afloat().keys() - event.picks
        if void := [self.name(id) for id in self.before.picks if id in unpicked]:
            self.say(msg("Picks that no longer hold: {names}.", names=joined(void)))

    def acted(self, event: ev.Acted) -> None:
        """The line with the order has told it already."""

    def phase_began(self, event: ev.PhaseBegan) -> None:
        self.tell_order(self.before)
        self.order_changed = True

    # The fleets.

    def arrived(self, event: ev.Arrived) -> None:
        for squadron in event.squadrons if self.before.squadrons else ():
            if event.ships:
                names = joined(ship.name for ship in event.ships)
                self.say(msg("{squadron} arrived: {ships}.", squadron=squadron.name, ships=names))
            else:
                self.say(msg("{squadron} is formed as a new squadron.", squadron=squadron.name))

    def stationed(self, event: ev.Stationed) -> None:
        ship, squadron = self.state.ships[event.ship], self.state.squadrons[event.squadron]
        self.say(_STATIONS[event.formation].filled(name=ship.name, squadron=squadron.name))

    def rated(self, event: ev.Rated) -> None:
        name = (self.state.ships.get(event.id) or self.state.squadrons[event.id]).name
        rating = signed(event.rating)
        self.say(msg("{name} now has a command rating of {rating}.", name=name, rating=rating))

    def sunk(self, event: ev.Sunk) -> None:
        self.order_changed |= bool(order.open_ties(self.before))  # It may have settled one.
        self.say(msg("{name} is sunk.", name=self.state.ships[event.ship].name))


TELLERS = Handlers[_Teller, Fact[State]]()
TELLERS.on(Ruled, _Teller.shared)
TELLERS.on(PlayedOn, _Teller.shared)
TELLERS.on(Noted, _Teller.shared)
TELLERS.on(DiceRolled, _Teller.shared)
TELLERS.on(OptionSet, _Teller.shared)
TELLERS.on(TallySet, _Teller.tally_set)
TELLERS.on(ev.Rolled, _Teller.rolled)
TELLERS.on(ev.RolledOff, _Teller.rolled_off)
TELLERS.on(ev.Corrected, _Teller.corrected)
TELLERS.on(ev.RollOffCorrected, _Teller.roll_off_corrected)
TELLERS.on(ev.Picked, _Teller.picked)
TELLERS.on(ev.PicksSet, _Teller.picks_set)
TELLERS.on(ev.Acted, _Teller.acted)
TELLERS.on(ev.PhaseBegan, _Teller.phase_began)
TELLERS.on(ev.Arrived, _Teller.arrived)
TELLERS.on(ev.Stationed, _Teller.stationed)
TELLERS.on(ev.Rated, _Teller.rated)
TELLERS.on(ev.Sunk, _Teller.sunk)
TELLERS.on(ev.Happened, _Teller.happened)
