"""Paper mode: the club draws real cards, and the umpire records each."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from turncard.cards.commands import Draw
from turncard.cards.faces import title
from turncard.cards.views import CardView, Face
from turncard.text import _
from turncard_gui.bridge import Lens
from turncard_gui.look.art import badge
from turncard_gui.look.theme import em
from turncard_gui.widgets.basics import is_enter, named, set_shown
from turncard_gui.widgets.layouts import column


class PaperRecorder(QWidget):
    def __init__(self, lens: Lens) -> None:
        super().__init__()
        self._lens = lens
        self._faces: list[Face] = []
        self._listed: list[Face] = []
        self.letters = QLineEdit(placeholderText=_("Which card was drawn?"))
        self.letters.setAccessibleName(self.letters.placeholderText())
        self.matches = named(QListWidget(), _("Cards still in the pile"))
        self.matches.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.matches.setMinimumHeight(em(6))
        self.setLayout(column(self.letters, self.matches, gap=0.2))
        self.letters.textChanged.connect(self._list_matches)
        self.letters.returnPressed.connect(self._record)
        self.matches.clicked.connect(self._record)

    def show_view(self, view: CardView) -> None:
        set_shown(self, view.paper)
        self._faces = (
            [face for face in self._lens.undrawn() if "?" not in face.id] if view.paper else []
        )
        self._list_matches()

    def _list_matches(self) -> None:
        typed = self.letters.text().casefold().split()

        def rank(face: Face) -> int:
            """0 if each piece typed begins a word of the name, 1 if it is only inside one."""
            name = str(title(face)).casefold()
            if all(
                any(word.lstrip("(").startswith(each) for word in name.split()) for each in typed
            ):
                return 0
            return 1 if all(each in name for each in typed) else 2

        self._listed = sorted((face for face in self._faces if rank(face) < 2), key=rank)
        self.matches.clear()
        for face in self._listed:
            item = QListWidgetItem(str(title(face)), self.matches)
            if face.livery:
                item.setIcon(badge(face.livery))
        self.matches.setCurrentRow(0 if typed else -1)

    def _record(self) -> None:
        if (place := self.matches.currentRow()) >= 0:
            face = self._listed[place]
            self.letters.clear()
            self.window().setFocus()  # So that the game's keys work again. Space comes back here.
            self._lens.send(Draw(card=face.id))
        elif not self._faces:  # The pile has run out, and a plain draw ends the turn.
            self._lens.send(Draw())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            step = 1 if event.key() == Qt.Key.Key_Down else -1
            self.matches.setCurrentRow(
                max(0, min(self.matches.count() - 1, self.matches.currentRow() + step))
            )
        elif is_enter(event) and self.matches.hasFocus():
            self._record()
        else:
            super().keyPressEvent(event)
