"""What is cut off or nameless in a window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QSpinBox,
    QTabBar,
    QTextEdit,
    QWidget,
)

from tests.gui.umpire import all_text
from turncard_gui.widgets.basics import Button


def ancestors(widget):
    while widget:
        yield widget
        widget = widget.parentWidget()


def faults(window):
    """What is cut short, is too faint to read, or has no name for a screen reader."""
    for widget in window.findChildren(QWidget):
        if not widget.isVisible() or widget.window() is not window:
            continue
        if isinstance(widget, QLabel) and widget.text():
            ground = next(w for w in ancestors(widget) if w.autoFillBackground() or w is window)
            ink, paper = widget.palette().windowText().color(), ground.palette().window().color()
            if abs(ink.lightnessF() - paper.lightnessF()) < 0.35:
                yield f"faint: {widget.text()}"
            needed = widget.heightForWidth(widget.width()) if widget.wordWrap() else 0
            if needed > widget.height() or (
                not widget.wordWrap() and widget.sizeHint().width() > widget.width()
            ):
                yield f"clipped: {widget.text()}"
        elif isinstance(widget, Button | QCheckBox):
            if widget.fontMetrics().horizontalAdvance(widget.text()) > widget.width() - 6:
                yield f"clipped: {widget.text()}"
        elif (
            isinstance(widget, QComboBox)
            and widget.fontMetrics().horizontalAdvance(widget.currentText()) > widget.width() - 24
        ):
            yield f"clipped: {widget.currentText()}"
        elif isinstance(widget, QScrollArea) and widget.horizontalScrollBar().maximum():
            yield f"too wide: {all_text(widget)[:2]}"
        own = not isinstance(widget.parent(), QSpinBox | QLineEdit | QAbstractItemView | QTabBar)
        if own and isinstance(
            widget,
            QAbstractButton | QAbstractItemView | QComboBox | QLineEdit | QSpinBox | QTextEdit,
        ):
            named = widget.accessibleName() or (
                isinstance(widget, QAbstractButton) and widget.text()
            )
            if not named and widget.focusPolicy() != Qt.FocusPolicy.NoFocus:
                yield f"nameless: {widget}"
