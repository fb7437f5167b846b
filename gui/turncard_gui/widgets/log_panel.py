"""The turn log, grouped by turn, with search and a filter."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor, QTextOption
from PySide6.QtWidgets import QLineEdit, QMenu, QTextEdit, QWidget

from turncard.log import PRIVATE_MARK, Line, turn_heading
from turncard.text import Text, _, joined, msg
from turncard_gui.bridge import Lens
from turncard_gui.look.theme import em, font, theme
from turncard_gui.widgets.basics import Button, Label, named
from turncard_gui.widgets.form import combo
from turncard_gui.widgets.layouts import column, row
from turncard_gui.widgets.menus import add_item, on_context_menu

_TURNS_A_PAGE = 4
_MOST_BLOCKS = 400
"""Older turns are dropped past this, so that a line costs the same however long the game."""

_FILTERS: dict[str, tuple[Text, Callable[[Line], bool]]] = {
    "all": (msg("Everything"), lambda line: True),
    "draws": (msg("Cards and dice"), lambda line: line.kind in ("card", "roll")),
    "events": (msg("Events"), lambda line: line.kind == "event"),
    "rulings": (msg("Rulings and notes"), lambda line: line.kind in ("ruling", "note")),
    "secrets": (joined([msg("Secrets"), PRIVATE_MARK], " "), lambda line: line.private),
}


class LogPanel(QWidget):
    mend_asked = Signal(int, object)
    """The turn of a line, and the number of the card that it fell under."""

    def __init__(self, lens: Lens) -> None:
        super().__init__()
        self._lens = lens
        self.can_mend = False
        self._first_turn = max(0, lens.view.turn - _TURNS_A_PAGE + 1)
        self._blocks: list[Line | int] = []
        """What each paragraph shows: a line, or the heading of a turn."""
        self._whole_log: list[Line] | None = None
        self._shown_matches = _MOST_BLOCKS

        self.search = QLineEdit(placeholderText=_("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(_("Search the log"))
        self.filter = combo({key: text for key, (text, _test) in _FILTERS.items()}, _("Show"))
        self.earlier = Button(_("Earlier turns"), self._load_earlier)
        self.page = named(QTextEdit(readOnly=True, undoRedoEnabled=False), _("Turn log"))
        self.page.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.page.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        heading = Label(_("Turn log"), bold=True, wrap=False)
        self.setLayout(
            column(
                row(heading, (self.filter, 1)),
                self.search,
                self.earlier,
                self.page,
                margin=0.5,
                gap=0.35,
            )
        )

        self.search.textChanged.connect(self._reload)
        self.search.returnPressed.connect(self.page.setFocus)
        self.filter.activated.connect(self._reload)
        self.filter.activated.connect(lambda: self.page.setFocus())
        on_context_menu(self.page, self._fill_menu)
        self._following = True
        bar = self.page.verticalScrollBar()
        bar.rangeChanged.connect(self._keep_to_the_end)
        bar.actionTriggered.connect(self._scrolled)
        lens.told.connect(self._add)
        lens.untold.connect(self._take_back)
        self._reload()

    @property
    def _sifting(self) -> bool:
        return bool(self.search.text().strip()) or self.filter.currentData() != "all"

    def _wanted(self, lines: list[Line]) -> list[Line]:
        words, test = self.search.text().strip().casefold(), _FILTERS[self.filter.currentData()][1]
        return [
            line
            for line in lines
            if test(line) and (not words or words in str(line.text).casefold())
        ]

    def _reload(self) -> None:
        if self._sifting:
            if self._whole_log is None:
                self._whole_log = self._lens.log()
            lines = self._wanted(self._whole_log)
            more, lines = len(lines) > self._shown_matches, lines[-self._shown_matches :]
        else:
            self._whole_log = None
            lines, more = self._lens.log(self._first_turn), self._first_turn > 1
        self.earlier.setVisible(more)
        self.page.clear()
        self._blocks, self._following = [], True
        self._write(lines)

    def _load_earlier(self) -> None:
        self._first_turn = max(0, self._first_turn - 5 * _TURNS_A_PAGE)
        self._shown_matches += _MOST_BLOCKS
        self._reload()
        self._following = False
        self.page.verticalScrollBar().setValue(0)

    def _add(self, lines: list[Line]) -> None:
        if self._whole_log is not None:
            self._whole_log += lines
        first = self._lens.view.turn - _TURNS_A_PAGE + 1
        if len(self._blocks) > _MOST_BLOCKS and first > self._first_turn and not self._sifting:
            self._first_turn = first
            self._reload()
        else:
            self._following = True
            self._write(self._wanted(lines))

    def _take_back(self, lines: list[Line]) -> None:
        if self._whole_log is not None:
            del self._whole_log[-len(lines) :]
        left, keep = len(self._wanted(lines)), len(self._blocks)
        while keep and (left or isinstance(self._blocks[keep - 1], int)):
            keep -= 1
            left -= isinstance(self._blocks[keep], Line)
        if not keep:
            self._first_turn = max(
                0, min(self._first_turn, self._lens.view.turn - _TURNS_A_PAGE + 1)
            )
            self._reload()
            return
        cursor = QTextCursor(self.page.document().findBlockByNumber(keep - 1))
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        del self._blocks[keep:]

    def _write(self, lines: list[Line]) -> None:
        cursor = QTextCursor(self.page.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for line in lines:
            last = self._blocks[-1] if self._blocks else None
            if not isinstance(last, Line) or last.turn != line.turn:
                self._paragraph(cursor, line.turn, turn_heading(line.turn), "heading")
            text = str(line.text).replace("\n", "\u2028") + (
                f"\u00a0{PRIVATE_MARK}" if line.private else ""
            )
            self._paragraph(
                cursor, line, f"{line.number}\t{text}" if line.number else text, line.kind
            )
        cursor.endEditBlock()
        self._keep_to_the_end()

    def _paragraph(self, cursor: QTextCursor, shown: Line | int, text: str, kind: str) -> None:
        paragraph, letters = _style(kind)
        if self._blocks:
            cursor.insertBlock(paragraph)
        else:
            cursor.setBlockFormat(paragraph)
        cursor.insertText(text, letters)
        self._blocks.append(shown)

    def _keep_to_the_end(self) -> None:
        if self._following:
            bar = self.page.verticalScrollBar()
            bar.setValue(bar.maximum())

    def _scrolled(self) -> None:
        self._following = False

    def _fill_menu(self, menu: QMenu, at: QPoint) -> None:
        add_item(menu, _("Copy"), self.page.copy, self.page.textCursor().hasSelection())
        place = self.page.cursorForPosition(at).blockNumber()
        if self.can_mend and self._blocks and isinstance(line := self._blocks[place], Line):
            above = self._whole_log or self._blocks
            end = next(at for at, each in enumerate(above) if each is line)
            numbers = (
                e.number for e in above[end::-1] if isinstance(e, Line) and e.turn == line.turn
            )
            card = next(filter(None, numbers), None)
            add_item(
                menu, _("Mend this with a ruling"), lambda: self.mend_asked.emit(line.turn, card)
            )


def _style(kind: str) -> tuple[QTextBlockFormat, QTextCharFormat]:
    paragraph, letters, colours = QTextBlockFormat(), QTextCharFormat(), theme()
    letters.setFont(font(1.1 if kind == "heading" else 1, bold=kind in ("heading", "event")))
    letters.setFontItalic(kind in ("ruling", "note"))
    inks = {"heading": colours.accent, "action": colours.faint, "summary": colours.faint}
    letters.setForeground(QColor(inks.get(kind, colours.text)))
    paragraph.setTopMargin(em(0.7 if kind == "heading" else 0.2))
    if kind != "heading":
        paragraph.setLeftMargin(em(1.8 if kind != "roll" else 0.6))
    if kind == "card":
        paragraph.setTextIndent(-em(1.8))
        paragraph.setTabPositions([QTextOption.Tab(em(1.8), QTextOption.TabType.LeftTab)])
    return paragraph, letters
