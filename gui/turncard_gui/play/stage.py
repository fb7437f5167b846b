"""What stands beside the card: its meaning, its question, and the buttons that answer it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from turncard.cards.commands import Choose, Kill, Spend
from turncard.cards.view.models import CardView
from turncard.core.text import _
from turncard_gui.bridge import Lens
from turncard_gui.look.theme import em, font, theme
from turncard_gui.play import captions
from turncard_gui.widgets.basics import Button, Label, no_mnemonic, set_shown, tip
from turncard_gui.widgets.layouts import STRETCH, column

_MOST_BUTTONS = 60


class Words(QWidget):
    """The part of the stage that is only read. The table screen shows it too."""

    def __init__(self, zoom: float = 1) -> None:
        super().__init__()
        self.headline = Label(scale=2 * zoom, bold=True, serif=True)
        self.allowance = Label(scale=1.6 * zoom, bold=True, colour=theme().gold)
        self.details = Label(scale=1.3 * zoom)
        self.news = Label(scale=1.25 * zoom, colour=theme().gold)
        self.setLayout(
            column(self.headline, self.allowance, self.details, self.news, gap=0.5 * zoom)
        )

    def show_view(self, view: CardView) -> None:
        self.headline.say(captions.headline(view))
        self.allowance.say(captions.allowance(view))
        self.details.say("\n".join(captions.details(view)))
        self.news.say("\n".join(captions.news(view)))


class Stage(QWidget):
    def __init__(self, lens: Lens) -> None:
        super().__init__()
        self._lens = lens
        self.words = Words()
        self.prompt = Label(scale=1.1, bold=True)
        self.deed = QLineEdit(placeholderText=_("The deed, for the log"))
        self.deed.setAccessibleName(self.deed.placeholderText())
        self.deed.returnPressed.connect(self.deed.focusNextChild)
        self.buttons: list[Button] = []
        self._ids: Sequence[str] = ()
        self._grid, self._across = QGridLayout(), 2
        self._grid.setSpacing(em(0.3))
        self.nobody = Button(_("Nobody"), lambda: lens.send(Choose(ids=())))
        self.dead = Button(_("Dead: remove and draw"), self._kill, once=True).let_shrink()
        self.setLayout(
            column(self.words, self.prompt, self.deed, self._grid, self.nobody, STRETCH, self.dead)
        )

    def show_view(self, view: CardView) -> None:
        self.words.show_view(view)
        question, activation = view.question, view.activation
        asking = question is not None and question.open
        if question and asking:
            self.prompt.say(question.ask)
            self._show_buttons(view, question.choices, question.chosen)
        elif (
            activation
            and activation.spent < activation.initiative
            and "initiative" in view.features
        ):
            nation = view.leaders[activation.leader].nation
            units = [
                id for id, unit in view.units.items() if unit.nation == nation and not unit.reserve
            ]
            self.prompt.say(_("Spend a point on:"))
            self._show_buttons(view, [*units, activation.leader], ())
        else:
            chosen = ", ".join(map(view.name_of, question.chosen)) if question else ""
            self.prompt.say(f"✓ {chosen}" if chosen else "")
            self._show_buttons(view, (), ())
        takes_text = bool(question and asking and question.takes_text)
        if question and question.takes_text and not asking:  # Until then, it is not in the log.
            self.deed.clear()
        set_shown(self.deed, takes_text)
        set_shown(self.nobody, bool(question and question.many))
        set_shown(self.dead, activation is not None)

    def _show_buttons(self, view: CardView, ids: Sequence[str], chosen: Sequence[str]) -> None:
        self._ids = ids[:_MOST_BUTTONS]
        while (place := len(self.buttons)) < len(self._ids):
            self.buttons.append(Button(slot=partial(self._press, place), once=True).let_shrink())
            self.buttons[-1].setMinimumHeight(em(2.3))
        for place, button in enumerate(self.buttons):
            name = ""
            if place < len(self._ids):
                name = "✓ " * (self._ids[place] in chosen) + view.name_of(self._ids[place])
            button.setText(no_mnemonic(name))
            button.setToolTip(tip(name))
            if not button.parent():
                self._grid.addWidget(button, *divmod(place, self._across))
            set_shown(button, bool(name))
        self._arrange()

    def _arrange(self) -> None:
        """Two abreast, unless that would cut a name."""
        widest = max((button.sizeHint().width() for button in self.buttons), default=0)
        across = 2 if 2 * widest + em(0.3) <= self.width() else 1
        if across != self._across:
            self._across = across
            for place, button in enumerate(self.buttons):
                self._grid.removeWidget(button)
                self._grid.addWidget(button, *divmod(place, across))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.words.headline.setFont(
            font(2 if self.width() > em(22) else 1.5, bold=True, serif=True)
        )
        self._arrange()

    def _press(self, place: int) -> None:
        id, question = self._ids[place], self._lens.view.question
        if not (question and question.open):
            self._lens.send(Spend(unit=id))
        elif question.many:
            self._lens.send(
                Choose(
                    ids=tuple(e for e in question.choices if (e in question.chosen) != (e == id))
                )
            )
        else:
            self._lens.send(Choose(ids=(id,), text=self.deed.text()))

    def _kill(self) -> None:
        self._lens.send(Kill(id=self._lens.view.activation.leader, draw=True))
