"""The Play tab of a naval game."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

from turncard.core.text import Text, _, msg
from turncard.naval.commands import Correct, Next, NextPhase, Pick, RollInitiative
from turncard.naval.scoring import FACES
from turncard.naval.view.models import NavalView
from turncard_gui.bridge import Bridge
from turncard_gui.look.theme import theme
from turncard_gui.naval.announcer import Announcer
from turncard_gui.naval.counter import Counter
from turncard_gui.naval.dice_entry import DiceEntry
from turncard_gui.naval.fleet_panel import FleetPanel
from turncard_gui.naval.lens import naval_lens
from turncard_gui.naval.track import Track
from turncard_gui.pages.game_page import GamePage
from turncard_gui.widgets.basics import Button, Felt, Label
from turncard_gui.widgets.keys import Use
from turncard_gui.widgets.layouts import column, row, scrolling
from turncard_gui.widgets.menus import add_item, add_menu, pop_up


class NavalPage(GamePage[NavalView]):
    def __init__(self, bridge: Bridge, viewer: str) -> None:
        super().__init__(naval_lens(bridge, viewer))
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

    def keys_hint(self) -> Text:
        return msg("Space: next  ·  1–6: dice, or a place  ·  Ctrl+Z: undo  ·  F2: keys")

    def uses(self) -> Mapping[str, Use]:
        return {
            "roll": Use(partial(self.lens.send, RollInitiative())),
            "next-phase": Use(partial(self.lens.send, NextPhase())),
        }

    def fill_rulings(self, menu: QMenu) -> None:
        self.fleets.fill_menu(menu)

    def _show_view(self, view: NavalView) -> None:
        self.announcer.show_captions(self.lens.captions)
        self._show_hint()
        self.stragglers.say("\n".join(self.lens.captions.news))
        self.track.show_view(view)
        if now := next((each for each in self.track.counters if each.legend.now), None):
            self._scroller.ensureWidgetVisible(now)

    def _show_hint(self) -> None:
        captions = self.lens.captions
        if captions.picks and self.dice.digits.hasFocus():
            self.hint.setText(_("Type the dice. To choose a place in the tie first, press Esc."))
        else:
            self.hint.setText(captions.prompt)

    def _digit(self, digit: int) -> None:
        """A digit is the winner's pick where one can be made, and else the first of the dice."""
        if picks := self.lens.captions.picks:
            self.lens.send(picks[0].command.but(place=digit))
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
