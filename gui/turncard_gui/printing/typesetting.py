"""Sets a document on pages, row by row, in a time that grows in step with its length."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QTextLayout, QTextOption

from turncard.core.play.blocks import Block, Entry, Heading, Paragraph, Table
from turncard.core.play.log import PRIVATE_MARK
from turncard.core.progress import Progress
from turncard.core.text import _
from turncard.reports.document import Document
from turncard_gui.look.lettering import typeface
from turncard_gui.printing.pages import Page

_MARGIN, _TOP, _BOTTOM = 190, 230, 200
_WHOLE_ROWS = 20
"""A grid to write in, or a turn's table, is kept on one page up to so many rows."""
_GUTTER = 24
_STYLES = {
    "title": (66, True, False),
    "heading": (42, True, False),
    "text": (34, False, False),
    "bold": (34, True, False),
    "italic": (34, False, True),
    "small": (26, False, False),
    "small bold": (24, True, False),
}
_ENTRY_STYLES = {"ruling": "italic", "note": "italic", "event": "bold"}


class _Row(NamedTuple):
    """One line of type across the page: pieces of text, each so far from the margin."""

    pieces: Sequence[tuple[float, str, str]]
    height: float
    space_above: float = 0
    rule: int = 0
    """The weight of a line under it."""
    boxes: Sequence[float] = ()
    """Where upright lines stand."""


class _Group(NamedTuple):
    """Rows that belong on one page."""

    rows: Sequence[_Row]
    leads: bool = False
    """Whether it stays with the next, as a heading must."""
    repeats: Sequence[_Row] = ()
    """What to put above it if it begins a page."""


class _Type:
    """Fonts and their measures. Each thread needs its own, as Qt's fonts cannot be shared."""

    def __init__(self) -> None:
        self.fonts = {
            name: typeface(size, bold, italic=italic)
            for name, (size, bold, italic) in _STYLES.items()
        }
        self.metrics = {name: QFontMetricsF(font) for name, font in self.fonts.items()}

    def longest_word(self, texts: Sequence[str], style: str) -> float:
        words = {word for text in texts for word in text.split()}
        return max(map(self.metrics[style].horizontalAdvance, words), default=0)

    def wrapped(self, text: str, style: str, width: float) -> list[str]:
        lines: list[str] = []
        for paragraph in text.replace("\t", " ").split("\n"):
            fits = self.metrics[style].horizontalAdvance(paragraph) <= width
            lines += [paragraph] if fits else _broken(paragraph, self.fonts[style], width)
        return lines


def _broken(paragraph: str, font: QFont, width: float) -> Iterator[str]:
    layout, option = QTextLayout(paragraph, font), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    units = paragraph.encode("utf-16-le")  # Qt counts in these.
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        yield units[2 * line.textStart() : 2 * (line.textStart() + line.textLength())].decode(
            "utf-16-le"
        )
    layout.endLayout()


class Typeset:
    def __init__(self, document: Document) -> None:
        self.title = document.title
        self._document = document

    def pages(self, size: QSizeF, progress: Progress) -> Sequence[Page]:
        groups = _Composer(size.width() - 2 * _MARGIN).compose(self._document, progress)
        pages = _paginated(groups, size.height() - _TOP - _BOTTOM)
        return [
            partial(self._paint, size, rows, number, len(pages))
            for number, rows in enumerate(pages, 1)
        ]

    def _paint(
        self, size: QSizeF, rows: Sequence[_Row], number: int, count: int, painter: QPainter
    ) -> None:
        type, right = _Type(), size.width() - _MARGIN
        self._paint_margins(painter, type, size, _("Page {n} of {count}", n=number, count=count))
        top, current = float(_TOP), ""
        for row in rows:
            top += row.space_above if top > _TOP else 0
            for left, text, style in row.pieces:
                if style != current:
                    painter.setFont(type.fonts[current := style])
                painter.drawText(QPointF(_MARGIN + left, top + _STYLES[style][0] * 1.05), text)
            for left in row.boxes:
                _rule(
                    painter,
                    QLineF(_MARGIN + left, top - row.space_above, _MARGIN + left, top + row.height),
                    1,
                )
            top += row.height
            if row.rule:
                _rule(painter, QLineF(_MARGIN, top, right, top), row.rule)

    def _paint_margins(self, painter: QPainter, type: _Type, size: QSizeF, page: str) -> None:
        document, width = self._document, size.width() - 2 * _MARGIN
        head, small = QRectF(_MARGIN, _TOP - 100, width, 44), type.metrics["small"]
        copy = small.elidedText(document.copy, Qt.TextElideMode.ElideRight, width * 0.45)
        room = width - small.horizontalAdvance(copy) - 40
        title = small.elidedText(
            f"{document.name} · {document.title}", Qt.TextElideMode.ElideRight, room
        )
        painter.setFont(type.fonts["small"])
        _rule(painter, QLineF(head.bottomLeft(), head.bottomRight()), 1)
        painter.drawText(head, Qt.AlignmentFlag.AlignLeft, title)
        painter.drawText(head, Qt.AlignmentFlag.AlignRight, copy)
        painter.drawText(
            QRectF(_MARGIN, size.height() - _BOTTOM + 40, width, 44),
            Qt.AlignmentFlag.AlignCenter,
            page,
        )


def _rule(painter: QPainter, line: QLineF, weight: int) -> None:
    painter.setPen(QPen(QColor("black"), weight))
    painter.drawLine(line)


class _Composer:
    """Breaks blocks into rows."""

    def __init__(self, width: float) -> None:
        self._type, self._width = _Type(), width
        self._continued: Sequence[_Row] = ()
        self._rows = cache(self._set)  # A log repeats itself.

    def compose(self, document: Document, progress: Progress) -> list[_Group]:
        groups = [
            _Group([*self._rows(document.title, "title"), *self._rows(document.subtitle, "text")])
        ]
        for done, block in enumerate(document.blocks):
            progress(done, len(document.blocks))
            if (
                done
                and isinstance(block, Table)
                and isinstance(document.blocks[done - 1], Paragraph)
            ):
                groups[-1] = groups[-1]._replace(leads=True)
            groups += self._groups(block)
        return groups

    def _groups(self, block: Block) -> Iterator[_Group]:
        if isinstance(block, Heading):
            self._continued = self._heading(_("{heading} (continued)", heading=block.text))
            yield _Group(self._heading(block.text), leads=True)
        elif isinstance(block, Paragraph):
            yield _Group(self._rows(block.text, "text", above=14), repeats=self._continued)
        elif isinstance(block, Entry):
            yield _Group(self._entry(block), repeats=self._continued)
        else:
            yield from self._table(block)

    def _set(self, text: str, style: str, left: float = 0, above: float = 0) -> list[_Row]:
        lines = self._type.wrapped(text, style, self._width - left)
        height = _STYLES[style][0] * 1.35
        return [
            _Row([(left, line, style)], height, 0 if n else above) for n, line in enumerate(lines)
        ]

    def _heading(self, text: str) -> list[_Row]:
        *rows, last = self._rows(text, "heading", above=44)
        return [*rows, last._replace(rule=3)]

    def _entry(self, entry: Entry) -> list[_Row]:
        text = f"{entry.text} {PRIVATE_MARK}" if entry.private else entry.text
        left = 100 if entry.number or entry.kind == "roll" else 140
        first, *rest = self._rows(text, _ENTRY_STYLES.get(entry.kind, "text"), left, above=6)
        if entry.number:
            first = _Row([(0, str(entry.number), "bold"), *first.pieces], first.height, 8)
        return [first, *rest]

    def _table(self, table: Table) -> Iterator[_Group]:
        head, body = ("small bold", "small") if table.small else ("bold", "text")
        edges = list(accumulate(self._widths(table, head, body), initial=0.0))
        header = self._cells(table.headers, head, edges, table.grid)
        header[0] = header[0]._replace(space_above=header[0].space_above + 10 * (not table.grid))
        yield _Group(header, leads=bool(table.rows))
        whole = (table.grid or table.small) and len(table.rows) <= _WHOLE_ROWS
        for place, cells in enumerate(table.rows, 1):
            yield _Group(
                self._cells(cells, body, edges, table.grid),
                leads=whole and place < len(table.rows),
                repeats=[*self._continued, *header],
            )

    def _widths(self, table: Table, head: str, body: str) -> list[float]:
        """The table's own proportions, as far as they leave each column room for its words."""
        least = [
            max(self._type.longest_word([header], head), self._type.longest_word(cells, body))
            + _GUTTER
            + 1
            for header, *cells in zip(table.headers, *table.rows, strict=True)
        ]
        wanted = [self._width * width / sum(table.widths) for width in table.widths]
        if sum(least) > self._width:
            return wanted
        spare = [max(0.0, want - need) for want, need in zip(wanted, least, strict=True)]
        kept = (self._width - sum(least)) / (sum(spare) or 1)
        return [need + kept * more for need, more in zip(least, spare, strict=True)]

    def _cells(
        self, cells: Sequence[str], style: str, edges: list[float], grid: bool
    ) -> list[_Row]:
        pad, size = (12 if grid else 0), _STYLES[style][0]
        columns = [
            self._type.wrapped(cell, style, edges[n + 1] - edges[n] - _GUTTER)
            for n, cell in enumerate(cells)
        ]
        count = max(map(len, columns))
        return [
            _Row(
                [
                    (edges[n] + pad, lines[at], style)
                    for n, lines in enumerate(columns)
                    if any(lines[at : at + 1])
                ],
                size * 1.35 + (pad + 6 if at == count - 1 else 0),
                space_above=0 if at else pad + 6,
                rule=int(at == count - 1),
                boxes=edges if grid else (),
            )
            for at in range(count)
        ]


def _height(rows: Sequence[_Row]) -> float:
    return sum(row.height + row.space_above for row in rows)


def _paginated(groups: Sequence[_Group], room: float) -> list[list[_Row]]:
    pages: list[list[_Row]] = [[]]
    used = 0.0
    waiting: list[_Group] = []
    for group in groups:
        waiting.append(group)
        if group.leads and group is not groups[-1]:
            continue
        rows = [row for each in waiting for row in each.rows]
        # One too long to be kept whole may break anywhere after its first lines.
        if (needed := _height(rows)) >= room / 3:
            needed = _height(rows[: len(rows) - len(group.rows) + 2])
        if used + needed > room and pages[-1]:
            pages.append(list(waiting[0].repeats))
            used = _height(pages[-1])
        for row in rows:
            if used + row.height + row.space_above > room:
                pages.append(list(group.repeats))
                used = _height(pages[-1])
            pages[-1].append(row)
            used += row.height + row.space_above
        waiting = []
    return pages
