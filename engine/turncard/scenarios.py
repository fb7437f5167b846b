"""A scenario of either system: checking it, and finding the rules that play it."""

from collections.abc import Mapping
from typing import Any

from turncard import limits
from turncard.cards import checks
from turncard.cards.pack import bundled_pack, bundled_pack_ids
from turncard.cards.scenario import CardScenario
from turncard.errors import BadInput, with_hint
from turncard.header import Versioned
from turncard.naval import scenario as naval
from turncard.naval.scenario import NAVAL, NavalScenario
from turncard.system import System
from turncard.text import msg
from turncard.validation import explained

Scenario = CardScenario | NavalScenario


def parse_scenario(data: Mapping[str, Any]) -> Scenario:
    """The scenario that a file's keys and values describe. Raises BadInput if they do not."""
    data = dict(data)
    with explained(data):
        # First, since a newer format's keys would be called misspelt.
        Versioned.check(data)
        if rules_named(data) == NAVAL:
            fleets = NavalScenario.model_validate(data)
            naval.check(fleets)
            return fleets
        cards = CardScenario.model_validate(_with_pack(data))
        checks.check(cards)
        return cards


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
    if isinstance(scenario, CardScenario):
        bundled = scenario.rules in bundled_pack_ids()
        if not (bundled and scenario.pack == bundled_pack(scenario.rules)):
            data["pack"] = pack = scenario.pack.model_dump(exclude_defaults=True)
            for kind, card in zip(scenario.pack.cards, pack["cards"], strict=True):
                for effect, keys in zip(kind.effects, card.get("effects", ()), strict=True):
                    keys["verb"] = effect.verb
    return data


def system_for(scenario: Scenario) -> System[Any]:
    # Imported here, so that launch pays for one system only.
    if isinstance(scenario, NavalScenario):
        from turncard.naval.system import NavalSystem

        return NavalSystem(scenario)
    from turncard.cards.system import CardSystem

    return CardSystem(scenario)
