"""The strip along the foot: the keys, the undone steps, and why something was refused."""

from functools import partial

from PySide6.QtWidgets import QWidget

from turncard import NotSaved, Refused
from turncard.cards.scenario import CardScenario
from turncard.cards.views import CardView
from turncard.commands import Redo
from turncard.model import UMPIRE
from turncard.text import Text, _, joined, msg, nmsg
from turncard_gui.bridge import Bridge
from turncard_gui.look.theme import Role, em, font, theme
from turncard_gui.shell.files import Files
from turncard_gui.shell.play_tab import PlayTab
from turncard_gui.widgets.basics import Button, Label, Slot, no_mnemonic, paint_with, set_shown, tip
from turncard_gui.widgets.layouts import row


class StatusStrip(QWidget):
    def __init__(self, bridge: Bridge, play: PlayTab, files: Files) -> None:
        super().__init__()
        self._bridge, self._play, self._files = bridge, play, files
        self._remedy: Slot | None = None
        self._alarmed: bool | None = None
        self.message = Label()
        self.offer = Button(slot=lambda: self._remedy and self._remedy())
        self.saved = Label(colour=theme().faint, wrap=False)
        self.setLayout(row((self.message, 1), self.offer, self.saved))
        self.setContentsMargins(em(0.6), 0, em(0.6), 0)
        self.setMinimumHeight(em(2.3))
        for signal in (play.shown, play.changed, files.saved):
            signal.connect(self.rest)
        bridge.refused.connect(self._refused)
        bridge.not_saved.connect(self._not_saved)
        self.rest()

    def rest(self) -> None:
        session, umpire = self._bridge.session, self._play.viewer == UMPIRE
        set_shown(self, self._play.page is not None)
        if not (session and self._play.page):
            return
        view = self._play.page.lens.view
        self.saved.setText(_("Read only") if session.read_only else _("Saved"))
        self.saved.setToolTip(tip(str(session.path)))
        # Only the umpire is told: a step that he undid may have been a secret one.
        if umpire and (undone := session.steps_undone):
            text = nmsg(
                "{n} step is undone. Anything but Redo, or the same again, drops it.",
                "{n} steps are undone. Anything but Redo, or the same again, drops them.",
                undone,
            )
            self._say(text, (msg("Redo"), partial(self._bridge.send, Redo())))
        elif isinstance(view, CardView) and view.paper:
            self._say(msg("Letters, then Enter: record a card  ·  Ctrl+Z: undo  ·  F2: keys"))
        elif isinstance(view, CardView):
            self._say(
                msg("Space: draw  ·  P: play a card  ·  Ctrl+Z: undo  ·  T: view  ·  F2: keys")
            )
        else:
            self._say(msg("Space: next  ·  1–6: dice, or a place  ·  Ctrl+Z: undo  ·  F2: keys"))

    def _refused(self, refusal: Refused) -> None:
        if self._play.viewer != UMPIRE and self._has_secrets:
            self._say(msg("That cannot be done now."), alarm=True)
        elif ruling := refusal.ruling:
            self._say(
                refusal.message,
                (msg("Do it anyway, as a ruling"), partial(self._bridge.send, ruling)),
                alarm=True,
            )
        else:
            self._say(refusal.message, alarm=True)

    @property
    def _has_secrets(self) -> bool:
        return self._bridge.session is not None and isinstance(
            self._bridge.session.scenario, CardScenario
        )

    def _not_saved(self, failure: NotSaved) -> None:
        text = joined([failure.message, msg("That step was not taken. The game is whole.")], " ")
        self._say(text, (msg("Save it elsewhere…"), self._files.save_as), alarm=True)
        self.saved.setText("")

    def _say(self, text: Text, offer: tuple[Text, Slot] | None = None, alarm: bool = False) -> None:
        self.message.setText(str(text))
        if alarm != self._alarmed:
            self._alarmed = alarm
            self.message.setFont(font(bold=alarm))
            paint_with(self.message, theme().warning if alarm else theme().faint, Role.WindowText)
        label, self._remedy = offer or ("", None)
        self.offer.setText(no_mnemonic(label))
        set_shown(self.offer, offer is not None)
