"""The Leaders and units beside the card, as tiles on shelves that may be folded."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from turncard.cards.view.board import Shelf, Tile
from turncard.core.text import _
from turncard_gui.look.theme import em, font
from turncard_gui.widgets.basics import Button, Label, draw_ring, no_mnemonic, set_shown, tip
from turncard_gui.widgets.layouts import STRETCH, Flow, column, panel, row

_MOST_TILES = 60
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignLeft


class TileButton(Button):
    """A name over its numbers, with Fired at its side; or on a tick-list, just a name."""

    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__(once=True)
        self.tile: Tile | None = None
        self._width: int | None = None
        self.fired = Button(slot=self._fire, once=True)
        self.fired.setParent(self)
        self.fired.setFont(font(0.85))
        self.fired.resize(self.fired.fontMetrics().horizontalAdvance(_("Fired")) + em(1), em(1.8))
        self.clicked.connect(self._pick)

    def show_tile(self, tile: Tile, width: int | None) -> None:
        """With no `width`, it is only as wide as its name."""
        if (tile, width) == (self.tile, self._width):
            return
        self.tile, self._width = tile, width
        self.setText(no_mnemonic(f"✓ {tile.name}" if tile.ticked else tile.name))
        self.setToolTip(tip(tile.name))
        self.setAccessibleDescription(tile.facts)
        self.light(tile.ticked)
        self.fired.light(bool(tile.fire and not tile.fire.on))
        self.fired.setText(_("Fired") if tile.fire else "")
        self.fired.setAccessibleName(f"{tile.name}: {self.fired.text()}" if tile.fire else "")
        set_shown(self.fired, tile.fire is not None)
        self.updateGeometry()
        self.update()

    def _pick(self) -> None:
        if self.tile and self.tile.command:
            self.picked.emit(self.tile.command)

    def _fire(self) -> None:
        if self.tile and self.tile.fire:
            self.picked.emit(self.tile.fire)

    def _room(self, width: int) -> int:
        return width - em(1.1) - (self.fired.width() if self.tile and self.tile.fire else 0)

    def _heights(self, width: int) -> tuple[int, int]:
        """Of the name and of the facts, which have a line even when there are none."""
        name, facts = (f"✓ {self.tile.name}", self.tile.facts) if self.tile else ("", "")
        top, foot = (
            QFontMetrics(style).boundingRect(0, 0, self._room(width), 0, _WRAPPED, text).height()
            for style, text in ((font(bold=True), name), (font(0.9), facts or " "))
        )
        return top, foot

    def sizeHint(self) -> QSize:
        if self._width:
            return QSize(self._width, sum(self._heights(self._width)) + em(0.7))
        ticked = f"✓ {self.tile.name}" if self.tile else ""  # A tick must not move its neighbours.
        return QSize(self.fontMetrics().horizontalAdvance(ticked) + em(0.8), em(1.8))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fired.move(self.width() - self.fired.width() - em(0.3), em(0.6))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (self.tile and self._width):
            super().paintEvent(event)
            return
        name = f"✓ {self.tile.name}" if self.tile.ticked else self.tile.name
        box = QRectF(em(0.55), em(0.35), self._room(self.width()), self.height())
        with QPainter(self) as painter:
            ink = self.paint_ground(painter)
            painter.setPen(QColor(ink))
            painter.setFont(font(bold=True))
            painter.drawText(box, _WRAPPED, name)
            painter.setFont(font(0.9))
            painter.drawText(
                box.translated(0, self._heights(self.width())[0]), _WRAPPED, self.tile.facts
            )
            if self.hasFocus():
                draw_ring(painter, QRectF(self.rect()), ink)


class _ShelfWidget(QWidget):
    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[TileButton] = []
        self.unfolded = False
        self._shelf = Shelf("", ())
        self._heading, self._fold = Label(bold=True), Button(slot=self._toggle)
        self._flow = Flow(em(0.3))
        self._body = panel(self._flow)
        self.setLayout(column(self._heading, row(self._fold, STRETCH), self._body, gap=0.2))

    def show_shelf(self, shelf: Shelf) -> None:
        self._shelf, is_open = shelf, self.unfolded or not shelf.folded
        self._heading.say("" if shelf.folded else shelf.heading)
        self._fold.setText(f"{shelf.heading} {'▴' if is_open else '▾'}" if shelf.folded else "")
        set_shown(self._fold, shelf.folded)
        tiles = shelf.tiles[:_MOST_TILES] if is_open else ()
        while len(self.tiles) < len(tiles):
            self.tiles.append(TileButton())
            self.tiles[-1].picked.connect(self.picked)
            self._flow.addWidget(self.tiles[-1])
        across = max(1, self.width() // em(17 if any(tile.fire for tile in tiles) else 12))
        width = (self.width() - (across - 1) * self._flow.spacing()) // across
        for button, tile in zip_longest(self.tiles, tiles):
            if tile:
                button.show_tile(tile, None if shelf.tick_list else width)
            set_shown(button, tile is not None)
        set_shown(self._body, bool(tiles))

    def _toggle(self) -> None:
        self.unfolded = not self.unfolded
        self.show_shelf(self._shelf)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_shelf(self._shelf)


class Shelves(QWidget):
    picked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._shelves: list[_ShelfWidget] = []
        self._column = column(gap=0.45)
        self.setLayout(self._column)

    @property
    def tiles(self) -> list[TileButton]:
        return [tile for shelf in self._shelves for tile in shelf.tiles if tile.isVisibleTo(self)]

    def show_shelves(self, shelves: Sequence[Shelf], fold: bool) -> None:
        """With `fold`, any that was unfolded is folded again."""
        while len(self._shelves) < len(shelves):
            self._shelves.append(_ShelfWidget())
            self._shelves[-1].picked.connect(self.picked)
            self._column.addWidget(self._shelves[-1])
        for widget, shelf in zip_longest(self._shelves, shelves):
            widget.unfolded &= not fold
            if shelf:
                widget.show_shelf(shelf)
            set_shown(widget, shelf is not None)
