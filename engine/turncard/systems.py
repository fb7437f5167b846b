"""Which systems there are. Each is imported on first use, so a game loads only its own."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, cast

from turncard.core import limits
from turncard.core.errors import BadInput, with_hint
from turncard.core.header import NAVAL, Header, Versioned
from turncard.core.play.system import System
from turncard.core.text import msg
from turncard.core.validation import explained

if TYPE_CHECKING:
    from turncard.cards.setup.scenario import CardScenario
    from turncard.naval.scenario import NavalScenario

    Scenario = CardScenario | NavalScenario
else:
    Scenario = Header


def system_for(scenario: Scenario) -> System:
    """Its own types are forgotten here, and `Session.of` gives them back."""
    if scenario.system == "naval":
        from turncard.naval.system import NavalSystem

        return cast(System, NavalSystem(scenario))
    from turncard.cards.system import CardSystem

    return cast(System, CardSystem(scenario))


def stored_scenario(data: Mapping[str, Any]) -> Scenario:
    """As a saved game holds it. It passed the checks of its day, and must not meet today's."""
    data = dict(data)
    with explained(data):
        # First, since a newer format's keys would be called misspelt.
        Versioned.check(data)
        if rules_named(data) == NAVAL:
            from turncard.naval.scenario import NavalScenario

            return NavalScenario.model_validate(data)
        from turncard.cards.setup.scenario import CardScenario

        return CardScenario.model_validate(data if "pack" in data else _with_bundled_pack(data))


def rules_named(data: Mapping[str, Any]) -> str:
    return str(data.get("rules", "")).strip().lower()


def _with_bundled_pack(data: dict[str, Any]) -> dict[str, Any]:
    from turncard.cards.setup.pack import bundled_pack, bundled_pack_ids
    from turncard.cards.setup.scenario import CardScenario
    from turncard.naval.scenario import NavalScenario

    rules, bundled = rules_named(data), bundled_pack_ids()
    if "rules" not in data:
        CardScenario.check_keys(key for key in data if key not in NavalScenario.model_fields)
        raise BadInput(msg("The key “{key}” is missing.", key="rules"))
    if rules not in bundled:
        unknown = msg("There is no rule pack “{id}”.", id=rules[: limits.NAME])
        raise BadInput(with_hint(unknown, rules, [*bundled, NAVAL]), "rules")
    return data | {"pack": bundled_pack(rules)}
