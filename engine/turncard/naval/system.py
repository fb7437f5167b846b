"""The naval rules, as the session meets them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

from turncard.chance import Chance
from turncard.commands import Command, Remove
from turncard.events import Moment
from turncard.log import Line
from turncard.naval import commands as do
from turncard.naval import fleet, turn
from turncard.naval.events import NavalEvent
from turncard.naval.options import OPTIONS
from turncard.naval.scenario import NavalScenario
from turncard.naval.state import State
from turncard.naval.telling import tell
from turncard.naval.timekeeper import Timekeeper
from turncard.naval.viewing import view
from turncard.naval.views import NavalView
from turncard.options import Option, in_force
from turncard.system import System


class NavalSystem(System[State]):
    state_type = State
    event_types = NavalEvent
    command_types = do.NavalCommand
    handlers: ClassVar[Mapping[type[Command], Callable[[Any, Any], None]]] = {
        do.RollInitiative: turn.roll,
        do.RollOff: turn.roll_off,
        do.Pick: turn.pick,
        do.NextPhase: turn.next_phase,
        do.Next: turn.advance,
        do.Correct: turn.correct,
        do.Station: fleet.station,
        do.SplitSquadron: fleet.split,
        do.Rate: fleet.rate,
        do.Arrive: fleet.arrive,
        Remove: fleet.sink,
    }

    def __init__(self, scenario: NavalScenario) -> None:
        self.scenario = scenario

    @property
    def options(self) -> Sequence[Option]:
        return OPTIONS

    @property
    def players(self) -> Mapping[str, str]:
        return {side.id: side.name for side in self.scenario.sides}

    def empty(self, seed: int) -> State:
        return State(chance=Chance(seed=seed), options=in_force(OPTIONS, self.scenario.options))

    def start(self, seed: int) -> Timekeeper:
        keeper = self._decision(self.empty(seed))
        fleet.set_sail(keeper)
        return keeper

    def view(self, state: State, viewer: str) -> NavalView:
        return view(self.scenario, state)

    def _decision(self, state: State) -> Timekeeper:
        return Timekeeper(self.scenario, state)

    def _tell(self, moments: Sequence[Moment], viewer: str) -> list[Line]:
        return tell(moments, viewer)
