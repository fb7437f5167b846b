"""The one door between the widgets and the game."""

from collections import deque
from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QObject, Signal

from turncard import NotSaved, Refused, Session
from turncard.cards.setup.scenario import CardScenario
from turncard.cards.view.models import Face
from turncard.core.model import UMPIRE
from turncard.core.play.commands import Citation, Command, Redo, Ruling, Undo
from turncard.core.play.log import Line
from turncard.core.text import Text, msg
from turncard.session import Change

Order = Command | Mapping[str, Any]


class Bridge(QObject):
    opened = Signal()
    """There is another game now, or none."""
    changed = Signal(object)
    refused = Signal(object)
    not_saved = Signal(object)
    grounds_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.session: Session | None = None
        self.grounds: dict[str, Any] | None = None
        """The reason and the citation that the next ruling will carry."""
        self._queue: deque[Order] = deque()

    def adopt(self, session: Session | None) -> None:
        old, self.session = self.session, session
        self.set_grounds(None)
        self.opened.emit()
        if old:
            old.close()

    def send(self, order: Order) -> None:
        """One sent while the last is still being shown waits, so that updates keep their order."""
        self._queue.append(order)
        if len(self._queue) > 1:
            return
        try:
            while self._queue:
                try:
                    self.execute(self._queue[0])
                except Refused as refusal:
                    self.refused.emit(refusal)
                except NotSaved as failure:
                    self.not_saved.emit(failure)
                self._queue.popleft()
        finally:
            self._queue.clear()

    def execute(self, order: Order) -> None:
        """Raises a refusal instead of signalling it, for a form that shows it beside its fields."""
        if not (session := self.session):
            return
        command = order if isinstance(order, Command) else session.system.parse_command(order)
        if grounded := self.grounds is not None and isinstance(command, Ruling):
            command = session.system.parse_command(command.model_dump() | (self.grounds or {}))
        change = session.execute(command)
        if grounded:
            self.set_grounds(None)
        self.changed.emit(change)

    def set_grounds(self, grounds: dict[str, Any] | None) -> None:
        self.grounds = grounds
        self.grounds_changed.emit()

    def mend(self, turn: int, card: int | None) -> None:
        self.set_grounds({"reason": "", "cites": Citation(turn=turn, card=card)})


class Lens(QObject):
    """One viewer's sight of one game. A widget that has only this can show nothing else."""

    shown = Signal(object)
    told = Signal(object)
    untold = Signal(object)
    """The log lines of a step that was undone."""
    retold = Signal()
    """The game has gone to another line of play, so the whole log is new."""

    def __init__(self, bridge: Bridge, viewer: str, parent: QObject) -> None:
        super().__init__(parent)
        assert bridge.session
        self._session = bridge.session
        self.viewer = viewer
        self.umpire = viewer == UMPIRE
        self.view = self._session.view(viewer)
        self.title = self._session.scenario.title
        self.execute = bridge.execute
        scenario = self._session.scenario
        self.pictures = scenario.pictures if isinstance(scenario, CardScenario) else {}
        self._bridge = bridge
        bridge.changed.connect(self._follow)

    def log(self, first_turn: int = 0) -> list[Line]:
        return list(self._session.log(self.viewer, first_turn))

    def send(self, order: Order) -> None:
        undone = self._session.steps_undone
        self._bridge.send(order)
        if self._session.steps_undone < undone:  # The same command again was a redo.
            self._redo_secret_steps()

    def _redo_secret_steps(self) -> None:
        for _step in range(self._session.secret_steps_ahead(self.viewer)):
            self._bridge.send(Redo())

    def undo(self) -> None:
        self._repeat(
            Undo(), self._session.steps_to_undo(self.viewer), msg("There is nothing to undo.")
        )

    def redo(self) -> None:
        self._repeat(
            Redo(), self._session.steps_to_redo(self.viewer), msg("There is nothing to redo.")
        )

    def redo_or(self, advance: Callable[[], None]) -> None:
        """Page Down, which must never cost a step that Page Up undid."""
        if self._session.steps_to_redo(self.viewer):
            self.redo()
            return
        self._redo_secret_steps()
        advance()

    def _repeat(self, command: Command, times: int, why_not: Text) -> None:
        if not times:
            self._bridge.refused.emit(Refused(why_not))
        for _step in range(times):
            self._bridge.send(command)

    def undrawn(self) -> list[Face]:
        """The cards that could be drawn next, in no telling order."""
        return self._undrawn(self.viewer)

    def draw_unseen(self, fits: Callable[[Face], bool]) -> bool:
        """Draws the one card that fits, though this viewer may not know it. False if none does."""
        found = [face for face in self._undrawn(UMPIRE) if fits(face)]
        if len(found) == 1:
            self.send({"do": "draw", "card": found[0].id})
        return len(found) == 1

    def _undrawn(self, viewer: str) -> list[Face]:
        from turncard.cards.analysis.odds import odds

        scenario = self._session.scenario
        assert isinstance(scenario, CardScenario)
        return [card.face for card in odds(scenario, self._session.state, viewer).cards]

    def _follow(self, change: Change) -> None:
        if self._bridge.session is not self._session:
            return
        self.view = self._session.view(self.viewer)
        self.shown.emit(self.view)
        if change.jumped:
            self.retold.emit()
        elif lines := self._session.tell(change.step, self.viewer):
            (self.untold if change.undone else self.told).emit(lines)
