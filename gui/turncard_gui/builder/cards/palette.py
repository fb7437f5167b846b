"""The palette: what can be dragged into a scenario, as card faces."""

from collections.abc import Iterator

from turncard.cards.forces import HIGHEST_STATUS, UNIT_TRAITS, UNIT_TYPES, Card
from turncard.cards.setup.scenario import CardScenario
from turncard.cards.view.models import Face
from turncard.cards.view.visibility import Sight
from turncard.core.text import _, joined, msg, roman
from turncard_gui.widgets.cards import ListedCard

_UNIT_ART = {"veteran": "rally", "recruit": "hesitant", "stormtrooper": "storm"}


def member_stock() -> Iterator[ListedCard]:
    """Keys are "leader:STATUS", "unit:TYPE" and "unit:infantry:TRAIT"."""
    note = _("Drag it onto a nation, or double-click it.")
    for status in range(1, HIGHEST_STATUS + 1):
        name = joined([msg("Leader"), roman(status)], " ")
        yield ListedCard(
            Face(id="", name=name, art="leader", status=status), f"leader:{status}", note
        )
    for type, label in UNIT_TYPES.items():
        yield ListedCard(Face(id="", name=label, art=type), f"unit:{type}", note)
    for trait, label in UNIT_TRAITS.items():
        yield ListedCard(
            Face(id="", name=label, art=_UNIT_ART[trait]), f"unit:infantry:{trait}", note
        )


def card_stock(scenario: CardScenario) -> Iterator[ListedCard]:
    """Keys are "card:KIND", "card:KIND:STATUS" and "custom". The optional cards come first."""
    sight = Sight.before_play(scenario)
    kinds = [kind for kind in scenario.pack.cards if kind.per not in ("leader", "unit")]
    own = Face(id="", name=msg("Your own card"))
    yield ListedCard(own, "custom", _("A card with your own name, text and art."))
    for kind in sorted(kinds, key=lambda kind: (not kind.optional, kind.per == "ladder")):
        for status in range(1, HIGHEST_STATUS + 1) if kind.per == "ladder" else [None]:
            face = sight.face(Card(id=kind.id, kind=kind.id, status=status, secret=kind.secret))
            yield ListedCard(face, f"card:{kind.id}" + (f":{status}" if status else ""), face.rule)
