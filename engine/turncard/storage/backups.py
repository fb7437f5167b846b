"""A few rotating copies of each game, kept in the user's data folder, off the game's own disk."""

import datetime
import hashlib
import os
import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from turncard.errors import TurncardError
from turncard.storage.database import connect, read_file, write_file
from turncard.text import Text, joined, msg, nmsg

KEPT = 3


def data_folder() -> Path:
    """Where Turncard keeps games, backups and settings."""
    chosen = os.environ.get("TURNCARD_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Turncard", appauthor=False)


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    made: datetime.datetime
    step: int
    turn: int
    missing_steps: int | None
    """How many steps the game had taken since, if that is known."""

    @property
    def description(self) -> Text:
        when = self.made.strftime("%Y-%m-%d %H:%M")
        found = msg(
            "The newest good backup is from {when}, in turn {turn}.", when=when, turn=self.turn
        )
        if self.missing_steps is None:
            return joined([found, msg("It lacks whatever was played after that.")], " ")
        if not self.missing_steps:
            return joined([found, msg("It has every step.")], " ")
        lacks = nmsg(
            "It lacks the last {n} step.", "It lacks the last {n} steps.", self.missing_steps
        )
        return joined([found, lacks], " ")


class Backups:
    """The backups of the game at one path. A failure to make one never stops play."""

    def __init__(self, game: Path) -> None:
        self._game = game
        # By path, since a damaged file cannot be asked who it is.
        key = hashlib.sha256(os.fsencode(os.path.realpath(game))).hexdigest()[:20]
        self.folder = data_folder() / "backups" / key

    def make(self) -> None:
        """Copies the file as it is on disk, if it passes its check, and drops the oldest copy."""
        with suppress(TurncardError, OSError):
            kept = self._files()
            self._copy(f"{int(kept[0].stem) + 1 if kept else 1}.turncard")
            for old in kept[KEPT - 1 :]:
                old.unlink()

    def keep_format(self, format: int) -> None:
        """A copy from before a migration, which is never rotated away. Raises if it fails."""
        self._copy(f"format-{format}.turncard")

    def forget(self) -> None:
        """For when the game has moved, and has backups at its new place."""
        with suppress(OSError):
            for file in self._files():
                file.unlink()
            self.folder.rmdir()

    def set_aside(self) -> None:
        """For when the path has a new game. The old one's backups may be all that is left of it."""
        with suppress(OSError):
            self.folder.rename(self.folder.with_name(f"{self.folder.name}-{time.time_ns()}"))

    def revision(self) -> int:
        """How many changes the newest backup has had. With none to read, 0."""
        for file in self._files()[:1]:
            with suppress(sqlite3.Error, TypeError, ValueError), closing(connect(file)) as backup:
                return int(backup.execute("SELECT revision FROM progress").fetchone()[0])
        return 0

    def newest_good(self) -> Backup | None:
        for file in self._files():
            with suppress(TurncardError, OSError), closing(read_file(file)[0]) as memory:
                step, turn = memory.execute(
                    "SELECT number, turn FROM steps, progress WHERE number = cursor"
                ).fetchone()
                made = datetime.datetime.fromtimestamp(file.stat().st_mtime)
                reached = self._step_reached()
                missing = None if reached is None or reached < step else reached - step
                return Backup(file, made, step, turn, missing)
        return None

    def _step_reached(self) -> int | None:
        with suppress(sqlite3.Error, TypeError, ValueError), closing(connect(self._game)) as file:
            if not file.execute("SELECT 1 FROM sqlite_master WHERE type = 'view'").fetchone():
                return int(file.execute("SELECT cursor FROM progress").fetchone()[0])
        return None

    def _copy(self, name: str) -> None:
        with closing(read_file(self._game)[0]) as memory:
            with suppress(OSError):  # Writing will say why.
                self.folder.mkdir(parents=True, exist_ok=True)
            write_file(memory, self.folder / name, overwrite=True)

    def _files(self) -> list[Path]:
        """Newest first."""
        numbered = [file for file in self.folder.glob("*.turncard") if file.stem.isdigit()]
        return sorted(numbered, key=lambda file: int(file.stem), reverse=True)
