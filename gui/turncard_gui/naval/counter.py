"""A counter on the track: a ship or squadron, its die, its sum and its roll-offs."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from turncard.core.header import Livery
from turncard.core.text import _
from turncard_gui.look.art import paint_emblem, paint_icon
from turncard_gui.look.lettering import CENTRE, LEFT, write
from turncard_gui.look.theme import INK, PAPER, em, ink_on, theme
from turncard_gui.widgets.basics import draw_ring, tip
from turncard_gui.widgets.dragging import Piece

_WIDTH, _HEIGHT = 120, 108
_PIPS = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
}


@dataclass(frozen=True, slots=True)
class Legend:
    """What a counter says."""

    id: str
    name: str
    livery: Livery
    sum: str
    die: int | None = None
    score: int | None = None
    roll_offs: tuple[int, ...] = ()
    note: str = ""
    now: bool = False
    done: bool = False


def counter_size(zoom: float) -> QSize:
    return QSize(em(9.2 * zoom), em(9.2 * zoom * _HEIGHT / _WIDTH))


def paint_die(painter: QPainter, box: QRectF, face: int | None) -> None:
    painter.setPen(QPen(QColor(INK), box.width() / 22))
    painter.setBrush(QColor("#ffffff"))
    painter.drawRoundedRect(box, box.width() / 6, box.width() / 6)
    if face is None:
        write(painter, box, "?", box.height() * 0.7, INK, bold=True)
        return
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(INK))
    for x, y in _PIPS[face]:
        pip = box.center() + QPointF(x, y) * box.width() * 0.26
        painter.drawEllipse(pip, box.width() * 0.1, box.width() * 0.1)


class Counter(Piece):
    def __init__(self, parent: QWidget, legend: Legend) -> None:
        super().__init__(parent)
        self.legend = legend

    def show_legend(self, legend: Legend) -> None:
        self.legend = legend
        dice = ", ".join(map(str, legend.roll_offs))
        parts = (
            legend.sum,
            dice and _("Roll-off: {dice}", dice=dice),
            legend.note,
            _("has acted") if legend.done else "",
        )
        self.setAccessibleName(f"{legend.name} ({legend.livery.name})")
        self.setAccessibleDescription("\n".join(filter(None, parts)))
        self.setToolTip(tip(f"{self.accessibleName()}\n{self.accessibleDescription()}"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        legend, colour = self.legend, self.legend.livery.colour
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.save()
            painter.scale(self.width() / _WIDTH, self.height() / _HEIGHT)
            painter.setOpacity(0.45 if legend.done else 1)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme().gold if legend.now else PAPER))
            painter.drawRoundedRect(QRectF(0, 0, _WIDTH, _HEIGHT), 7, 7)
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(QRectF(3, 3, 114, 34), 5, 5)
            paint_emblem(painter, QRectF(7, 13, 14, 14), legend.livery.emblem, ink_on(colour))
            write(
                painter,
                QRectF(23, 4, 92, 32),
                legend.name,
                14,
                ink_on(colour),
                bold=True,
                serif=False,
            )
            self._paint_dice(painter)
            painter.restore()
            if self.hasFocus():
                draw_ring(painter, QRectF(self.rect()), INK)

    def _paint_dice(self, painter: QPainter) -> None:
        legend = self.legend
        paint_die(painter, QRectF(9, 42, 28, 28), legend.die)
        if legend.score is not None:
            write(painter, QRectF(78, 38, 38, 36), str(legend.score), 30, INK, bold=True)
        if legend.now or legend.done:
            paint_icon(painter, QRectF(50, 47, 18, 18), "up" if legend.now else "activated", INK)
        write(painter, QRectF(4, 72, 112, 16), legend.sum, 12, INK, serif=False)
        shown = legend.roll_offs[-3:]
        for place, face in enumerate(shown):
            paint_die(painter, QRectF(8 + 17 * place, 89, 15, 15), face)
        left = 9 + 17 * len(shown)
        write(
            painter,
            QRectF(left, 88, 116 - left, 17),
            legend.note,
            11,
            INK,
            bold=True,
            serif=False,
            align=LEFT if shown else CENTRE,
        )
