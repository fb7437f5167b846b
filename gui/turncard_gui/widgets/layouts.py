"""Rows and columns, spaced in multiples of the text size."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from turncard_gui.look.theme import em

STRETCH = None

Item = QWidget | QLayout | None | tuple[QWidget | QLayout, int]


def row(*items: Item, margin: float = 0, gap: float = 0.5) -> QBoxLayout:
    """Items side by side. STRETCH is a spring, and (item, n) gives the item a stretch of n."""
    return _filled(QHBoxLayout(), items, margin, gap)


def column(*items: Item, margin: float = 0, gap: float = 0.5) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, margin, gap)


def _filled(layout: QBoxLayout, items: tuple[Item, ...], margin: float, gap: float) -> QBoxLayout:
    layout.setContentsMargins(*[em(margin)] * 4)
    layout.setSpacing(em(gap))
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QWidget):
            layout.addWidget(part, stretch)
        else:
            layout.addLayout(part, stretch)
    return layout


def panel(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def fit_screen(window: QWidget, width: int, height: int) -> None:
    """Gives a window that size, or as much as leaves room on the screen for its frame."""
    room = window.screen().availableGeometry()
    window.resize(min(width, room.width() - em(1)), min(height, room.height() - em(3)))


def discard(widget: QWidget) -> None:
    """Takes a widget off the screen now, and deletes it once its own signals have returned."""
    widget.hide()
    widget.deleteLater()
