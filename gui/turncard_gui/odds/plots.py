"""Bar charts. pyqtgraph takes half a second to import, so only this tab pays for it."""

import html
from collections.abc import Sequence
from dataclasses import dataclass

import numpy
import pyqtgraph
from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor

from turncard.cards.analysis.simulation.estimates import Estimate
from turncard_gui.look.theme import em, font, theme

_LONGEST_LABEL = 28


@dataclass(frozen=True, slots=True)
class Series:
    name: str
    values: Sequence[Estimate | None]


class Plot(pyqtgraph.PlotWidget):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(background=theme().base, enableMenu=False)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight(em(8))
        for side in ("left", "bottom"):
            axis = self.getAxis(side)
            axis.setTextPen(theme().text)
            axis.setPen(theme().faint)
            axis.setTickFont(font(0.95))
            axis.setStyle(hideOverlappingLabels=False, maxTextLevel=0)

    def _begin(self, title: str) -> None:
        self.clear()
        self.setAccessibleName(title)
        # pyqtgraph reads a title as HTML.
        self.setTitle(html.escape(title), color=theme().text, size=f"{em()}px")

    def show_spread(self, title: str, chances: dict[int, float]) -> None:
        """A chance, as a percentage, for each whole number."""
        self._begin(title)
        heights = [100 * chance for chance in chances.values()]
        self.addItem(
            pyqtgraph.BarGraphItem(
                x=list(chances), height=heights, width=0.8, brush=theme().accent, pen=None
            )
        )
        step = max(1, len(chances) // 10)
        self.getAxis("bottom").setTicks([[(n, str(n)) for n in list(chances)[::step]]])
        self.setYRange(0, max(heights, default=1) * 1.1, padding=0)

    def show_bars(self, title: str, labels: Sequence[str], series: Sequence[Series]) -> None:
        """A row for each label, with whiskers for the intervals. The second series is hatched."""
        self._begin(title)
        thickness = 0.8 / len(series)
        brushes = (
            QBrush(QColor(theme().accent)),
            QBrush(QColor(theme().warning), Qt.BrushStyle.Dense4Pattern),
        )
        for number, (each, brush) in enumerate(zip(series, brushes, strict=False)):
            found = [
                (row + (number + 0.5) * thickness - 0.4, one)
                for row, one in enumerate(each.values)
                if one
            ]
            y, x = (
                numpy.array([at for at, _one in found]),
                numpy.array([one.value for _at, one in found]),
            )
            if not found:
                continue
            self.addItem(
                pyqtgraph.BarGraphItem(
                    x0=0, width=x, y=y, height=thickness * 0.9, brush=brush, pen=None
                )
            )
            left = numpy.array(
                [one.value - (one.value if one.low is None else one.low) for _at, one in found]
            )
            right = numpy.array(
                [(one.value if one.high is None else one.high) - one.value for _at, one in found]
            )
            self.addItem(
                pyqtgraph.ErrorBarItem(
                    x=x, y=y, left=left, right=right, beam=thickness * 0.4, pen=theme().text
                )
            )
            for at, one in found if len(series) > 1 else ():
                letter = pyqtgraph.TextItem(each.name, theme().text, anchor=(0, 0.5))
                letter.setFont(font(0.8))
                letter.setPos(one.high or one.value, at)
                self.addItem(letter, ignoreBounds=True)
        self.getAxis("left").setTicks(
            [[(row, label[:_LONGEST_LABEL]) for row, label in enumerate(labels)]]
        )
        self.getAxis("left").setWidth(
            em(2)
            + max(
                (self.fontMetrics().horizontalAdvance(each[:_LONGEST_LABEL]) for each in labels),
                default=0,
            )
        )
        most = max(
            (one.high or one.value for each in series for one in each.values if one), default=1
        )
        self.invertY(True)
        self.setRange(xRange=(0, (most or 1) * 1.12), yRange=(-0.6, len(labels) - 0.4), padding=0)
