"""The facts that both systems record, and the part of the state that they change."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, TypeVar

from turncard.core.chance import Chance, dice_stream
from turncard.core.model import Model
from turncard.core.play.commands import Citation


class GameState(Model):
    chance: Chance
    options: dict[str, str | int]
    turn: int = 0


S = TypeVar("S", bound=GameState)


class Event(Model):
    """A fact, with its outcome. Events are stored, so their names and fields are a format."""

    type: str

    def evolve(self, state: Any) -> Any:
        """The state after this fact. It neither judges nor rolls."""
        return state


class Moment(NamedTuple):
    """An event, with the states on either side of it."""

    before: Any
    event: Event
    after: Any


def replay(state: Any, events: Iterable[Event]) -> list[Moment]:
    return [Moment(state, event, state := event.evolve(state)) for event in events]


class Ruled(Event):
    """Opens a step that is a ruling."""

    type: Literal["ruled"] = "ruled"
    reason: str = ""
    cites: Citation | None = None


class PlayedOn(Event):
    """Closes a ruling: the rest of its step is ordinary play."""

    type: Literal["played-on"] = "played-on"


class Noted(Event):
    type: Literal["noted"] = "noted"
    text: str
    public: bool


class DiceRolled(Event):
    type: Literal["dice-rolled"] = "dice-rolled"
    dice: tuple[int, ...]
    public: bool

    def evolve(self, state: S) -> S:
        return state.but(chance=state.chance.after(dice_stream(self.public)))


class OptionSet(Event):
    type: Literal["option-set"] = "option-set"
    option: str
    value: str | int

    def evolve(self, state: S) -> S:
        return state.but(options={**state.options, self.option: self.value})


SharedEvent = Ruled | PlayedOn | Noted | DiceRolled | OptionSet
