"""The palette: what can be dragged into a scenario, as card faces."""

from collections.abc import Iterator

from turncard.cards.forces import HIGHEST_STATUS, Card
from turncard.cards.setup.scenario import CardScenario
from turncard.cards.view.glossary import glossary_of
from turncard.cards.view.models import Face
from turncard.cards.view.visibility import Sight
from turncard.core.text import _, msg
from turncard_gui.widgets.card_list import ListedCard


def member_stock(scenario: CardScenario) -> Iterator[ListedCard]:
    """Keys are "leader", "leader:STATUS", "unit:TYPE" and "unit:TYPE:TRAIT"."""
    pack, glossary = scenario.pack, glossary_of(scenario)
    note, plainest = (
        _("Drag it onto a nation, or double-click it."),
        next(iter(pack.types.values())),
    )
    for status in range(1, HIGHEST_STATUS + 1) if pack.has_status else [None]:
        face = Face(id="", name=glossary.leader_title(status), art="leader", status=status)
        yield ListedCard(face, f"leader:{status}" if status else "leader", note)
    for type, label in glossary.types.items():
        yield ListedCard(Face(id="", name=label, art=pack.types[type].art), f"unit:{type}", note)
    for trait, label in glossary.traits.items():
        art = pack.traits_of("unit")[trait].art or plainest.art
        yield ListedCard(Face(id="", name=label, art=art), f"unit:{plainest.id}:{trait}", note)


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
