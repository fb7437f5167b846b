"""Takes the players' real dice as a string of digits."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from turncard.core.errors import Refused, TurncardError
from turncard.core.text import _, msg
from turncard.naval.commands import RollInitiative, RollOff
from turncard.naval.view.models import NavalView
from turncard_gui.bridge import Lens
from turncard_gui.look.theme import em, font, theme
from turncard_gui.widgets.basics import Button, Label, named
from turncard_gui.widgets.layouts import column, row

_MOST_NAMED = 24


class _Digits(QLineEdit):
    """While it is empty, all keys but digits are still the game's."""

    focus_moved = Signal()

    def event(self, event: QEvent) -> bool:
        is_digit = isinstance(event, QKeyEvent) and event.text().isdigit()
        if event.type() == QEvent.Type.ShortcutOverride and not (self.text() or is_digit):
            event.ignore()
            return False
        handled = super().event(event)
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.focus_moved.emit()
        return handled


class DiceEntry(QWidget):
    """The dice go to the open ties if there are any, and else begin the next turn."""

    def __init__(self, lens: Lens[NavalView]) -> None:
        super().__init__()
        self._lens = lens
        self._typed_turn: int | None = None
        self._was_rolling_off = bool(lens.view.rolling_off)
        self.digits = named(
            _Digits(placeholderText=_("Real dice, then Enter")), _("The players' dice")
        )
        self.digits.setFont(font(1.2))
        self.digits.setMinimumWidth(em(8))
        self.order = Label()
        self.complaint = Label(bold=True, colour=theme().gold)
        self.roll_off = Button(_("Roll off ties"), lambda: lens.send(RollOff()))
        self.roll = Button(_("New turn"), lambda: lens.send(RollInitiative()), once=True)
        self.setLayout(
            column(
                self.order, self.complaint, row((self.digits, 1), self.roll_off, self.roll), gap=0.3
            )
        )
        self.digits.textChanged.connect(self._show_order)
        self.digits.returnPressed.connect(self._enter)
        lens.shown.connect(self._show_order)
        lens.shown.connect(self._follow_the_ties)
        self._show_order()

    def _rolling(self) -> dict[str, str]:
        view: NavalView = self._lens.view
        if view.rolling_off:
            return {id: view.counters[id].name for tie in view.rolling_off for id in tie}
        return {id: roller.name for id, roller in view.rollers.items()}

    def _typed(self) -> str:
        return "".join(letter for letter in self.digits.text() if letter not in " ,;")

    def _show_order(self) -> None:
        view, typed, names = self._lens.view, self._typed(), list(self._rolling().values())
        slots = " · ".join(
            f"{name}\u00a0[{typed[n : n + 1] or '_'}]" for n, name in enumerate(names[:_MOST_NAMED])
        )
        slots += " …" if len(names) > _MOST_NAMED else ""
        self.order.setText(
            _("Roll-off dice: {slots}", slots=slots)
            if view.rolling_off
            else _("Dice for turn {n}: {slots}", n=view.turn + 1, slots=slots)
        )
        is_early = (
            typed and view.now and not view.rolling_off and (view.next or view.phase != "fire")
        )
        self.complaint.say(_("Enter cuts turn {n} short.", n=view.turn) if is_early else "")
        self.roll_off.setEnabled(bool(view.rolling_off))

    def _enter(self) -> None:
        typed, rolling = self._typed(), self._rolling()
        try:
            if typed and not (typed.isascii() and typed.isdigit()):
                raise Refused(msg("Type only the dice, such as 4253."))
            if len(typed) > len(rolling):
                raise Refused(msg("That is too many dice: the most is {n}.", n=len(rolling)))
            if typed:
                command = "roll-off" if self._lens.view.rolling_off else "roll"
                self._lens.execute(
                    {"do": command, "dice": dict(zip(rolling, map(int, typed), strict=False))}
                )
        except TurncardError as error:
            self.complaint.say(error.cause)
            return
        self.digits.clear()
        if typed:
            self._typed_turn = self._lens.view.turn
        if not (typed and self._lens.view.rolling_off):  # Else the next digits are dice too.
            self.window().setFocus()

    def _follow_the_ties(self, view: NavalView) -> None:
        """In a turn of real dice, digits are dice for as long as a tie is open."""
        has_opened = view.rolling_off and not self._was_rolling_off
        self._was_rolling_off = bool(view.rolling_off)
        if has_opened and view.turn == self._typed_turn:
            self.digits.setFocus()
        elif self.digits.hasFocus() and not (self.digits.text() or view.rolling_off):
            self.window().setFocus()
