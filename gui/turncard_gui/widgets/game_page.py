"""What the pages of both systems have: forces on the left, the table, and the log."""

from PySide6.QtWidgets import QMenu, QSplitter, QWidget

from turncard_gui.bridge import Bridge, Lens
from turncard_gui.look.theme import em
from turncard_gui.widgets.layouts import row
from turncard_gui.widgets.log_panel import LogPanel


class GamePage(QWidget):
    """Made for one viewer, and thrown away when the viewer changes, so no secret lingers in it."""

    def __init__(self, bridge: Bridge, viewer: str) -> None:
        super().__init__()
        self.bridge = bridge
        self.lens = Lens(bridge, viewer, self)
        self.log = LogPanel(self.lens)
        self.panes = QSplitter(childrenCollapsible=False)
        self.setLayout(row(self.panes))

    def lay_out(self, forces: QWidget, table: QWidget) -> None:
        for place, pane in enumerate((forces, table, self.log)):
            self.panes.addWidget(pane)
            self.panes.setStretchFactor(place, 3 if pane is table else 1)
        forces.setMinimumWidth(em(22))
        self.log.setMinimumWidth(em(13))
        self.panes.setSizes([em(25), em(59), em(21)])

    def advance(self) -> None:
        """What Space does."""
        raise NotImplementedError

    def fill_rulings(self, menu: QMenu) -> None:
        raise NotImplementedError
