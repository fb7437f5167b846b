"""The parts of documents that only a naval game has."""

from collections.abc import Iterable, Iterator

from turncard.core.play.blocks import (
    Block,
    Heading,
    Paragraph,
    Table,
    events_table,
    losses,
    prose,
    tally_table,
)
from turncard.core.play.events import Step
from turncard.core.play.system import Papers
from turncard.core.text import _, decimal, msg, signed
from turncard.naval.events import Corrected, Rolled
from turncard.naval.odds import FleetOdds, odds
from turncard.naval.scenario import FORMATIONS, NavalScenario
from turncard.naval.state import State
from turncard.naval.view.models import PHASES, NavalView, ShipView

_GRID_TURNS = 10


class NavalPapers(Papers[State, NavalView]):
    list_name = msg("Fleet list")

    def __init__(self, scenario: NavalScenario) -> None:
        self._scenario = scenario

    def own_list(self, state: State, view: NavalView, viewer: str) -> Iterator[Block]:
        turns = [str(view.turn + number) for number in range(1, _GRID_TURNS + 1)]
        rows = [(one.name, one.formula, *[""] * _GRID_TURNS) for one in view.rollers.values()]
        yield from prose(self._scenario.about)
        yield from self.forces(view)
        yield Heading(_("Initiative, turn by turn"))
        yield Table((_("Name"), _("Rolls"), *turns), (5, 3, *[1] * _GRID_TURNS), rows, grid=True)

    def forces(self, view: NavalView) -> Iterator[Block]:
        for id, side in view.sides.items():
            rows = [
                (
                    f"{squadron.name} ({signed(squadron.rating)})",
                    ship.name if ship.rating is None else f"{ship.name} ({signed(ship.rating)})",
                    ", ".join(_notes(view, ship_id, ship)),
                )
                for squadron in view.squadrons.values()
                if squadron.side == id
                for ship_id, ship in squadron.ships.items()
            ]
            rows += [("", name, _("sunk")) for name in view.sunk[id]]
            yield Heading(side.name)
            yield Table((_("Squadron (rating)"), _("Ship"), _("Notes")), (4, 4, 3), rows)
        yield from tally_table(view.common_counts())

    def standing(self, view: NavalView) -> Iterator[Block]:
        if view.phase:
            yield Paragraph(_("Phase: {phase}.", phase=PHASES[view.phase]))
            rows = [
                (str(place), counter.name, counter.sum, _("has acted") if counter.done else "")
                for place, group in enumerate(view.order, 1)
                for counter in map(view.counters.__getitem__, group)
            ]
            yield Table((_("Place"), _("Name"), _("Score"), _("Notes")), (2, 5, 4, 3), rows)

    def plans(self, state: State, view: NavalView) -> Iterator[Block]:
        names = {tally.id: tally.name for tally in self._scenario.tallies}
        rows = [(e.name, str(e.when_text(names)), e.text) for e in self._scenario.events]
        return iter(events_table(rows))

    def summary(
        self, steps: Iterable[Step[State]], view: NavalView, viewer: str
    ) -> Iterator[Block]:
        scores: dict[tuple[str, str], list[int]] = {}
        for event in (event for step in steps for event in step.events):
            if type(event) is Rolled:
                for roll in event.rolls:
                    scores.setdefault((roll.roller.id, roll.roller.name), []).append(roll.score)
            elif type(event) is Corrected:
                scores[event.roll.roller.id, event.roll.roller.name][-1] = event.roll.score
        rows = [
            (name, str(len(each)), decimal(sum(each) / len(each), 1))
            for (_id, name), each in scores.items()
        ]
        yield losses([name for names in view.sunk.values() for name in names])
        yield Table((_("Name"), _("Times acted"), _("Average score")), (5, 3, 3), rows)
        yield from tally_table(view.counts)

    def odds(self, state: State, viewer: str) -> FleetOdds:
        return odds(self._scenario, state)


def _notes(view: NavalView, id: str, ship: ShipView) -> Iterator[str]:
    if view.mode == "battle":
        yield str(FORMATIONS[ship.state])
    yield from (str(each.text) for each in view.counts_of(id))
