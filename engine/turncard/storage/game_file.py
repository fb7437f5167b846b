"""A game's steps on disk, with a copy in memory that outlives the disk."""

import os
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from turncard import limits
from turncard.errors import NotSaved
from turncard.storage import database, migrations
from turncard.storage.backups import Backups
from turncard.storage.files import already_exists, cannot_write
from turncard.storage.lock import Lock
from turncard.text import msg

_BACKUP_EVERY = 50

Statement = tuple[str, Sequence[object]]


class Row(NamedTuple):
    number: int
    turn: int
    """The turn that the step leaves the game in."""
    command: bytes
    events: bytes


class GameFile:
    """Each change goes to the file first and to memory second. All reading is from memory."""

    def __init__(self, memory: sqlite3.Connection, path: Path | None, read_only: bool) -> None:
        self.path = path
        self.read_only = read_only
        self._memory = memory
        self._disk: sqlite3.Connection | None = None
        self._lock: Lock | None = None
        self.cursor: int
        self.cursor, self._revision = memory.execute(
            "SELECT cursor, revision FROM progress"
        ).fetchone()
        self._backed_up = self._revision

    @classmethod
    def new(cls, setup: bytes, first: Row) -> "GameFile":
        """A game in memory alone, until it is saved."""
        game = cls(database.new_database(setup), None, read_only=False)
        game.append(first, None)
        return game

    @classmethod
    def open(cls, path: Path, read_only: bool) -> "GameFile":
        with ExitStack() as undo:
            # A missing file is reported by the read, in better words than the lock has.
            lock = None if read_only or not os.path.isfile(path) else Lock(path)
            if lock:
                undo.callback(lock.release)
            memory, format = database.read_file(path)
            undo.callback(memory.close)
            if format < migrations.GAME_FORMAT:
                _migrate(memory, path, format, on_disk=not read_only)
            game = cls(memory, path, read_only)
            game._lock = lock
            if not read_only:  # After a crash, the backups are behind the game.
                game._backed_up = Backups(path).revision()
            undo.pop_all()
        return game

    def copy(self) -> "GameFile":
        return GameFile(database.copy_to_memory(self._memory), self.path, read_only=True)

    @property
    def setup(self) -> bytes:
        return bytes(self._memory.execute("SELECT content FROM setup").fetchone()[0])

    @property
    def last(self) -> int:
        return int(self._memory.execute("SELECT max(number) FROM steps").fetchone()[0])

    def rows(self, first: int, last: int) -> Iterator[Row]:
        query = "SELECT number, turn, command, events FROM steps WHERE number BETWEEN ? AND ?"
        return map(Row._make, self._memory.execute(query, (first, last)))

    def first_step_of(self, turn: int) -> int | None:
        query = "SELECT number FROM steps WHERE turn >= ? ORDER BY turn, number LIMIT 1"
        found = self._memory.execute(query, (turn,)).fetchone()
        return found[0] if found else None

    def snapshots(self, step: int) -> Iterator[tuple[int, bytes]]:
        """The states stored at or before a step, nearest first. A spoilt one is passed over."""
        query = "SELECT step, state FROM snapshots WHERE step BETWEEN 0 AND ? ORDER BY step DESC"
        for number, packed in self._memory.execute(query, (step,)):
            with suppress(zlib.error, TypeError):
                unpacker = zlib.decompressobj()
                state = unpacker.decompress(packed, limits.SCENARIO_BYTES)
                if unpacker.eof:
                    yield number, state

    def append(self, row: Row, snapshot: bytes | None) -> None:
        """Adds the step after the cursor, in place of any that were undone."""
        crc = database.crc_of(row.turn, row.command, row.events)
        statements: list[Statement] = [
            ("DELETE FROM steps WHERE number >= ?", (row.number,)),
            ("DELETE FROM snapshots WHERE step >= ?", (row.number,)),
            ("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", (*row, crc)),
        ]
        if snapshot:
            packed = zlib.compress(snapshot)
            statements.append(("INSERT INTO snapshots VALUES (?, ?)", (row.number, packed)))
        self._commit(statements, row.number)

    def move_cursor(self, step: int) -> None:
        self._commit([], step)

    def _commit(self, statements: list[Statement], cursor: int) -> None:
        if self.read_only:
            raise NotSaved(msg("This game is open for reading only. Save a copy to play on."))
        if self.path:
            try:
                self._disk = self._disk or _connect_to_write(self.path)
                self._apply(self._disk, statements, cursor)
            except sqlite3.Error as error:
                self._disconnect()  # The next step tries afresh: the drive may be back.
                raise NotSaved(cannot_write(self.path, database.sqlite_cause(error))) from None
        self._apply(self._memory, statements, cursor)
        self.cursor, self._revision = cursor, self._revision + 1
        if abs(self._revision - self._backed_up) >= _BACKUP_EVERY:
            self._back_up()

    def _apply(
        self, connection: sqlite3.Connection, statements: list[Statement], cursor: int
    ) -> None:
        revision = self._revision + 1
        with database.transaction(connection):
            moved = connection.execute(
                "UPDATE progress SET cursor = ?, revision = ?, crc = ? WHERE revision = ?",
                (cursor, revision, database.progress_crc(cursor, revision), self._revision),
            )
            if moved.rowcount != 1:  # Someone got round the lock, by a hard link or a sync tool.
                raise NotSaved(cannot_write(self.path, msg("another program has changed it")))
            for statement in statements:
                connection.execute(*statement)

    def save_as(self, path: Path, overwrite: bool, keep_old: bool) -> None:
        """Moves the game. It comes from memory, so the old place need not be there any more."""
        if not overwrite and os.path.lexists(path):
            raise already_exists(path)
        if self._lock and self.path and os.path.realpath(path) == os.path.realpath(self.path):
            self._rewrite(path)
            return
        lock = Lock(path)
        try:
            _spare_the_damaged(path)
            database.write_file(self._memory, path, overwrite)
        except BaseException:
            lock.release()
            raise
        self._disconnect()
        if self._lock and self.path and not keep_old:
            with suppress(OSError):
                self.path.unlink()
                Backups(self.path).forget()
        if self._lock:
            self._lock.release()
        self.path, self._lock, self.read_only = path, lock, False
        Backups(path).set_aside()
        self._back_up()

    def _rewrite(self, path: Path) -> None:
        self._disconnect()
        _spare_the_damaged(path)
        database.write_file(self._memory, path, overwrite=True)

    def _back_up(self) -> None:
        self._backed_up = self._revision
        if self.path:
            Backups(self.path).make()

    def _disconnect(self) -> None:
        if self._disk:
            self._disk.close()
            self._disk = None

    def close(self) -> None:
        """Closing twice is harmless."""
        self._disconnect()
        if self._revision != self._backed_up:
            self._back_up()
        if self._lock:
            self._lock.release()
        self._memory.close()


def _spare_the_damaged(path: Path) -> None:
    """Raises rather than let a damaged game be overwritten: something may yet be got from it."""
    if os.path.isfile(path) and path.stat().st_size:
        database.read_file(path)[0].close()


def _connect_to_write(path: Path) -> sqlite3.Connection:
    connection = database.connect(path)
    try:
        # A rollback journal, since WAL leaves side files and fails on network drives.
        connection.execute("PRAGMA journal_mode = DELETE")
        connection.execute("PRAGMA synchronous = EXTRA")
    except BaseException:
        connection.close()
        raise
    return connection


def _migrate(memory: sqlite3.Connection, path: Path, format: int, on_disk: bool) -> None:
    """Migrates the copy first: only a game that comes through whole replaces the file."""
    try:
        with database.transaction(memory):
            migrations.upgrade_game(memory, format)
        whole = database.rows_are_whole(memory)
    except (sqlite3.Error, TypeError, ValueError):
        whole = False
    if not whole:
        raise database.damaged(path)
    if on_disk:
        Backups(path).keep_format(format)
        database.write_file(memory, path, overwrite=True)
