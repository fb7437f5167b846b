"""What stands beside the card: its meaning, its question, and the buttons that answer it."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QLineEdit, QWidget

from turncard.cards.commands import Choose, Kill
from turncard.cards.view.models import CardView
from turncard.core.play.captions import Captions, Pickable
from turncard.core.text import Text, _
from turncard_gui.look.theme import em, font, theme
from turncard_gui.play.lens import CardLens
from turncard_gui.widgets.basics import Button, Label, no_mnemonic, set_shown, tip
from turncard_gui.widgets.layouts import STRETCH, Flow, column, discard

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

    def show_captions(self, captions: Captions) -> None:
        self.headline.say(captions.headline)
        self.allowance.say(captions.subline)
        self.details.say("\n".join(captions.details))
        self.news.say("\n".join(captions.news))


class MarkChoice(QWidget):
    """Which of a card's marks the next answer will give."""

    def __init__(self) -> None:
        super().__init__()
        self._marks: list[str] = []
        self.group, self._flow = QButtonGroup(self), Flow(em(0.3))
        self.setLayout(self._flow)

    @property
    def chosen(self) -> str | None:
        return self._marks[self.group.checkedId()] if self._marks else None

    def show_marks(self, marks: Mapping[str, Text]) -> None:
        if list(marks) != self._marks:
            self._marks = list(marks)
            for old in self.group.buttons():
                self.group.removeButton(old)
                discard(old)
            for place, name in enumerate(marks.values()):
                button = Button(name)
                button.setCheckable(True)
                button.setChecked(not place)
                self.group.addButton(button, place)
                self._flow.addWidget(button)
        set_shown(self, bool(marks))


class Stage(QWidget):
    def __init__(self, lens: CardLens) -> None:
        super().__init__()
        self._lens = lens
        self.words = Words()
        self.prompt = Label(scale=1.1, bold=True)
        self.deed = QLineEdit(placeholderText=_("The deed, for the log"))
        self.deed.setAccessibleName(self.deed.placeholderText())
        self.deed.returnPressed.connect(self.deed.focusNextChild)
        self.marks = MarkChoice()
        self.buttons: list[Button] = []
        self._picks: Sequence[Pickable] = ()
        self._grid, self._across = QGridLayout(), 2
        self._grid.setSpacing(em(0.3))
        self.nobody = Button(_("Nobody"), lambda: lens.send(Choose(ids=())))
        self.dead = Button(_("Dead: remove and draw"), self._kill, once=True).let_shrink()
        self.setLayout(
            column(
                self.words,
                self.prompt,
                self.marks,
                self.deed,
                self._grid,
                self.nobody,
                STRETCH,
                self.dead,
            )
        )

    def show_view(self, view: CardView) -> None:
        captions, question = self._lens.captions, view.question
        asking = question is not None and question.open
        self.words.show_captions(captions)
        self.prompt.say(captions.prompt)
        self._show_buttons(captions.picks)
        marks = question.marks if question and asking else ()
        self.marks.show_marks({mark: view.glossary.marks[mark].name for mark in marks})
        takes_text = bool(question and asking and question.takes_text)
        if question and question.takes_text and not asking:  # Until then, it is not in the log.
            self.deed.clear()
        set_shown(self.deed, takes_text)
        set_shown(self.nobody, bool(question and question.many))
        set_shown(self.dead, view.activation is not None)

    def _show_buttons(self, picks: Sequence[Pickable]) -> None:
        self._picks = picks[:_MOST_BUTTONS]
        while (place := len(self.buttons)) < len(self._picks):
            self.buttons.append(Button(slot=partial(self._press, place), once=True).let_shrink())
            self.buttons[-1].setMinimumHeight(em(2.3))
        for place, button in enumerate(self.buttons):
            pick = self._picks[place] if place < len(self._picks) else None
            name = "" if not pick else f"✓ {pick.label}" if pick.chosen else pick.label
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
        command = self._picks[place].command.model_dump()
        command |= {"text": self.deed.text()} if self.deed.isVisible() else {}
        command |= {"mark": self.marks.chosen} if self.marks.chosen else {}
        self._lens.send(command)

    def _kill(self) -> None:
        if activation := self._lens.view.activation:
            self._lens.send(Kill(id=activation.leader, draw=True))
