"""The forces, with every mark one click away."""

from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QPoint, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QStandardItem,
    QStandardItemModel,
)
from PySide6.QtWidgets import QHeaderView, QTableView

from turncard.cards.commands import ChangeShock, Play
from turncard.cards.forces import Mark
from turncard.cards.view.models import CardView, LeaderView, MemberView, UnitView
from turncard.core.header import Livery
from turncard.core.text import Text, _, msg, roman
from turncard_gui.look.art import badge, icon, mark_icon
from turncard_gui.look.theme import blend, em, font, theme
from turncard_gui.play.lens import CardLens
from turncard_gui.widgets.basics import is_enter, tip
from turncard_gui.widgets.dragging import Cargo, DropZone, Target

MARKS: dict[Mark, Text] = {
    "activated": msg("Activated"),
    "fired": msg("Fired"),
    "hidden": msg("In hiding"),
    "charging": msg("Charging"),
}
COLUMNS = ("name", *MARKS, "minus", "shock", "plus")
_SHOCK = {"minus": (-1, msg("Less Shock")), "plus": (1, msg("More Shock"))}


@dataclass(frozen=True, slots=True)
class _Row:
    id: str
    what: Livery | MemberView
    up: bool = False


class ForcesTable(QTableView):
    def __init__(self, lens: CardLens) -> None:
        super().__init__()
        self._lens = lens
        self.rows: list[_Row] = []
        self.cells = QStandardItemModel(0, len(COLUMNS), self)
        self.setModel(self.cells)
        self.setAccessibleName(_("Forces"))
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setIconSize(QSize(em(1.35), em(1.35)))
        self.verticalHeader().hide()
        self._set_columns(lens.view)
        self.clicked.connect(self._press)
        DropZone(self, self._target_at)
        lens.shown.connect(self._show_view)
        self._show_view(lens.view)
        # Not at the widget's resize: the column stretches later, and narrows for a scroll bar.
        resized = self.horizontalHeader().sectionResized
        resized.connect(self._fit_rows, Qt.ConnectionType.QueuedConnection)

    def _set_columns(self, view: CardView) -> None:
        header = self.horizontalHeader()
        header.hide()
        header.setMinimumSectionSize(em())
        header.setDefaultSectionSize(em(1.35) + 6)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for place, name in enumerate(COLUMNS[2:], 2):
            self.setColumnHidden(place, ("shock" if name in _SHOCK else name) not in view.features)

    def id_at(self, point: QPoint) -> str | None:
        place = self.indexAt(point).row()
        return self.rows[place].id if place >= 0 else None

    def _show_view(self, view: CardView) -> None:
        up = view.card.subject if view.card else None
        members = view.members()
        rows = [
            row
            for id, livery in view.nations.items()
            for row in (
                _Row(id, livery),
                *(_Row(key, one, key == up) for key, one in members.items() if one.nation == id),
            )
        ]
        before, self.rows = self.rows, rows
        self.cells.setRowCount(len(rows))
        for place, row in enumerate(rows):
            if before[place : place + 1] != [row]:
                self._fill(place, row)
                if row.up:
                    self.scrollTo(self.cells.index(place, 0))

    def _fill(self, place: int, row: _Row) -> None:
        what, colours = row.what, theme()
        items = {name: QStandardItem() for name in COLUMNS}
        notes = _notes(what)
        name = (
            f"{what.name}\u00a0\u00a0{roman(what.status)}"
            if isinstance(what, LeaderView)
            else what.name
        )
        whole_row = not isinstance(what, LeaderView | UnitView) or what.reserve
        items["name"].setText((" — " if whole_row else "\n").join([name, *notes]))
        items["name"].setToolTip(tip(items["name"].text()))
        if isinstance(what, Livery):
            items["name"].setIcon(badge(what))
        elif isinstance(what, LeaderView | UnitView) and not whole_row:
            _fill_marks(items, what)
        else:
            items["name"].setForeground(QColor(colours.faint))
        if row.up:
            items["name"].setIcon(icon("up", colours.text))
        if row.up or isinstance(what, Livery):
            items["name"].setFont(font(bold=True))
            tint = what.colour if isinstance(what, Livery) else colours.gold
            for item in items.values():
                item.setBackground(blend(tint, colours.base, 0.72))
        for column, item in enumerate(items.values()):
            self.cells.setItem(place, column, item)
        if whole_row != (self.columnSpan(place, 0) > 1):
            self.setSpan(place, 0, 1, len(COLUMNS) if whole_row else 1)
        self._fit_row(place)

    def _fit_row(self, place: int) -> None:
        """A long name wraps, rather than be cut."""
        item = self.cells.item(place, 0)
        width = self.viewport().width() if self.columnSpan(place, 0) > 1 else self.columnWidth(0)
        width -= 8 + (0 if item.icon().isNull() else em(1.35) + 6)
        metrics = QFontMetrics(font(bold=item.font().bold()))
        text = metrics.boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, item.text())
        self.setRowHeight(place, max(em(1.85), min(em(6), text.height() + em(0.3))))

    def _fit_rows(self) -> None:
        for place in range(len(self.rows)):
            self._fit_row(place)

    def _press(self, index: QModelIndex) -> None:
        row, name = self.rows[index.row()], COLUMNS[index.column()]
        if self.cells.itemFromIndex(index).icon().isNull() or name == "name":
            return
        if name in _SHOCK:
            self._lens.send(ChangeShock(unit=row.id, change=_SHOCK[name][0]))
        elif isinstance(row.what, UnitView) or name == "hidden":
            self._lens.send(
                {"do": "mark", "unit": row.id, "as": name, "on": not getattr(row.what, name)}
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self.currentIndex().isValid():
            self._press(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)  # Two quick clicks are two points of Shock.

    def _target_at(self, cargo: Cargo, point: QPoint) -> Target | None:
        index = self.indexAt(point)
        if cargo.kind != "held" or not index.isValid() or not self.rows[index.row()].up:
            return None
        box = self.visualRect(index.siblingAtColumn(0))
        return Target(box, lambda: self._lens.send(Play(card=cargo.items[0])))


def _notes(what: Livery | MemberView) -> list[str]:
    if isinstance(what, Livery):
        return []
    if not isinstance(what, LeaderView | UnitView):
        return [_("lost")]
    if what.reserve:
        return [_("in reserve")]
    return [f"† {_('short range only')}"] if isinstance(what, UnitView) and what.short_range else []


def _fill_marks(items: dict[str, QStandardItem], member: LeaderView | UnitView) -> None:
    def describe(item: QStandardItem, what: Text) -> None:
        item.setAccessibleText(f"{member.name}: {what}")
        item.setToolTip(tip(item.accessibleText()))

    marks: dict[Mark, bool] = {"hidden": member.hidden}
    if isinstance(member, LeaderView):
        marks |= {"activated": True} if member.acted else {}
    else:
        marks |= {"activated": member.activated, "fired": member.fired}
        if member.type == "cavalry" or member.charging:
            marks["charging"] = member.charging
        for name, (_change, what) in _SHOCK.items():
            items[name].setIcon(mark_icon(name, False))
            describe(items[name], what)
        items["shock"].setText(str(member.shock))
        items["shock"].setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        items["shock"].setFont(font(1.1 if member.shock < 10 else 0.9, bold=member.shock > 0))
        items["shock"].setForeground(QColor(theme().warning if member.shock else theme().faint))
        describe(items["shock"], _("Shock {n}", n=member.shock))
    for mark, on in marks.items():
        items[mark].setIcon(mark_icon(mark, on))
        describe(items[mark], f"{MARKS[mark]} — {_('yes') if on else _('no')}")
