"""Checking, writing out and merging a scenario of either system."""

from collections.abc import Mapping
from typing import Any

from turncard.cards.setup import checks
from turncard.cards.setup.pack import is_bundled
from turncard.cards.setup.scenario import CardScenario
from turncard.core.errors import BadInput
from turncard.core.ids import make_id
from turncard.core.pictures.photos import no_larger_than_needed
from turncard.core.text import msg
from turncard.core.validation import explained
from turncard.naval import scenario as naval
from turncard.naval.scenario import NavalScenario
from turncard.systems import Scenario, stored_scenario


def parse_scenario(data: Mapping[str, Any]) -> Scenario:
    """The scenario that a file's keys and values describe. Raises BadInput if they do not."""
    scenario = stored_scenario(data)
    small = {
        name: no_larger_than_needed(each, scenario.side_of_picture(name))
        for name, each in scenario.pictures.items()
    }
    scenario = scenario.but(pictures=small)
    with explained(data):
        naval.check(scenario) if isinstance(scenario, NavalScenario) else checks.check(scenario)
    return scenario


def to_data(scenario: Scenario) -> dict[str, Any]:
    """The keys and values of the scenario's file. Defaults and a bundled pack go unsaid."""
    data = scenario.model_dump(exclude_defaults=True, exclude={"pack"}, warnings=False)
    if isinstance(scenario, CardScenario) and not is_bundled(scenario.pack, scenario.rules):
        data["pack"] = scenario.pack.model_dump(exclude_defaults=True)
    return data


def tidied(scenario: Scenario) -> Scenario:
    """Without whatever refers to something that is gone."""
    from turncard.cards.setup.editing import references
    from turncard.naval import editing as fleets

    if isinstance(scenario, NavalScenario):
        return fleets.tidied(scenario)
    return references.tidied(scenario)


def absorb(scenario: Scenario, roster: Scenario) -> Scenario:
    """Adds a roster's forces to a scenario."""
    from turncard.cards.setup.editing import forces
    from turncard.naval import editing as fleets

    known = scenario.tally_book().tallies
    scenario = scenario.but(
        tallies=(*scenario.tallies, *(each for each in roster.tallies if each.id not in known))
    )
    if type(roster) is type(scenario):
        due, taken = {e.reserves for e in scenario.events}, {e.id for e in scenario.events}
        arrivals = (e for e in roster.events if e.reserves and e.reserves not in due)
        events = (e.but(id=make_id(e.id, taken)) for e in arrivals)
        scenario = scenario.but(events=(*scenario.events, *events))
    match scenario, roster:
        case CardScenario(), CardScenario():
            return tidied(forces.absorb(scenario, roster))
        case NavalScenario(), NavalScenario():
            return tidied(fleets.absorb(scenario, roster))
    raise BadInput(msg("Ships and troops cannot be in one scenario."))
