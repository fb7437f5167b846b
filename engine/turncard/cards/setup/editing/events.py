"""Edits to the scenario's events."""

import itertools
from collections.abc import Collection
from typing import Any

from turncard.cards.setup.editing import forces
from turncard.cards.setup.scenario import CardChange, CardScenario, ScenarioEvent
from turncard.core.ids import UNNAMED, is_unnamed, make_id
from turncard.core.text import _


def add(scenario: CardScenario) -> CardScenario:
    id = make_id(UNNAMED, {event.id for event in scenario.events})
    return scenario.but(events=(*scenario.events, ScenarioEvent(id=id, name=_("New event"))))


def edit(scenario: CardScenario, id: str, **changes: Any) -> CardScenario:
    if "name" in changes and is_unnamed(id):
        changes["id"] = make_id(changes["name"], {event.id for event in scenario.events})

    def changed(event: ScenarioEvent) -> ScenarioEvent:
        event = event.but(**changes)
        if event.when == "tally":
            tally = event.tally or next(iter(scenario.tally_book().tallies), None)
            owner = None if "tally" in changes else event.owner
            event = event.but(tally=tally, owner=owner, reaches=event.reaches or 0)
        return event.but(until=max(event.until, event.at)) if event.until else event

    return scenario.but(events=tuple(changed(e) if e.id == id else e for e in scenario.events))


def remove(scenario: CardScenario, gone: Collection[str]) -> CardScenario:
    return scenario.but(events=tuple(event for event in scenario.events if event.id not in gone))


def set_card(scenario: CardScenario, id: str, change: CardChange) -> CardScenario:
    event = next(event for event in scenario.events if event.id == id)
    others = (each for each in event.cards if each.id != change.id)
    return edit(scenario, id, cards=(*others, change))


def hold_back(scenario: CardScenario, members: Collection[str], turn: int) -> CardScenario:
    """Puts Leaders and units among the reserves that arrive on that turn."""
    name = next((e.reserves for e in scenario.events if e.is_due("turn", turn) and e.reserves), "")
    if not name:
        # Not named for the turn, which the umpire may change.
        taken = {one.reserve for one in scenario.muster().members().values()}
        names = (_("Reserves {n}", n=n) for n in itertools.count(1))
        name = next(each for each in names if each not in taken)
        id = make_id(name, {event.id for event in scenario.events})
        event = ScenarioEvent(id=id, name=name, when="turn", at=turn, reserves=name, public=True)
        scenario = scenario.but(events=(*scenario.events, event))
    return _with_reserve(scenario, members, name)


def bring_forward(scenario: CardScenario, members: Collection[str]) -> CardScenario:
    """Puts reserves on the table from the start."""
    return _with_reserve(scenario, members, None)


def _with_reserve(scenario: CardScenario, ids: Collection[str], name: str | None) -> CardScenario:
    """An event that did nothing but bring on reserves goes with the last of them."""
    bare = {
        event.id
        for event in scenario.events
        if event.reserves and not (event.text or event.table or event.cards or event.end_game)
    }
    for id in ids:
        scenario = forces.edit(scenario, id, reserve=name)
    return remove(scenario, [e.id for e in scenario.events if e.id in bare and not e.reserves])
