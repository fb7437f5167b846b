"""The phase, and Now and Next in large type."""

from PySide6.QtWidgets import QWidget

from turncard.core.play.captions import Captions
from turncard_gui.look.theme import theme
from turncard_gui.widgets.basics import Label
from turncard_gui.widgets.layouts import column


class Announcer(QWidget):
    def __init__(self, zoom: float = 1) -> None:
        super().__init__()
        self.phases = Label(scale=1.15 * zoom, bold=True, colour=theme().gold)
        self.now = Label(scale=2.6 * zoom, bold=True, serif=True)
        self.next = Label(scale=1.7 * zoom, serif=True)
        self.setLayout(column(self.phases, self.now, self.next, gap=0.25 * zoom))

    def show_captions(self, captions: Captions) -> None:
        self.phases.setText("\n".join(captions.details))
        self.now.setText(captions.headline)
        self.next.setText(captions.subline)
