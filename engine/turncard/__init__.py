"""Turncard's engine: the order of play of a tabletop wargame, with no user interface.

The names below are its public interface. Every module beneath this one is internal.
"""

from turncard.core.errors import BadInput, GameDamaged, GameInUse, NotSaved, Refused, TurncardError
from turncard.core.text import set_language
from turncard.scenarios import parse_scenario
from turncard.session import Session
from turncard.storage.scenario_file import load_scenario

__all__ = [
    "BadInput",
    "GameDamaged",
    "GameInUse",
    "NotSaved",
    "Refused",
    "Session",
    "TurncardError",
    "load_scenario",
    "parse_scenario",
    "set_language",
]
