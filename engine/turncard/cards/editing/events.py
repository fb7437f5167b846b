"""Edits to the scenario's events."""

from collections.abc import Collection
from typing import Any

from turncard.cards.scenario import CardChange, CardScenario, ScenarioEvent
from turncard.ids import UNNAMED, is_unnamed, make_id
from turncard.text import _


def add(scenario: CardScenario) -> CardScenario:
    id = make_id(UNNAMED, {event.id for event in scenario.events})
    return scenario.but(events=(*scenario.events, ScenarioEvent(id=id, name=_("New event"))))


def edit(scenario: CardScenario, id: str, **changes: Any) -> CardScenario:
    if "name" in changes and is_unnamed(id):
        changes["id"] = make_id(changes["name"], {event.id for event in scenario.events})

    def changed(event: ScenarioEvent) -> ScenarioEvent:
        event = event.but(**changes)
        return event.but(until=max(event.until, event.at)) if event.until else event

    return scenario.but(events=tuple(changed(e) if e.id == id else e for e in scenario.events))


def remove(scenario: CardScenario, gone: Collection[str]) -> CardScenario:
    return scenario.but(events=tuple(event for event in scenario.events if event.id not in gone))


def set_card(scenario: CardScenario, id: str, change: CardChange) -> CardScenario:
    event = next(event for event in scenario.events if event.id == id)
    others = (each for each in event.cards if each.id != change.id)
    return edit(scenario, id, cards=(*others, change))
