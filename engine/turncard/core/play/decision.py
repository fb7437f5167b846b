"""Deciding a step: turning one command into events, or refusing it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from turncard.core.chance import dice_stream
from turncard.core.errors import BadInput, Refused, with_hint
from turncard.core.options import Option, in_force
from turncard.core.play.commands import ChangeTally, Note, RollDice, Ruling, SetOption
from turncard.core.play.events import DiceRolled, Fact, Noted, OptionSet, Ruled, S, TallySet
from turncard.core.tallies import MOST, Tally, TallyBook
from turncard.core.text import Text, msg

T = TypeVar("T")


class Decision(ABC, Generic[S]):
    """The events of one step as they are decided, with the state that they lead to so far."""

    def __init__(self, state: S, options: Sequence[Option], book: TallyBook) -> None:
        self.state = state
        self.options, self.book = options, book
        self.events: list[Fact[S]] = []

    def emit(self, event: Fact[S]) -> None:
        self.events.append(event)
        self.state = event.evolve(self.state)

    def open_ruling(self, ruling: Ruling) -> None:
        if ruling.cites and ruling.cites.turn > self.state.turn:
            raise Refused(msg("Turn {turn} has not been played yet.", turn=ruling.cites.turn))
        self.emit(Ruled(reason=ruling.reason, cites=ruling.cites))

    def note(self, command: Note) -> None:
        self.emit(Noted(text=command.text, public=command.public))

    def roll_dice(self, command: RollDice) -> None:
        dice = self.state.chance.dice(command.count, dice_stream(command.public))
        self.emit(DiceRolled(dice=dice, public=command.public))

    def set_option(self, command: SetOption) -> None:
        try:
            in_force(self.options, {command.option: command.value})
        except BadInput as error:
            raise Refused.because(error) from None
        self.emit(OptionSet(option=command.option, value=command.value))

    def change_tally(self, command: ChangeTally) -> None:
        known = {
            id: owners for id, each in self.book.tallies.items() if (owners := self.owners(each))
        }
        owners = look_up(known, command.tally, msg("There is no tally “{id}”.", id=command.tally))
        name = self.book.names[command.tally]
        look_up(
            owners, command.id, msg("{tally} is not kept for “{id}”.", tally=name, id=command.id)
        )
        self.add_to_tally(command.tally, command.id, command.change)

    def add_to_tally(self, tally: str, owner: str, change: int) -> None:
        was = self.book.value(self.state.tallies, tally, owner)
        if (value := min(MOST, max(0, was + change))) != was:
            self.emit(event := TallySet(tally=tally, owner=owner, was=was, value=value))
            self.tally_changed(event)

    @abstractmethod
    def owners(self, tally: Tally) -> Mapping[str, Text]:
        """Those whose count is known to whoever gave the command."""

    @abstractmethod
    def tally_changed(self, event: TallySet) -> None:
        """Sets off the scenario's events that wait for it."""


def look_up(known: Mapping[str, T], id: str, unknown: Text) -> T:
    """The thing with this id, or a refusal: the `unknown` message, then the nearest id."""
    if id not in known:
        raise Refused(with_hint(unknown, id, known))
    return known[id]
