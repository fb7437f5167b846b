"""A naval game on the table screen."""

from PySide6.QtWidgets import QWidget

from turncard.core.model import TABLE
from turncard.core.play.log import turn_heading
from turncard.naval.view.models import NavalView
from turncard_gui.bridge import Bridge
from turncard_gui.naval.announcer import Announcer
from turncard_gui.naval.lens import naval_lens
from turncard_gui.naval.track import Track
from turncard_gui.widgets.basics import Label
from turncard_gui.widgets.layouts import column, scrolling


class NavalScreen(QWidget):
    def __init__(self, bridge: Bridge, zoom: float) -> None:
        super().__init__()
        self._lens = naval_lens(bridge, TABLE)
        self._lens.setParent(self)
        self.title = Label(scale=1.2 * zoom, bold=True, serif=True)
        self.announcer, self.track = Announcer(1.1 * zoom), Track(0.8 * zoom, playable=False)
        body = column(self.announcer, (scrolling(self.track), 1), gap=zoom)
        self.setLayout(column(self.title, (body, 1), margin=1.2 * zoom, gap=0.7 * zoom))
        self._lens.shown.connect(self._show_view)
        self._show_view(self._lens.view)

    def _show_view(self, view: NavalView) -> None:
        self.title.setText(f"{self._lens.seat.title} · {turn_heading(view.turn)}")
        self.announcer.show_captions(self._lens.captions)
        self.track.show_view(view)
