"""What a viewer may know of a naval game's tallies. Its ships and dice are open to all."""

from turncard.core.model import UMPIRE
from turncard.core.tallies import GAME, Tally
from turncard.core.text import Text
from turncard.naval.scenario import NavalScenario
from turncard.naval.state import State


def tally_owners(
    scenario: NavalScenario, state: State, viewer: str, tally: Tally
) -> dict[str, Text]:
    def knows(side: str | None) -> bool:
        return not tally.secret or viewer in (UMPIRE, side)

    if tally.of == "game":
        return {GAME: ""} if knows(None) else {}
    if tally.of == "side":
        return {side.id: side.name for side in scenario.sides if knows(side.id)}
    return {
        ship.id: ship.name
        for squadron, ships in state.fleets().items()
        if knows(state.squadrons[squadron].side)
        for ship in ships
    }
