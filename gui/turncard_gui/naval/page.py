"""The Play tab of a naval game."""

from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

from turncard.core.text import _
from turncard.naval.commands import Correct, Next, Pick
from turncard.naval.scoring import FACES
from turncard.naval.view.models import NavalView
from turncard_gui.bridge import Bridge
from turncard_gui.look.theme import theme
from turncard_gui.naval import captions
from turncard_gui.naval.announcer import Announcer
from turncard_gui.naval.counter import Counter
from turncard_gui.naval.dice_entry import DiceEntry
from turncard_gui.naval.fleet_panel import FleetPanel
from turncard_gui.naval.track import Track
from turncard_gui.widgets.basics import Button, Felt, Label
from turncard_gui.widgets.game_page import GamePage
from turncard_gui.widgets.layouts import column, row, scrolling
from turncard_gui.widgets.menus import add_item, add_menu, pop_up


class NavalPage(GamePage):
    def __init__(self, bridge: Bridge, viewer: str) -> None:
        super().__init__(bridge, viewer)
        self.fleets = FleetPanel(self.lens)
        self.announcer = Announcer()
        self.hint = Label(scale=1.1, colour=theme().gold)
        self.track = Track()
        self.stragglers = Label(bold=True)
        self.dice = DiceEntry(self.lens)
        self.step = Button(_("Next (Space)"), self.advance, primary=True, once=True)
        self._scroller = scrolling(self.track)
        table = Felt()
        table.setLayout(
            column(
                self.announcer,
                row((self.hint, 1), self.step),
                (self._scroller, 1),
                self.stragglers,
                self.dice,
                margin=1,
            )
        )
        self.lay_out(self.fleets, table)
        self.track.picked.connect(lambda id, place: self.lens.send(Pick(unit=id, place=place)))
        self.track.clicked.connect(self._counter_menu)
        for digit in range(1, 10):
            key = QShortcut(QKeySequence(str(digit)), self, autoRepeat=False)
            key.activated.connect(partial(self._digit, digit))
        self.dice.digits.focus_moved.connect(self._show_hint)
        self.lens.shown.connect(self._show_view)
        self._show_view(self.lens.view)

    def advance(self) -> None:
        self.lens.send(Next())

    def fill_rulings(self, menu: QMenu) -> None:
        self.fleets.fill_menu(menu)

    def _show_view(self, view: NavalView) -> None:
        self.announcer.show_view(view)
        self._show_hint()
        self.stragglers.say(captions.stragglers(view))
        self.track.show_view(view)
        if now := next((each for each in self.track.counters if each.legend.now), None):
            self._scroller.ensureWidgetVisible(now)

    def _show_hint(self) -> None:
        self.hint.setText(captions.hint(self.lens.view, typing=self.dice.digits.hasFocus()))

    def _digit(self, digit: int) -> None:
        """A digit is the winner's pick where one can be made, and else the first of the dice."""
        view = self.lens.view
        if id := captions.chooser(view):
            self.lens.send(Pick(unit=id, place=digit))
        else:
            self.dice.digits.setFocus()
            self.dice.digits.insert(str(digit))

    def _counter_menu(self, counter: Counter) -> None:
        if self.lens.view.phase:
            pop_up(
                counter,
                counter.rect().center(),
                partial(self._fill_counter_menu, counter.legend.id),
            )

    def _fill_counter_menu(self, id: str, menu: QMenu) -> None:
        view, send = self.lens.view, self.lens.send
        counter = view.counters[id]
        for place in counter.may_pick:
            add_item(
                menu,
                _("Take place {n} in the tie", n=place),
                partial(send, Pick(unit=id, place=place)),
            )
        dice = {None: counter.die} | dict(enumerate(counter.roll_offs, 1))
        for round, shown in dice.items():
            faces = add_menu(
                menu, _("Correct roll-off {n}", n=round) if round else _("Correct the die")
            )
            for die in FACES:
                add_item(
                    faces,
                    str(die),
                    partial(send, Correct(unit=id, die=die, roll_off=round)),
                    die != shown,
                )
        menu.addSeparator()
        for squadron in view.squadrons.values():
            for ship in filter(squadron.ships.__contains__, counter.ships):
                self.fleets.fill_ship_menu(add_menu(menu, squadron.ships[ship].name), ship)
