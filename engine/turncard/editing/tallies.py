"""Edits to tallies."""

from collections.abc import Collection

from turncard.core.errors import BadInput
from turncard.core.ids import make_id
from turncard.core.plans import EventBase
from turncard.core.tallies import Tally
from turncard.core.text import msg
from turncard.scenarios import tidied, to_data
from turncard.systems import Scenario, stored_scenario


def add(scenario: Scenario, tally: Tally) -> Scenario:
    id = make_id(tally.id, scenario.tally_book().tallies)
    return scenario.but(tallies=(*scenario.tallies, tally.but(id=id)))


def edit(scenario: Scenario, id: str, **changes: object) -> Scenario:
    """To edit one of the pack's tallies is to give the scenario its own in its place."""
    book, own = scenario.tally_book(), {tally.id: tally for tally in scenario.tallies}
    own[id] = own.get(id, book.tallies[id].but(name=str(book.names[id]))).but(**changes)
    return tidied(scenario.but(tallies=tuple(own.values())))


def remove(scenario: Scenario, gone: Collection[str]) -> Scenario:
    if not any(tally.id in gone for tally in scenario.tallies):
        raise BadInput(msg("That tally is part of the rules."))
    return tidied(scenario.but(tallies=tuple(t for t in scenario.tallies if t.id not in gone)))


def alert_of(scenario: Scenario, id: str) -> EventBase | None:
    """The first event that waits for a tally."""
    return next((e for e in scenario.events if e.when == "tally" and e.tally == id), None)


def set_alert(
    scenario: Scenario, id: str, reaches: int | None, text: str, public: bool
) -> Scenario:
    """With no number, the event is removed."""
    old, name = alert_of(scenario, id), str(scenario.tally_book().names[id])
    others = [event for event in scenario.events if event is not old]
    if reaches is None:
        return scenario.but(events=tuple(others))
    keys = {"reaches": reaches, "text": text, "public": public}
    if old:
        return scenario.but(events=tuple(e.but(**keys) if e is old else e for e in scenario.events))
    keys |= {
        "id": make_id(id, [event.id for event in others]),
        "name": name,
        "when": "tally",
        "tally": id,
    }
    data = to_data(scenario)
    return stored_scenario(data | {"events": [*data.get("events", ()), keys]})
