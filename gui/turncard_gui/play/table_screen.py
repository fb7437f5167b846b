"""A card game on the table screen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from turncard.cards.view.models import CardView
from turncard.core.model import TABLE
from turncard.core.play.log import Line, turn_heading
from turncard_gui.bridge import Bridge
from turncard_gui.play.hands import Hands
from turncard_gui.play.lens import CardLens
from turncard_gui.play.stage import Words
from turncard_gui.widgets.basics import Label
from turncard_gui.widgets.cards import CardWidget
from turncard_gui.widgets.layouts import STRETCH, column, panel, row, scrolling

_LINES = 4


class CardScreen(QWidget):
    def __init__(self, bridge: Bridge, zoom: float) -> None:
        super().__init__()
        self._lens = lens = CardLens(bridge, TABLE, self)
        self._lines: list[Line] = []
        self.title = Label(scale=1.2 * zoom, bold=True, serif=True)
        self.log = Label(scale=zoom)
        self.card, self.words = CardWidget(lens.pictures), Words(1.15 * zoom)
        self.card.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.card.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hands = Hands(lens.view, lens.pictures, zoom)
        words = scrolling(panel(column(self.words, STRETCH)))
        beside = column((words, 1), self.log, self.hands, gap=zoom)
        body = row((self.card, 2), (beside, 3), gap=1.5 * zoom)
        self.setLayout(column(self.title, (body, 1), margin=1.2 * zoom, gap=0.7 * zoom))
        lens.shown.connect(self._show_view)
        lens.told.connect(self._add_lines)
        lens.untold.connect(self._read_log)
        lens.retold.connect(self._read_log)
        self._show_view(lens.view)
        self._read_log()

    def _show_view(self, view: CardView) -> None:
        pile = view.glossary.in_the_pile(view.pile_size)
        self.title.setText(f"{self._lens.seat.title} · {turn_heading(view.turn)} · {pile}")
        self.card.show_face(view.card)
        self.words.show_captions(self._lens.captions)
        self.hands.show_view(view)

    def _read_log(self) -> None:
        self._lines = []
        self._add_lines(self._lens.seat.log(self._lens.view.turn))

    def _add_lines(self, lines: list[Line]) -> None:
        turn = self._lens.view.turn
        self._lines = [line for line in self._lines + lines if line.turn == turn][-_LINES:]
        shown = (
            f"{line.number or '·'}  {' '.join(str(line.text).split())[:160]}"
            for line in self._lines
        )
        self.log.setText("\n".join(shown))
