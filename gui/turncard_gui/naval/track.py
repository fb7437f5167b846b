"""The order as a track of counters, with those of one score framed together."""

from functools import partial, reduce
from itertools import groupby

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from turncard.core.text import _
from turncard.naval.scenario import FORMATIONS
from turncard.naval.view.models import NavalView
from turncard_gui.look.theme import em, theme
from turncard_gui.naval.counter import Counter, Legend, counter_size
from turncard_gui.widgets.dragging import Cargo, DropZone, Target
from turncard_gui.widgets.layouts import discard


class Track(QWidget):
    picked = Signal(str, int)
    clicked = Signal(object)

    def __init__(self, zoom: float = 1, playable: bool = True) -> None:
        super().__init__()
        self.counters: list[Counter] = []
        self._zoom, self._playable = zoom, playable
        self._blocks: list[list[Legend]] = []
        self._frames: list[tuple[QRect, bool]] = []
        self._view: NavalView | None = None
        if playable:
            DropZone(self, self._target_at)

    def show_view(self, view: NavalView) -> None:
        self._view = view
        self._blocks = _blocks(view) if view.phase else [[each] for each in _unrolled(view)]
        legends = [legend for block in self._blocks for legend in block]
        while len(self.counters) > len(legends):
            discard(self.counters.pop())
        for place, legend in enumerate(legends):
            if place == len(self.counters):
                self.counters.append(self._new_counter(legend))
            self.counters[place].show_legend(legend)
            can_pick = self._playable and view.phase and view.counters[legend.id].may_pick
            self.counters[place].cargo = Cargo("counter", (legend.id,)) if can_pick else None
        self._arrange()

    def _new_counter(self, legend: Legend) -> Counter:
        counter = Counter(self, legend)
        counter.clicked.connect(lambda: self.clicked.emit(counter))
        counter.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        counter.customContextMenuRequested.connect(lambda: self.clicked.emit(counter))
        if not self._playable:
            counter.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        counter.show()
        return counter

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """As large as lets them all be seen at once, within reason."""
        room = (self.parentWidget() or self).height()
        for scale in (1.5, 1.35, 1.2, 1.1, 1, 0.9, 0.8):
            zoom = scale * self._zoom
            size, pad = counter_size(zoom), em(0.4 * zoom)
            step, line = size.width() + 2 * pad, size.height() + 3 * pad
            slots = _slots(self._blocks, max(1, (self.width() - 2) // step))
            height = line * (slots[-1][0] + 1) if slots else 0
            if height <= room:
                break
        boxes = [QRect(QPoint(x * step + pad + 1, y * line + pad + 1), size) for y, x in slots]
        for counter, box in zip(self.counters, boxes, strict=True):
            counter.setGeometry(box)
        tied, placed, self._frames = {id for tie in self._ties() for id in tie}, iter(boxes), []
        for block in self._blocks:
            for _top, same_row in groupby([next(placed) for _legend in block], QRect.top):
                frame = reduce(QRect.united, same_row).adjusted(1 - pad, -pad, pad - 1, pad)
                if len(block) > 1:
                    self._frames.append((frame, any(legend.id in tied for legend in block)))
        self.setMinimumHeight(height)
        self.update()

    def _ties(self) -> tuple[tuple[str, ...], ...]:
        return self._view.rolling_off if self._view else ()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for box, is_open in self._frames:
                style = Qt.PenStyle.DashLine if is_open else Qt.PenStyle.SolidLine
                painter.setPen(QPen(QColor(theme().gold if is_open else theme().on_felt), 2, style))
                painter.drawRoundedRect(box, em(0.7), em(0.7))

    def _target_at(self, cargo: Cargo, point: QPoint) -> Target | None:
        under = next((each for each in self.counters if each.geometry().contains(point)), None)
        if cargo.kind != "counter" or not under or not self._view:
            return None
        id = cargo.items[0]
        tie = next([each.id for each in block] for block in self._blocks if under.legend in block)
        if id not in tie:
            return None
        place = tie.index(under.legend.id) + 1
        why_not = (
            ""
            if place in self._view.counters[id].may_pick
            else _("A unit that beat it holds this place.")
        )
        return Target(under.geometry(), partial(self.picked.emit, id, place), why_not)


def _slots(blocks: list[list[Legend]], across: int) -> list[tuple[int, int]]:
    """Each counter's row and column. A tie that will not fit on this row starts on the next."""
    slots, slot = [], 0
    for block in blocks:
        if across - slot % across < len(block) <= across:
            slot += -slot % across
        slots += [divmod(each, across) for each in range(slot, slot + len(block))]
        slot += len(block)
    return slots


def _blocks(view: NavalView) -> list[list[Legend]]:
    tied = {id for tie in view.rolling_off for id in tie}

    def legend(id: str) -> Legend:
        counter = view.counters[id]
        note = _("tied") if id in tied else _("won") if counter.rank == 1 else ""
        return Legend(
            id,
            counter.name,
            view.sides[counter.side],
            counter.sum if counter.sum != str(counter.die) else "",
            counter.die,
            view.scores[id],
            counter.roll_offs,
            note,
            now=id in view.now,
            done=counter.done,
        )

    order = (id for group in view.order for id in group)
    return [list(map(legend, ids)) for _score, ids in groupby(order, view.scores.get)]


def _unrolled(view: NavalView) -> list[Legend]:
    states = {id: ship.state for each in view.squadrons.values() for id, ship in each.ships.items()}
    return [
        Legend(
            id,
            roller.name,
            view.sides[roller.side],
            roller.formula,
            note=str(FORMATIONS[states[id]]) if id in states and view.mode == "battle" else "",
        )
        for id, roller in view.rollers.items()
    ]
