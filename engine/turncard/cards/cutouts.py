"""The cards that a paper deck for a scenario needs."""

from turncard.cards.deck import build_deck
from turncard.cards.faces import Eyes
from turncard.cards.scenario import CardScenario
from turncard.cards.views import Face


def most_copies(scenario: CardScenario) -> dict[str, int]:
    """Each card at the most that it will ever have: with reserves, later turns and events."""
    forces = scenario.muster()
    arrived = forces.but(
        leaders={id: one.but(reserve=None) for id, one in forces.leaders.items()},
        units={id: one.but(reserve=None) for id, one in forces.units.items()},
    )
    ladders = {kind.id for kind in scenario.pack.cards if kind.per == "ladder"}
    most = {id: entry.copies for id, entry in build_deck(scenario, forces).items()}
    later = [
        (id, entry.copies)
        for id, entry in build_deck(scenario, arrived).items()
        if entry.card.kind not in ladders
    ]
    changes = (*scenario.cards, *(change for event in scenario.events for change in event.cards))
    for id, copies in (*later, *((change.id, change.copies) for change in changes)):
        most[id] = max(most.get(id, 0), copies)
    return most


def cutouts(scenario: CardScenario) -> list[Face]:
    """A face for each copy, as the umpire sees it."""
    eyes, most = Eyes(scenario, scenario.muster()), most_copies(scenario)
    return [eyes.face(card) for id, card in eyes.catalogue.items() for _ in range(most.get(id, 0))]
