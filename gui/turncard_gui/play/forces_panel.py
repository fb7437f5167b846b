"""The forces, with every mark and number one click away. Its rows never move by themselves."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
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
from turncard.cards.view.groups import Holding, holdings
from turncard.cards.view.models import CardView, LeaderView, MemberView, UnitView
from turncard.core.header import Livery
from turncard.core.play.commands import ChangeTally
from turncard.core.tallies import OF_A_MEMBER, TallyCount
from turncard.core.text import _, roman
from turncard_gui.look.art import badge, mark_icon
from turncard_gui.look.theme import blend, em, font, theme
from turncard_gui.pages.stepper import offer_steps, paint_stepper, step_at, step_for
from turncard_gui.play.forces_columns import Column, columns_of
from turncard_gui.play.lens import CardLens
from turncard_gui.play.mark_items import add_mark
from turncard_gui.widgets.basics import is_enter, tip
from turncard_gui.widgets.dragging import Cargo, DropZone, Target
from turncard_gui.widgets.menus import pop_up

_NUMBER = Qt.ItemDataRole.UserRole
_INDENT = Qt.ItemDataRole.UserRole + 1
_ROLES = (
    Qt.ItemDataRole.DisplayRole,
    Qt.ItemDataRole.DecorationRole,
    Qt.ItemDataRole.ToolTipRole,
    Qt.ItemDataRole.FontRole,
    Qt.ItemDataRole.ForegroundRole,
    Qt.ItemDataRole.BackgroundRole,
    Qt.ItemDataRole.AccessibleTextRole,
    Qt.ItemDataRole.AccessibleDescriptionRole,
    _NUMBER,
    _INDENT,
)
_WIDTHS = {"mark": 1.75, "order": 4.8, "shock": 3.7, "tally": 3.9}


@dataclass(frozen=True, slots=True)
class _Row:
    id: str
    what: Livery | MemberView
    counts: tuple[TallyCount, ...] = ()
    up: bool = False
    holding: Holding | None = None
    """What it heads, if it is a heading."""
    folded: bool = False
    under: bool = False
    """Whether it stands under its Leader's row."""


class ForcesTable(QTableView):
    def __init__(self, lens: CardLens) -> None:
        super().__init__()
        self._lens = lens
        self.rows: list[_Row] = []
        self.columns: list[Column] = []
        self._folded: set[tuple[str, str]] = set()
        self.cells = QStandardItemModel(self)
        self.setModel(self.cells)
        self._painter = _CellDelegate(self)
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
            is_plain = each.kind in ("mark", "order")
            self.setItemDelegateForColumn(place, self.itemDelegate() if is_plain else self._painter)
            if place:
                self.setColumnWidth(place, em(_WIDTHS[each.kind]))

    def id_at(self, point: QPoint) -> str | None:
        place = self.indexAt(point).row()
        return self.rows[place].id if place >= 0 else None

    def _show_view(self, view: CardView) -> None:
        if (columns := columns_of(view)) != self.columns:
            self._set_columns(columns)
        before, self.rows = self.rows, list(self._rows_of(view))
        self.cells.setRowCount(len(self.rows))
        for place, each in enumerate(self.rows):
            if before[place : place + 1] != [each]:
                self._fill(place, each)

    def _rows_of(self, view: CardView) -> Iterator[_Row]:
        up = view.activation.leader if view.activation else view.card and view.card.subject
        members, counts = view.members(), defaultdict[str, tuple[TallyCount, ...]](tuple)
        for count in view.counts:
            counts[count.owner] += (count,) if count.of in OF_A_MEMBER else ()
        for holding in holdings(view):
            folded = (holding.nation, holding.player) in self._folded
            livery, has_up = view.nations[holding.nation], folded and up in holding.members
            yield _Row(holding.nation, livery, up=has_up, holding=holding, folded=folded)
            for id in () if folded else holding.members:
                under = members[id].command != id and members[id].command in holding.members
                yield _Row(id, members[id], counts[id], id == up, under=under)

    def _fill(self, place: int, row: _Row) -> None:
        what, colours = row.what, theme()
        items = [QStandardItem() for _column in self.columns]
        name = items[0]
        name.setText(self._name(row))
        name.setToolTip(tip(" — ".join(filter(None, (name.text(), _note(what))))))
        name.setAccessibleDescription(_note(what))
        name.setData(em(0.8) if row.under else 0, _INDENT)
        style = font(bold=isinstance(what, Livery | LeaderView))
        if isinstance(what, Livery):
            name.setIcon(badge(what))
        elif isinstance(what, LeaderView | UnitView):
            for item, each in zip(items[1:], self.columns[1:], strict=True):
                self._fill_cell(item, each, what, row.counts)
            style.setItalic(what.reserve)
            short = isinstance(what, UnitView) and what.short_range
            name.setForeground(
                QColor(
                    colours.warning if short else colours.faint if what.reserve else colours.text
                )
            )
        else:
            style.setStrikeOut(True)
            name.setForeground(QColor(colours.faint))
        name.setFont(style)
        if row.up or isinstance(what, Livery):
            tint = what.colour if isinstance(what, Livery) and not row.up else colours.gold
            for item in items:
                item.setBackground(blend(tint, colours.base, 0.72))
        for at, item in enumerate(items):
            # Replacing the item would have the whole table laid out and painted again.
            roles = {role: item.data(role) for role in _ROLES}
            self.cells.setItemData(self.cells.index(place, at), roles)
        if self.columnSpan(place, 0) != (span := len(items) if row.holding else 1):
            self.setSpan(place, 0, 1, span)
        self._fit_row(place)

    def _name(self, row: _Row) -> str:
        what = row.what
        if row.holding and row.folded:
            return _("▸ {name}: {n} to act", name=row.holding.title, n=len(row.holding.to_act))
        if row.holding:
            return f"▾ {row.holding.title}"
        if isinstance(what, LeaderView) and "status" in self._lens.view.glossary.features:
            return f"{what.name}\u00a0\u00a0{roman(what.status)}"
        return (
            f"{what.name}\u00a0†" if isinstance(what, UnitView) and what.short_range else what.name
        )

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
        """A long name wraps, with room for what play may add, so that no row changes size."""
        row = self.rows[place]
        if row.holding:
            self.setRowHeight(place, em(1.85))
            return
        is_leader = getattr(row.what, "command", None) == row.id
        width = self.columnWidth(0) - 8 - self.cells.item(place, 0).data(_INDENT)
        longest = row.what.name + ("\u00a0\u00a0III" if is_leader else "\u00a0†")
        metrics = QFontMetrics(font(bold=is_leader))
        text = metrics.boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, longest)
        self.setRowHeight(place, max(em(1.65), text.height() + em(0.2)))

    def _fit_rows(self) -> None:
        for place in range(len(self.rows)):
            self._fit_row(place)

    def _press(self, index: QModelIndex, step: int) -> None:
        """`step` is what a number should change by. With none, larger steps are offered."""
        row, column = self.rows[index.row()], self.columns[index.column()]
        if row.holding:
            self._folded ^= {(row.holding.nation, row.holding.player)}
            self._show_view(self._lens.view)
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
                add_mark(menu, self._lens, id, mark)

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


def _note(what: Livery | MemberView) -> str:
    if not isinstance(what, MemberView):
        return ""
    if not isinstance(what, LeaderView | UnitView):
        return _("lost")
    if what.reserve:
        return _("in reserve")
    return _("short range only") if isinstance(what, UnitView) and what.short_range else ""


class _CellDelegate(QStyledItemDelegate):
    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        if indent := index.data(_INDENT):
            if ground := index.data(Qt.ItemDataRole.BackgroundRole):
                painter.fillRect(option.rect, ground)
            option.rect = option.rect.adjusted(indent, 0, 0, 0)
        super().paint(painter, option, index)
        if (value := index.data(_NUMBER)) is not None:
            ink = QBrush(index.data(Qt.ItemDataRole.ForegroundRole)).color().name()
            faint = blend(theme().faint, theme().base, 0.3).name()
            paint_stepper(painter, QRectF(option.rect), value, ink, faint, bold=value > 0)
