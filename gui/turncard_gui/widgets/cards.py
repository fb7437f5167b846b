"""A card on the table, and a list of cards to drag about."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import (
    QEasingCurve,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSignalBlocker,
    QSize,
    Qt,
    QVariantAnimation,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from turncard.cards.view.designs import title
from turncard.cards.view.models import Face
from turncard.core.header import Livery
from turncard.core.text import Text
from turncard_gui.look.art import badge, paint_icon
from turncard_gui.look.card_painter import RATIO, Pictures, card_pixmap, card_size
from turncard_gui.look.lettering import write
from turncard_gui.look.theme import animates, em, theme
from turncard_gui.widgets.basics import Label, draw_ring, is_delete, is_enter, tip
from turncard_gui.widgets.dragging import Cargo, Piece, start_drag
from turncard_gui.widgets.layouts import row

_FLIP_MS = 130


class CardWidget(Piece):
    """One card, as large as the widget allows; or the outline of where one would lie."""

    def __init__(self, pictures: Pictures, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.face: Face | None = None
        self.dimmed = False
        self._pictures = pictures
        self._flip = QVariantAnimation(self, startValue=0.25, endValue=1.0, duration=_FLIP_MS)
        self._flip.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._flip.valueChanged.connect(self._repaint)

    def show_face(self, face: Face | None, note: Text = "", dimmed: bool = False) -> None:
        name = str(title(face)) if face else ""
        self.setAccessibleName(name)
        self.setAccessibleDescription(str(note))
        self.setToolTip(tip("\n".join(filter(None, (name, str(note))))))
        if (face, dimmed) != (self.face, self.dimmed):
            self.face, self.dimmed = face, dimmed
            self._repaint()

    def _repaint(self) -> None:
        self.update(self.card_box().toAlignedRect())

    def flip(self) -> None:
        """Only the picture moves: the game has moved on already, so no key waits for this."""
        self._flip.stop()
        if animates() and self.isVisible():
            self._flip.start()

    def card_box(self) -> QRectF:
        size = card_size(int(min(self.width(), self.height() / RATIO)))
        return QRectF((self.width() - size.width()) // 2, 0, size.width(), size.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        box = self.card_box()
        with QPainter(self) as painter:
            if self.face is None:
                paint_empty_place(painter, box)
                return
            pixmap = card_pixmap(
                self.face, self._pictures, int(box.width()), self.devicePixelRatioF()
            )
            if self._flip.state() == QVariantAnimation.State.Running:
                inset = box.width() * (1 - self._flip.currentValue()) / 2
                painter.drawPixmap(box.adjusted(inset, 0, -inset, 0), pixmap, QRectF(pixmap.rect()))
            else:
                painter.drawPixmap(box.topLeft(), pixmap)
            if self.dimmed:
                painter.setOpacity(0.35)
                painter.fillRect(box, QColor(theme().felt))
                painter.setOpacity(1)
            if self.hasFocus():
                draw_ring(painter, box, theme().gold)


def paint_empty_place(painter: QPainter, box: QRectF) -> None:
    colour = QColor(theme().on_felt)
    colour.setAlpha(90)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colour, 2, Qt.PenStyle.DashLine))
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), box.width() / 18, box.width() / 18)


@dataclass(frozen=True, slots=True)
class ListedCard:
    face: Face
    key: Any
    """What a drag carries for it. It must survive JSON."""
    note: Text = ""
    label: str = ""
    """A few characters on a tag at its foot, such as "×2"."""
    changed: bool = False
    dimmed: bool = False


class CardList(QListWidget):
    """Card faces in rows, any number of which can be selected and dragged."""

    chosen = Signal()
    """A double click, or Enter."""
    deleted = Signal()
    copied = Signal()

    def __init__(self, name: Text, cargo_kind: str, width: float = 6.2) -> None:
        super().__init__()
        self.cards: list[ListedCard] = []
        self._cargo_kind = cargo_kind
        self._grows = False
        self.setAccessibleName(str(name))
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.setUniformItemSizes(True)
        self.setDragEnabled(True)
        self.setIconSize(card_size(em(width)))
        self.setGridSize(self.iconSize() + QSize(em(0.6), em(0.6)))
        self.setItemDelegate(_CardDelegate(self))
        self.pictures: Pictures = {}
        self.doubleClicked.connect(self.chosen)

    def grow_to_fit(self) -> None:
        """Shows every row, for a list that sits in a scrolling column with others."""
        self._grows = True
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def keep_to_one_row(self) -> None:
        """It is a row high, and scrolls if there are more."""
        self.setFixedHeight(self.gridSize().height() + 2 * self.frameWidth() + 2)

    def show_cards(self, cards: Iterable[ListedCard], pictures: Pictures) -> None:
        selected, current = self.selected_keys(), self.currentRow()
        with QSignalBlocker(self):
            self.clear()
            self.cards, self.pictures = list(cards), pictures
            for card in self.cards:
                item = QListWidgetItem(str(title(card.face)), self)
                item.setToolTip(tip("\n".join(filter(None, (item.text(), str(card.note))))))
                item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, f"{card.label} {card.note}")
                item.setSelected(card.key in selected)
            self.setCurrentRow(
                min(current, self.count() - 1), QItemSelectionModel.SelectionFlag.NoUpdate
            )
        self._fit()

    def selected_cards(self) -> list[ListedCard]:
        return [self.cards[row] for row in sorted(index.row() for index in self.selectedIndexes())]

    def selected_keys(self) -> list[Any]:
        return [card.key for card in self.selected_cards()]

    def cargo(self) -> Cargo:
        return Cargo(self._cargo_kind, tuple(self.selected_keys()))

    def startDrag(self, actions: Qt.DropAction) -> None:
        if cards := self.selected_cards():
            picture = card_pixmap(cards[0].face, self.pictures, em(4.5), self.devicePixelRatioF())
            start_drag(self, self.cargo(), picture)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.chosen.emit()
        elif is_delete(event):
            self.deleted.emit()
        elif event.matches(QKeySequence.StandardKey.Copy):
            self.copied.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        if self._grows:
            across = max(1, (self.viewport().width() - 1) // self.gridSize().width())
            rows = max(1, -(-self.count() // across))
            self.setFixedHeight(rows * self.gridSize().height() + 2 * self.frameWidth() + 2)


class _CardDelegate(QStyledItemDelegate):
    """Paints a card only when it is in sight, so a long list costs no more than a short one."""

    def __init__(self, cards: CardList) -> None:
        super().__init__(cards)
        self._list = cards

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return self._list.gridSize()

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        cards, card, colours = self._list, self._list.cards[index.row()], theme()
        box = QRectF(QPointF(), cards.iconSize())
        box.moveTopLeft(QPointF(option.rect.topLeft()) + QPointF(em(0.3), em(0.3)))
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(colours.accent))
        painter.setOpacity(0.4 if card.dimmed else 1)
        pixmap = card_pixmap(card.face, cards.pictures, int(box.width()), cards.devicePixelRatioF())
        painter.drawPixmap(box.topLeft(), pixmap)
        painter.setOpacity(1)
        tag = QRectF(box.left(), box.bottom() - em(1.5), em(1.5), em(1.5))
        if card.changed:
            painter.fillRect(tag, QColor(colours.gold))
            paint_icon(painter, tag.adjusted(2, 2, -2, -2), "changed", "#000000")
            tag.moveLeft(tag.right())
        if card.label:
            label = f"{card.label} †" if card.face.secret else card.label  # It covers the lock.
            tag.setWidth(min(box.right() - tag.left(), em(0.7 * len(label) + 0.8)))
            painter.fillRect(tag, QColor(colours.gold))
            write(painter, tag, label, em(), "#000000", bold=True, serif=False)
        if option.state & QStyle.StateFlag.State_HasFocus:
            draw_ring(painter, QRectF(option.rect), colours.text)
        painter.restore()


def nation_heading(livery: Livery, label: Label, zoom: float = 1) -> QBoxLayout:
    emblem = QLabel()
    emblem.setPixmap(badge(livery).pixmap(QSize(em(1.3 * zoom), em(1.3 * zoom))))
    return row(emblem, (label, 1), gap=0.35)
