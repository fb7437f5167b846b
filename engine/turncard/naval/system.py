"""The naval rules, as the session meets them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

from turncard.core.chance import Chance
from turncard.core.options import Option, in_force
from turncard.core.play.commands import Command, Remove
from turncard.core.play.events import Moment
from turncard.core.play.log import Line
from turncard.core.play.system import System
from turncard.naval import commands as do
from turncard.naval.events import NavalEvent
from turncard.naval.options import OPTIONS
from turncard.naval.rules import fleet, turn
from turncard.naval.rules.decision import NavalDecision
from turncard.naval.scenario import NavalScenario
from turncard.naval.state import State
from turncard.naval.view.building import view
from turncard.naval.view.log import tell
from turncard.naval.view.models import NavalView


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

    def start(self, seed: int) -> NavalDecision:
        game = self._decision(self.empty(seed))
        fleet.set_sail(game)
        return game

    def view(self, state: State, viewer: str) -> NavalView:
        return view(self.scenario, state)

    def _decision(self, state: State) -> NavalDecision:
        return NavalDecision(self.scenario, state)

    def _tell(self, moments: Sequence[Moment], viewer: str) -> list[Line]:
        return tell(moments, viewer)
