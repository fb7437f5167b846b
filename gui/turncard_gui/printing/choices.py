"""What can be printed for a game, and the form that chooses among it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from turncard import Session
from turncard.cards.setup.scenario import CardScenario
from turncard.cards.view.cutouts import cutouts
from turncard.cards.view.models import Face
from turncard.core.model import TABLE, UMPIRE
from turncard.core.progress import Progress
from turncard.core.text import Text, _, msg
from turncard.reports import briefings
from turncard.reports.document import Document
from turncard.reports.turn_log import turn_log
from turncard_gui.printing.card_sheets import CardSheets
from turncard_gui.settings import PaperName
from turncard_gui.widgets.basics import Label, set_shown
from turncard_gui.widgets.cards import CardList, ListedCard
from turncard_gui.widgets.form import Form
from turncard_gui.widgets.layouts import STRETCH, column, panel

Maker = Callable[[Progress], Document | CardSheets]

_DOCUMENTS: dict[str, Text] = {
    "log": msg("Turn log"),
    "cards": msg("Cards to cut out"),
    "deck": msg("Deck list"),
    "fleet": msg("Fleet list"),
    "roster": msg("Roster"),
    "umpire": msg("Umpire's sheet"),
    "standing": msg("Where the game stands"),
}
_BRIEFINGS = {
    "deck": briefings.deck_list,
    "fleet": briefings.fleet_list,
    "roster": briefings.roster,
    "umpire": briefings.umpires_sheet,
    "standing": briefings.standing,
}
_UMPIRES_OWN = ("cards", "umpire")


class Choices(QWidget):
    changed = Signal()

    def __init__(self, session: Session, viewer: str, paper: PaperName) -> None:
        super().__init__()
        self._session = session
        scenario, players = session.scenario, session.system.players
        left_out = {"fleet"} if isinstance(scenario, CardScenario) else {"cards", "deck", "roster"}
        copies = {TABLE: _("The table"), UMPIRE: _("The umpire"), **players}
        if viewer != UMPIRE:  # Whoever has the window may print only what he may see.
            left_out |= set(_UMPIRES_OWN)
            copies = {id: name for id, name in copies.items() if id in (TABLE, viewer)}
        self.form = form = Form()
        form.choice(
            "document", _("Document"), {k: v for k, v in _DOCUMENTS.items() if k not in left_out}
        )
        form.choice("viewer", _("Whose copy"), copies)
        form.choice("paper", _("Paper"), {"a4": "A4", "letter": "Letter"})
        form.number("first", _("From turn"), 1, max(1, session.turn))
        form.number("last", _("To turn"), 1, max(1, session.turn))
        form.flag("backs", _("Backs, for duplex"))
        form.flag("save_ink", _("Save ink"))
        fresh = next(each for each in ("cards", "fleet", "log") if each not in left_out)
        form.show_values(
            {
                "paper": paper,
                "last": session.turn,
                "document": "log" if session.steps_taken else fresh,
            }
        )
        self.cards = CardList(_("Cards to cut out"), "cutout", width=4.6)
        self._selection = panel(column(Label(_("Select cards to print only those.")), self.cards))
        if isinstance(scenario, CardScenario) and viewer == UMPIRE:
            faces = _all_faces(session, scenario)
            self.cards.show_cards(
                [ListedCard(face, n) for n, face in enumerate(faces)], scenario.pictures
            )
        self.setLayout(column(form, (self._selection, 100), STRETCH))
        form.edited.connect(self._edited)
        self.cards.itemSelectionChanged.connect(self.changed)
        self._reveal()

    @property
    def document(self) -> str:
        return str(self.form.values()["document"])

    def _edited(self) -> None:
        self._reveal()
        self.changed.emit()

    def _reveal(self) -> None:
        document = self.document
        self.form.reveal("viewer", document not in _UMPIRES_OWN)
        for key, owner in {
            "first": "log",
            "last": "log",
            "backs": "cards",
            "save_ink": "cards",
        }.items():
            self.form.reveal(key, document == owner)
        set_shown(self._selection, document == "cards")

    def maker(self) -> Maker:
        """What makes the chosen document. It touches no widget, so it can run in another thread."""
        faces = [card.face for card in self.cards.selected_cards() or self.cards.cards]
        return partial(_make, self._session, self.form.values(), faces)


def _all_faces(session: Session, scenario: CardScenario) -> list[Face]:
    """The scenario's deck, and any card that the game has gained since."""
    faces = cutouts(scenario)
    known = {face.id for face in faces}
    in_play = briefings.faces_in_play(session, UMPIRE)
    return faces + [
        face for face, copies in in_play if face.id not in known for _copy in range(copies)
    ]


def _make(
    session: Session, values: dict[str, Any], faces: list[Face], progress: Progress
) -> Document | CardSheets:
    scenario, document = session.scenario, values["document"]
    if document == "cards" and isinstance(scenario, CardScenario):
        return CardSheets(
            scenario.title, faces, scenario.pictures, values["backs"], values["save_ink"]
        )
    if document == "log":
        first = values["first"] if values["first"] > 1 else 0
        return turn_log(session, values["viewer"], first, values["last"], progress)
    return _BRIEFINGS[document](session, values["viewer"])
