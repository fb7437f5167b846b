"""A scenario of either system. This is the one module that knows which systems there are."""

from collections.abc import Mapping
from typing import Any, cast

from turncard.cards.setup import checks
from turncard.cards.setup.pack import bundled_pack, bundled_pack_ids, is_bundled
from turncard.cards.setup.scenario import CardScenario
from turncard.core import limits
from turncard.core.errors import BadInput, with_hint
from turncard.core.header import Versioned
from turncard.core.ids import make_id
from turncard.core.pictures.photos import no_larger_than_needed
from turncard.core.play.system import System
from turncard.core.text import msg
from turncard.core.validation import explained
from turncard.naval import scenario as naval
from turncard.naval.scenario import NAVAL, NavalScenario

Scenario = CardScenario | NavalScenario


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


def stored_scenario(data: Mapping[str, Any]) -> Scenario:
    """As a saved game holds it. It passed the checks of its day, and must not meet today's."""
    data = dict(data)
    with explained(data):
        # First, since a newer format's keys would be called misspelt.
        Versioned.check(data)
        if rules_named(data) == NAVAL:
            return NavalScenario.model_validate(data)
        return CardScenario.model_validate(_with_pack(data))


def rules_named(data: Mapping[str, Any]) -> str:
    return str(data.get("rules", "")).strip().lower()


def _with_pack(data: dict[str, Any]) -> dict[str, Any]:
    rules, bundled = rules_named(data), bundled_pack_ids()
    if "pack" in data:
        return data
    if "rules" not in data:
        CardScenario.check_keys(key for key in data if key not in NavalScenario.model_fields)
        raise BadInput(msg("The key “{key}” is missing.", key="rules"))
    if rules not in bundled:
        unknown = msg("There is no rule pack “{id}”.", id=rules[: limits.NAME])
        raise BadInput(with_hint(unknown, rules, [*bundled, NAVAL]), "rules")
    return data | {"pack": bundled_pack(rules)}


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


def system_for(scenario: Scenario) -> System:
    """Its own types are forgotten here, and `Session.of` gives them back."""
    # Imported here, so that launch pays for one system only.
    if isinstance(scenario, NavalScenario):
        from turncard.naval.system import NavalSystem

        return cast(System, NavalSystem(scenario))
    from turncard.cards.system import CardSystem

    return cast(System, CardSystem(scenario))
