"""What a rule system gives the session: decide, evolve, view and tell. All four are pure."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import takewhile
from typing import Annotated, Any, ClassVar, Generic, TypeVar, get_args

from pydantic import Field, TypeAdapter
from pydantic_core import from_json

from turncard.core.chance import dice_stream
from turncard.core.errors import BadInput, Refused, with_hint
from turncard.core.model import TABLE, UMPIRE, Model
from turncard.core.options import Option, in_force
from turncard.core.play.commands import Command, Note, RollDice, Ruling, SetOption
from turncard.core.play.events import (
    DiceRolled,
    Event,
    GameState,
    Moment,
    Noted,
    OptionSet,
    PlayedOn,
    Ruled,
    S,
)
from turncard.core.play.log import Line, as_ruling
from turncard.core.text import Text, msg
from turncard.core.validation import explained, not_one_of

T = TypeVar("T")


class Decision(Generic[S]):
    """The events of one step as they are decided, with the state that they lead to so far."""

    def __init__(self, state: S) -> None:
        self.state = state
        self.events: list[Event] = []

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.state = event.evolve(self.state)


class System(ABC, Generic[S]):
    """The rules of one scenario."""

    state_type: ClassVar[type[GameState]]
    event_types: ClassVar[Any]
    command_types: ClassVar[Any]
    handlers: ClassVar[Mapping[type[Command], Callable[[Any, Any], None]]]

    @property
    @abstractmethod
    def options(self) -> Sequence[Option]: ...

    @property
    @abstractmethod
    def players(self) -> Mapping[str, str]:
        """The names of the nations or sides, by id."""

    @abstractmethod
    def empty(self, seed: int) -> S:
        """The state before any event."""

    @abstractmethod
    def start(self, seed: int) -> Decision[S]:
        """The events that set the table."""

    @abstractmethod
    def view(self, state: S, viewer: str) -> Model: ...

    @abstractmethod
    def _decision(self, state: S) -> Decision[S]: ...

    @abstractmethod
    def _tell(self, moments: Sequence[Moment], viewer: str) -> list[Line]: ...

    def decide(self, state: S, command: Command) -> Decision[S]:
        """What follows from a command. Raises Refused if nothing may."""
        decision = self._decision(state)
        if Ruling in type(command).__mro__:  # isinstance() on a model is several times slower.
            _open_ruling(decision, command)
        if handler := self.handlers.get(type(command)):
            handler(decision, command)
        else:
            self._decide_shared(decision, command)
        return decision

    def tell(self, moments: Sequence[Moment], viewer: str) -> list[Line]:
        """One step's log lines."""
        if not moments:
            return []
        if type(ruled := moments[0].event) is not Ruled:
            return self._tell(moments, viewer)
        ruling = list(takewhile(lambda moment: type(moment.event) is not PlayedOn, moments))
        return [
            *as_ruling(self._tell(ruling, viewer), ruled, viewer == UMPIRE),
            *self.tell(moments[len(ruling) :], viewer),
        ]

    def check_viewer(self, viewer: str) -> None:
        if viewer not in (viewers := [UMPIRE, TABLE, *self.players]):
            raise BadInput(msg("Unknown viewer. {why}", why=not_one_of(viewer, viewers)))

    def parse_command(self, data: object) -> Command:
        try:
            with explained(data):
                command: Command = _commands(self.command_types).validate_python(data)
        except BadInput as error:
            raise Refused.because(error) from None
        return command

    def parse_events(self, text: bytes) -> tuple[Event, ...]:
        return (_remembered if len(text) < _SHORT else _parsed)(type(self), text)

    def _decide_shared(self, decision: Decision[S], command: Command) -> None:
        match command:
            case Note(text=text, public=public):
                decision.emit(Noted(text=text, public=public))
            case RollDice(count=count, public=public):
                dice = decision.state.chance.dice(count, dice_stream(public))
                decision.emit(DiceRolled(dice=dice, public=public))
            case SetOption(option=option, value=value):
                try:
                    in_force(self.options, {option: value})
                except BadInput as error:
                    raise Refused.because(error) from None
                decision.emit(OptionSet(option=option, value=value))
            case _:
                raise Refused(msg("This game has no command “{do}”.", do=command.do))


def _open_ruling(decision: Decision[S], ruling: Any) -> None:
    if ruling.cites and ruling.cites.turn > decision.state.turn:
        raise Refused(msg("Turn {turn} has not been played yet.", turn=ruling.cites.turn))
    decision.emit(Ruled(reason=ruling.reason, cites=ruling.cites))


@cache
def _commands(union: Any) -> TypeAdapter[Any]:
    return TypeAdapter(Annotated[union, Field(discriminator="do")])


@cache
def _by_type(system: type[System[Any]]) -> dict[str, type[Event]]:
    return {event.model_fields["type"].default: event for event in get_args(system.event_types)}


def _parsed(system: type[System[Any]], text: bytes) -> tuple[Event, ...]:
    # One by one, so that opening a game builds the schemas of only the events that it meets.
    types = _by_type(system)
    return tuple(types[data["type"]].model_validate(data) for data in from_json(text))


# Events are frozen, and most steps are the same few short draws over again.
_remembered, _SHORT = lru_cache(maxsize=512)(_parsed), 1_000


def look_up(known: Mapping[str, T], id: str, unknown: Text) -> T:
    """The thing with this id, or a refusal: the `unknown` message, then the nearest id."""
    if id not in known:
        raise Refused(with_hint(unknown, id, known))
    return known[id]
