"""Deciding a step: turning one command into events, or refusing it."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from turncard.core.chance import dice_stream
from turncard.core.errors import BadInput, Refused, with_hint
from turncard.core.options import Option, in_force
from turncard.core.play.commands import Note, RollDice, Ruling, SetOption
from turncard.core.play.events import DiceRolled, Fact, Noted, OptionSet, Ruled, S
from turncard.core.text import Text, msg

T = TypeVar("T")


class Decision(Generic[S]):
    """The events of one step as they are decided, with the state that they lead to so far."""

    def __init__(self, state: S, options: Sequence[Option]) -> None:
        self.state = state
        self.options = options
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


def look_up(known: Mapping[str, T], id: str, unknown: Text) -> T:
    """The thing with this id, or a refusal: the `unknown` message, then the nearest id."""
    if id not in known:
        raise Refused(with_hint(unknown, id, known))
    return known[id]
