"""Starting, opening, moving and recovering games."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from turncard import GameDamaged, NotSaved, Session, TurncardError, load_scenario
from turncard.scenarios import Scenario
from turncard.storage.backups import Backup, Backups
from turncard.storage.folders import GAME_ENDING, new_game_path
from turncard.storage.scenario_file import SQLITE_MARK
from turncard.text import _, joined, msg
from turncard_gui.shell.desk import Desk
from turncard_gui.widgets.file_dialogs import ask_to_open, ask_to_save
from turncard_gui.widgets.form import tell

ROSTER_ENDINGS = (".csv", ".tsv", ".txt", ".xlsx", ".ods")


class Files(QObject):
    saved = Signal()
    roster_opened = Signal(object)

    def __init__(self, window: QWidget, desk: Desk) -> None:
        super().__init__(window)
        self._window, self._desk = window, desk

    def ask_to_open(self) -> None:
        if path := ask_to_open(self._window, _("Games and scenarios"), (GAME_ENDING, ".toml")):
            self.open(path)

    def open(self, path: Path) -> None:
        """Resumes a game, or starts one from a scenario."""
        try:
            if is_a_game(path):
                self._resume(path)
            elif path.suffix.lower() in ROSTER_ENDINGS:
                self.roster_opened.emit(path)
            else:
                scenario = load_scenario(path)
                self._desk.settings.remember(path)
                self.start(scenario, path)
        except GameDamaged as error:
            self._offer_backup(path, error)
        except TurncardError as error:
            tell(self._window, error.message)

    def start(self, scenario: Scenario, source: Path | None = None) -> None:
        """A new game, which saves itself in the data folder."""
        try:
            self._adopt(Session.create(scenario, new_game_path(scenario.title)), source)
        except NotSaved as error:
            elsewhere = (msg("Choose another place…"), lambda: self._start_elsewhere(scenario))
            tell(self._window, error.message, elsewhere)

    def _start_elsewhere(self, scenario: Scenario) -> None:
        session = Session.create(scenario)
        if self._moved(session):
            self._adopt(session)
        else:
            session.close()

    def save_as(self) -> None:
        if (session := self._desk.bridge.session) and self._moved(session):
            self.saved.emit()

    def _moved(self, session: Session) -> bool:
        old, stays = session.path, session.read_only
        path = ask_to_save(self._window, _("Turncard games"), session.scenario.title, GAME_ENDING)
        if path is None:
            return False
        try:
            session.save_as(path, overwrite=True)
        except TurncardError as error:
            tell(self._window, error.message)
            return False
        self._remember(path, instead_of=None if stays else old)
        return True

    def _resume(self, path: Path) -> None:
        session = self._desk.bridge.session
        if (
            session
            and not session.read_only
            and session.path
            and session.path.resolve() == path.resolve()
        ):
            self._desk.bridge.opened.emit()
            return
        try:
            self._adopt(Session.open(path))
        except NotSaved as error:
            self._adopt(Session.open(path, read_only=True))
            text = joined(
                [error.message, msg("You can read it, or save a copy and play on there.")], "\n\n"
            )
            tell(self._window, text, (msg("Save a copy…"), self.save_as))

    def _offer_backup(self, path: Path, error: GameDamaged) -> None:
        if backup := Backups(path).newest_good():
            text = joined([error.message, backup.description], "\n\n")
            tell(
                self._window, text, (msg("Play on from the backup"), lambda: self._recover(backup))
            )
        else:
            tell(self._window, joined([error.message, msg("There is no backup of it.")], "\n\n"))

    def _recover(self, backup: Backup) -> None:
        """Into a new file, so that the damaged one and the backup both stay as they are."""
        try:
            with Session.open(backup.path, read_only=True) as session:
                session.save_as(path := new_game_path(session.scenario.title))
        except TurncardError as error:
            tell(self._window, error.message)
        else:
            self.open(path)

    def _adopt(self, session: Session, source: Path | None = None) -> None:
        self._desk.scenario_path, self._desk.secrets_seen = source, {}
        if session.path:
            self._remember(session.path)
        self._desk.bridge.adopt(session)

    def _remember(self, game: Path, instead_of: Path | None = None) -> None:
        self._desk.settings.last_game = str(game.absolute())
        self._desk.settings.remember(game, instead_of)


def is_a_game(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                if file.read(len(SQLITE_MARK)) == SQLITE_MARK:
                    return True
    return path.suffix.lower() == GAME_ENDING
