"""Turncard's engine: the order of play of a tabletop wargame, with no user interface.

The names below are its public interface. Every module beneath this one is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from turncard.core.errors import BadInput, GameDamaged, GameInUse, NotSaved, Refused, TurncardError
from turncard.core.text import set_language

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

if TYPE_CHECKING:
    from turncard.scenarios import parse_scenario
    from turncard.session import Session
    from turncard.storage.scenario_file import load_scenario
else:
    # These load on first use, so that a window can be painted before pydantic is imported.
    _HOMES = {
        "Session": "turncard.session",
        "load_scenario": "turncard.storage.scenario_file",
        "parse_scenario": "turncard.scenarios",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
