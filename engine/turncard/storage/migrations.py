"""Brings what an older Turncard stored up to date. Each entry turns format N into N + 1.

There is one format of each kind so far, so the tables are empty.
"""

import sqlite3
from collections.abc import Callable, Mapping
from typing import Any

GAME_FORMAT = 1

Data = dict[str, Any]

GAME: dict[int, Callable[[sqlite3.Connection], None]] = {}
SCENARIO: dict[int, Callable[[Data], Data]] = {}
PACK: dict[int, Callable[[Data], Data]] = {}


def upgraded(data: Data, steps: Mapping[int, Callable[[Data], Data]]) -> Data:
    """A scenario's or pack's keys in the present format. Its file is left as it is."""
    while type(format := data.get("format")) is int and format in steps:
        data = steps[format](data) | {"format": format + 1}
    return data


def upgrade_game(connection: sqlite3.Connection, format: int) -> None:
    """Runs inside the caller's transaction, so a crash leaves the old format whole."""
    for each in range(format, GAME_FORMAT):
        GAME[each](connection)
    connection.execute(f"PRAGMA user_version = {GAME_FORMAT}")
