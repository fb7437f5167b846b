"""The second window, for a projector or a TV. It is given the table's view and nothing else."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QMouseEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QSizePolicy, QWidget

from turncard.cards.view.models import CardView
from turncard.core.model import TABLE
from turncard.core.play.log import Line, turn_heading
from turncard.core.text import _, nmsg
from turncard.naval.view.models import NavalView
from turncard_gui.bridge import Bridge, Lens
from turncard_gui.look.theme import em
from turncard_gui.naval.announcer import Announcer
from turncard_gui.naval.track import Track
from turncard_gui.play.hands import Hands
from turncard_gui.play.stage import Words
from turncard_gui.widgets.basics import Felt, Label, toggle_full_screen
from turncard_gui.widgets.cards import CardWidget
from turncard_gui.widgets.layouts import STRETCH, column, discard, panel, row, scrolling

_LINES = 4


class TableScreen(Felt):
    closed = Signal()

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._zoom = 0.0
        self.content: QWidget | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setWindowTitle(_("Turncard: table screen"))
        self.setMinimumSize(480, 320)
        QShortcut(QKeySequence("F11"), self, lambda: toggle_full_screen(self))
        bridge.opened.connect(self._rebuild)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # The type grows with the window, in steps, so that it reads across a room.
        zoom = max(1, round(min(self.height() / 36, self.width() / 60) / 2)) * 2 / em()
        if zoom != self._zoom:
            self._zoom = zoom
            self._rebuild()
        if self.content:
            self.content.setGeometry(self.rect())

    def _rebuild(self) -> None:
        if self.content:
            discard(self.content)
        if self._bridge.session:
            self.content = _Game(self._bridge, self._zoom or 1)
        else:
            self.content = Label("Turncard", 4 * self._zoom or 1, bold=True, serif=True)
            self.content.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.content.setParent(self)
        self.content.setGeometry(self.rect())
        self.content.show()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        toggle_full_screen(self)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()


class _Game(QWidget):
    def __init__(self, bridge: Bridge, zoom: float) -> None:
        super().__init__()
        self._lens = lens = Lens(bridge, TABLE, self)
        self._lines: list[Line] = []
        self.title = Label(scale=1.2 * zoom, bold=True, serif=True)
        self.log = Label(scale=zoom)
        if isinstance(lens.view, CardView):
            self.card, self.words = CardWidget(lens.pictures), Words(1.15 * zoom)
            self.card.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
            self.card.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.hands = Hands(lens.view, lens.pictures, zoom, playable=False)
            words = scrolling(panel(column(self.words, STRETCH)))
            body = row(
                (self.card, 2),
                (column((words, 1), self.log, self.hands, gap=zoom), 3),
                gap=1.5 * zoom,
            )
        else:
            self.announcer, self.track = Announcer(1.1 * zoom), Track(0.8 * zoom, playable=False)
            body = column(self.announcer, (scrolling(self.track), 1), gap=zoom)
            self.log.hide()
        self.setLayout(column(self.title, (body, 1), margin=1.2 * zoom, gap=0.7 * zoom))
        lens.shown.connect(self._show_view)
        lens.told.connect(self._add_lines)
        lens.untold.connect(self._read_log)
        lens.retold.connect(self._read_log)
        self._show_view(lens.view)
        self._read_log()

    def _show_view(self, view: CardView | NavalView) -> None:
        parts = [self._lens.title, turn_heading(view.turn)]
        if isinstance(view, CardView):
            parts.append(str(nmsg("{n} card in the pile", "{n} cards in the pile", view.pile_size)))
            self.card.show_face(view.card)
            self.words.show_view(view)
            self.hands.show_view(view)
        else:
            self.announcer.show_view(view)
            self.track.show_view(view)
        self.title.setText(" · ".join(parts))

    def _read_log(self) -> None:
        self._lines = []
        self._add_lines(self._lens.log(self._lens.view.turn))

    def _add_lines(self, lines: list[Line]) -> None:
        turn = self._lens.view.turn
        self._lines = [line for line in self._lines + lines if line.turn == turn][-_LINES:]
        shown = (
            f"{line.number or '·'}  {' '.join(str(line.text).split())[:160]}"
            for line in self._lines
        )
        self.log.setText("\n".join(shown))
