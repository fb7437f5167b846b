"""The forces, with every mark and number one click away. Its rows never move by themselves."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QStandardItem,
    QStandardItemModel,
)
from PySide6.QtWidgets import (
    QHeaderView,
    QMenu,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from turncard.cards.commands import ChangeShock, Play, SetMark
from turncard.cards.view.models import CardView, LeaderView, MemberView, UnitView
from turncard.core.header import Livery
from turncard.core.play.commands import ChangeTally
from turncard.core.tallies import TallyCount
from turncard.core.text import _, roman
from turncard_gui.look.art import badge, mark_icon
from turncard_gui.look.theme import blend, em, font, theme
from turncard_gui.play.forces_columns import Column, columns_of
from turncard_gui.play.lens import CardLens
from turncard_gui.widgets.basics import is_enter, tip
from turncard_gui.widgets.dragging import Cargo, DropZone, Target
from turncard_gui.widgets.menus import add_item, pop_up
from turncard_gui.widgets.stepper import offer_steps, paint_stepper, step_at, step_for

_NUMBER = Qt.ItemDataRole.UserRole
_WIDTHS = {"mark": 1.75, "order": 4.8, "shock": 3.7, "tally": 3.9}


@dataclass(frozen=True, slots=True)
class _Row:
    id: str
    what: Livery | MemberView
    counts: tuple[TallyCount, ...] = ()
    up: bool = False


class ForcesTable(QTableView):
    def __init__(self, lens: CardLens) -> None:
        super().__init__()
        self._lens = lens
        self.rows: list[_Row] = []
        self.columns: list[Column] = []
        self.cells = QStandardItemModel(self)
        self.setModel(self.cells)
        self.setItemDelegate(_NumberDelegate(self))
        self.setAccessibleName(_("Forces"))
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setIconSize(QSize(em(1.35), em(1.35)))
        self.verticalHeader().hide()
        DropZone(self, self._target_at)
        lens.shown.connect(self._show_view)
        self._show_view(lens.view)
        # Not at the widget's resize: the column stretches later, and narrows for a scroll bar.
        resized = self.horizontalHeader().sectionResized
        resized.connect(self._fit_rows, Qt.ConnectionType.QueuedConnection)

    def _set_columns(self, columns: list[Column]) -> None:
        self.columns, self.rows = columns, []
        self.clearSpans()
        self.cells.setColumnCount(len(columns))
        header = self.horizontalHeader()
        header.setMinimumSectionSize(em())
        header.setFont(font(0.85))
        header.setSectionsClickable(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for place, each in enumerate(columns):
            heading = QStandardItem(str(each.heading))
            if each.kind == "mark":  # Its column is too narrow for a word.
                heading = QStandardItem(mark_icon(each.icon or "mark", False), "")
                heading.setAccessibleText(str(each.heading))
            heading.setToolTip(tip(each.heading))
            self.cells.setHorizontalHeaderItem(place, heading)
            if place:
                self.setColumnWidth(place, em(_WIDTHS[each.kind]))

    def id_at(self, point: QPoint) -> str | None:
        place = self.indexAt(point).row()
        return self.rows[place].id if place >= 0 else None

    def _show_view(self, view: CardView) -> None:
        if (columns := columns_of(view)) != self.columns:
            self._set_columns(columns)
        up = view.activation.leader if view.activation else view.card and view.card.subject
        rows = []
        for id, livery in view.nations.items():
            rows.append(_Row(id, livery))
            members = ((key, one) for key, one in view.members().items() if one.nation == id)
            rows += [_Row(key, one, tuple(view.counts_of(key)), key == up) for key, one in members]
        before, self.rows = self.rows, rows
        self.cells.setRowCount(len(rows))
        for place, each in enumerate(rows):
            if before[place : place + 1] != [each]:
                self._fill(place, each)

    def _fill(self, place: int, row: _Row) -> None:
        what, colours = row.what, theme()
        items = [QStandardItem() for _column in self.columns]
        name = items[0]
        name.setText(self._name(what))
        name.setToolTip(tip(name.text()))
        if isinstance(what, Livery):
            name.setIcon(badge(what))
        elif isinstance(what, LeaderView | UnitView):
            for item, each in zip(items[1:], self.columns[1:], strict=True):
                self._fill_cell(item, each, what, row.counts)
        if not isinstance(what, Livery | LeaderView | UnitView) or getattr(what, "reserve", False):
            name.setForeground(QColor(colours.faint))
        if row.up or isinstance(what, Livery):
            name.setFont(font(bold=True))
            tint = what.colour if isinstance(what, Livery) else colours.gold
            for item in items:
                item.setBackground(blend(tint, colours.base, 0.72))
        for at, item in enumerate(items):
            self.cells.setItem(place, at, item)
        self._fit_row(place)

    def _name(self, what: Livery | MemberView) -> str:
        if isinstance(what, Livery):
            return what.name
        if not isinstance(what, LeaderView | UnitView):
            return f"{what.name} — {_('lost')}"
        ranked = isinstance(what, LeaderView) and "status" in self._lens.view.glossary.features
        name = (
            f"{what.name}\u00a0\u00a0{roman(what.status)}"
            if ranked and isinstance(what, LeaderView)
            else what.name
        )
        if isinstance(what, UnitView) and what.short_range:
            return f"{name} † {_('short range only')}"
        return f"{name} — {_('in reserve')}" if what.reserve else name

    def _fill_cell(
        self,
        item: QStandardItem,
        column: Column,
        member: LeaderView | UnitView,
        counts: Sequence[TallyCount],
    ) -> None:
        value: object
        if column.kind == "mark":
            if not (column.id in member.may_mark or member.has(column.id)):
                return
            on = member.has(column.id)
            item.setIcon(mark_icon(column.icon or "mark", on))
            value = _("yes") if on else _("no")
        elif column.kind == "order":
            value = str(self._lens.view.order_of(member)) or ("✓" if member.activated else "…")
            item.setText(value)
        elif column.kind == "shock" and isinstance(member, UnitView) and not member.reserve:
            item.setData(value := member.shock, _NUMBER)
            item.setForeground(QColor(theme().warning if member.shock else theme().faint))
        elif count := next((each for each in counts if each.tally == column.id), None):
            item.setData(value := count.value, _NUMBER)
            item.setForeground(QColor(theme().text))
        else:
            return
        item.setAccessibleText(f"{member.name}: {column.heading} — {value}")
        item.setToolTip(tip(item.accessibleText()))

    def _fit_row(self, place: int) -> None:
        """A long name wraps, rather than be cut."""
        item = self.cells.item(place, 0)
        width = self.columnWidth(0) - 8 - (0 if item.icon().isNull() else em(1.35) + 6)
        metrics = QFontMetrics(font(bold=True))
        text = metrics.boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, item.text())
        self.setRowHeight(place, max(em(1.85), min(em(6), text.height() + em(0.3))))

    def _fit_rows(self) -> None:
        for place in range(len(self.rows)):
            self._fit_row(place)

    def _press(self, index: QModelIndex, step: int) -> None:
        """`step` is what a number should change by. With none, larger steps are offered."""
        row, column = self.rows[index.row()], self.columns[index.column()]
        if not isinstance(member := row.what, MemberView):
            return
        below = self.visualRect(index).bottomLeft()
        if (value := index.data(_NUMBER)) is not None:
            change = partial(self._change, row.id, column)
            change(step) if step else offer_steps(self.viewport(), below, value, change)
        elif column.kind == "order":
            pop_up(self.viewport(), below, partial(self._fill_orders, row.id, member))
        elif column.id in member.may_mark:
            self._lens.send(SetMark(unit=row.id, mark=column.id, on=not member.has(column.id)))

    def _change(self, id: str, column: Column, change: int) -> None:
        if column.kind == "shock":
            self._lens.send(ChangeShock(unit=id, change=change))
        else:
            self._lens.send(ChangeTally(tally=column.id, id=id, change=change))

    def _fill_orders(self, id: str, member: MemberView, menu: QMenu) -> None:
        for mark, label in self._lens.view.glossary.marks.items():
            if label.order and mark in member.may_mark:
                command = SetMark(unit=id, mark=mark, on=not member.has(mark))
                item = add_item(menu, label.name, partial(self._lens.send, command))
                item.setCheckable(True)
                item.setChecked(member.has(mark))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            self._press(index, step_at(QRectF(self.visualRect(index)), event.position().x()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)  # Two quick clicks are two points of Shock.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, step = self.currentIndex(), step_for(event)
        if index.isValid() and (is_enter(event) or (step and index.data(_NUMBER) is not None)):
            self._press(index, step)
        else:
            super().keyPressEvent(event)

    def _target_at(self, cargo: Cargo, point: QPoint) -> Target | None:
        index = self.indexAt(point)
        if cargo.kind != "held" or not index.isValid() or not self.rows[index.row()].up:
            return None
        box = self.visualRect(index.siblingAtColumn(0))
        return Target(box, lambda: self._lens.send(Play(card=cargo.items[0])))


class _NumberDelegate(QStyledItemDelegate):
    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        super().paint(painter, option, index)
        if (value := index.data(_NUMBER)) is not None:
            ink = QBrush(index.data(Qt.ItemDataRole.ForegroundRole)).color().name()
            faint = blend(theme().faint, theme().base, 0.3).name()
            paint_stepper(painter, QRectF(option.rect), value, ink, faint, bold=value > 0)
