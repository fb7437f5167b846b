"""The facts of a card game, each with the change that it makes to the state."""

from turncard.cards.events.base import CardEvent
from turncard.cards.events.copies import CardAimed, CardMoved, CardsMade
from turncard.cards.events.effects import (
    Asked,
    Chosen,
    DiceGranted,
    EffectBegan,
    EffectEnded,
    EffectLifted,
    LeaderActivated,
    Played,
    Spent,
)
from turncard.cards.events.members import (
    Arrived,
    Enlisted,
    Lost,
    Marked,
    Merged,
    RangeSet,
    Renamed,
    ShockSet,
    StatusSet,
)
from turncard.cards.events.turn import (
    Counted,
    Drawn,
    GameOver,
    Happened,
    PaperSet,
    Shuffled,
    TurnBegan,
    TurnEnded,
)

__all__ = [
    "Arrived", "Asked", "CardAimed", "CardEvent", "CardMoved", "CardsMade", "Chosen", "Counted",
    "DiceGranted", "Drawn", "EffectBegan", "EffectEnded", "EffectLifted", "Enlisted",
    "GameOver", "Happened", "LeaderActivated", "Lost", "Marked", "Merged", "PaperSet", "Played",
    "RangeSet", "Renamed", "ShockSet", "Shuffled", "Spent", "StatusSet", "TurnBegan",
    "TurnEnded",
]  # fmt: skip
