"""Text that nobody can scroll: it shrinks to fit, down to a floor, and then turns pages."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QFont,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from turncard_gui.look.theme import em, font, theme

_PAGE_MS = 6000
_STEP = 0.9
_NARROWEST = 14
"""A column's least width, in heights of its type."""


class Passage(NamedTuple):
    text: str
    scale: float = 1
    bold: bool = False
    serif: bool = False
    colour: str = ""
    hanging: bool = False
    """Whether its later lines are indented, as an entry of a list."""


Block = Sequence[Passage]
"""It stays in one column if it can."""


class Row(NamedTuple):
    box: QRectF
    text: str
    font: QFont
    colour: str


class FittedText(QWidget):
    def __init__(self, largest: float, smallest: float, columns: int = 1) -> None:
        """The sizes are multiples of the text size."""
        super().__init__()
        self._largest, self._smallest, self._columns = largest, smallest, columns
        self._blocks: Sequence[Block] = ()
        self._pages: list[list[Row]] | None = None
        self._page = 0
        self._turner = QTimer(self, interval=_PAGE_MS)
        self._turner.timeout.connect(self.turn_page)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        if blocks != self._blocks:
            self._blocks, self._pages, self._page = blocks, None, 0
            self.setAccessibleName("\n".join(each.text for block in blocks for each in block))
            self.update()

    @property
    def pages(self) -> list[list[Row]]:
        if self._pages is None:
            self._pages = self._fitted()
            self._turner.start() if len(self._pages) > 1 else self._turner.stop()
        return self._pages

    def turn_page(self) -> None:
        self._page += 1
        self.update()

    def _fitted(self) -> list[list[Row]]:
        scale = self._largest
        while len(pages := self._paged(scale, self.height())) > 1 and scale > self._smallest:
            scale = max(self._smallest, scale * _STEP)
        if len(pages) > 1:  # The page's number needs a line.
            return self._paged(scale, self.height() - em(1.3 * scale))
        return pages

    def _paged(self, scale: float, height: int) -> list[list[Row]]:
        across = max(1, min(self._columns, self.width() // em(_NARROWEST * scale)))
        gap = em(0.8 * scale)
        width = (self.width() - (across - 1) * gap) / across
        pages: list[list[Row]] = [[]]
        column, top = 0, 0.0
        side_by_side = 1 < len(self._blocks) <= across
        for block in self._blocks:
            rows = [row for passage in block for row in _wrapped(passage, scale, width)]
            whole = sum(row.box.height() for row in rows)
            for place, row in enumerate(rows):
                needed = whole if not place and whole <= height else row.box.height()
                if top and (top + needed > height or (side_by_side and not place)):
                    column, top = (column + 1) % across, 0
                    pages += [] if column else [[]]
                pages[-1].append(row._replace(box=row.box.translated(column * (width + gap), top)))
                top += row.box.height()
            top += gap / 2 if rows else 0
        return pages

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._pages = None

    def paintEvent(self, event: QPaintEvent) -> None:
        pages, ink = self.pages, theme().on_felt
        page = self._page % len(pages)
        with QPainter(self) as painter:
            for row in pages[page]:
                painter.setFont(row.font)
                painter.setPen(QColor(row.colour or ink))
                painter.drawText(row.box, Qt.TextFlag.TextDontClip, row.text)
            if len(pages) > 1:
                painter.setFont(font(self._smallest))
                painter.setPen(QColor(ink))
                corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
                painter.drawText(self.rect(), corner, f"{page + 1} / {len(pages)}")


def _wrapped(passage: Passage, scale: float, width: float) -> Iterator[Row]:
    style = font(passage.scale * scale, passage.bold, passage.serif)
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    for text in passage.text.splitlines():
        layout, units = QTextLayout(text, style), text.encode("utf-16-le")  # As Qt counts them.
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            indent = em(scale) if passage.hanging and line.lineNumber() else 0
            line.setLineWidth(width - indent)
            start, end = line.textStart(), line.textStart() + line.textLength()
            box = QRectF(indent, 0, line.naturalTextWidth(), line.height())
            yield Row(box, units[2 * start : 2 * end].decode("utf-16-le"), style, passage.colour)
        layout.endLayout()
