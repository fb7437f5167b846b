"""The facts of a naval game, each with the change that it makes to the state."""

from typing import ClassVar, Literal

from turncard.core.play.events import Event, EventKinds
from turncard.naval.scenario import Formation
from turncard.naval.state import Contest, Phase, Roll, Ship, Squadron, State


class NavalEvent(Event):
    kinds: ClassVar[EventKinds] = {}

    def evolve(self, state: State) -> State:
        raise NotImplementedError


def _with_ship(state: State, id: str, **changes: object) -> State:
    return state.but(ships={**state.ships, id: state.ships[id].but(**changes)})


def _with_roll_offs(state: State, contest: Contest, dice: dict[str, tuple[int, ...]]) -> State:
    return state.but(roll_offs={**state.roll_offs, contest: state.roll_offs[contest] | dice})


class Rolled(NavalEvent):
    """A new turn's dice."""

    type: Literal["rolled"] = "rolled"
    rolls: tuple[Roll, ...]

    def evolve(self, state: State) -> State:
        return state.but(
            turn=state.turn + 1,
            phase="movement",
            rolls={roll.roller.id: roll for roll in self.rolls},
            roll_offs={"movement": {}, "fire": {}},
            picks={},
            happenings=(),
            done=(),
            chance=state.chance.after("open-dice"),
        )


class RolledOff(NavalEvent):
    type: Literal["rolled-off"] = "rolled-off"
    dice: dict[str, int]

    def evolve(self, state: State) -> State:
        before = state.roll_offs[state.contest]
        dice = {id: (*before.get(id, ()), die) for id, die in self.dice.items()}
        return _with_roll_offs(state, state.contest, dice).but(
            chance=state.chance.after("open-dice")
        )


class Corrected(NavalEvent):
    """A die was mistyped. If the score changes, the unit's roll-offs go with it."""

    type: Literal["corrected"] = "corrected"
    roll: Roll

    def evolve(self, state: State) -> State:
        id = self.roll.roller.id
        if self.roll.score != state.rolls[id].score:
            state = _with_roll_offs(_with_roll_offs(state, "movement", {id: ()}), "fire", {id: ()})
        return state.but(rolls={**state.rolls, id: self.roll})


class RollOffCorrected(NavalEvent):
    type: Literal["roll-off-corrected"] = "roll-off-corrected"
    unit: str
    dice: tuple[int, ...]

    def evolve(self, state: State) -> State:
        return _with_roll_offs(state, state.contest, {self.unit: self.dice})


class Picked(NavalEvent):
    type: Literal["picked"] = "picked"
    unit: str
    place: int

    def evolve(self, state: State) -> State:
        return state.but(picks={**state.picks, self.unit: self.place})


class PicksSet(NavalEvent):
    """The picks that stand after a tie has lost or gained a unit."""

    type: Literal["picks-set"] = "picks-set"
    picks: dict[str, int]

    def evolve(self, state: State) -> State:
        return state.but(picks=self.picks)


class Acted(NavalEvent):
    type: Literal["acted"] = "acted"
    unit: str

    def evolve(self, state: State) -> State:
        return state.but(done=(*state.done, self.unit))


class PhaseBegan(NavalEvent):
    type: Literal["phase-began"] = "phase-began"
    phase: Phase

    def evolve(self, state: State) -> State:
        return state.but(phase=self.phase, done=())


class Arrived(NavalEvent):
    type: Literal["arrived"] = "arrived"
    squadrons: tuple[Squadron, ...] = ()
    ships: tuple[Ship, ...] = ()

    def evolve(self, state: State) -> State:
        return state.but(
            squadrons=state.squadrons | {squadron.id: squadron for squadron in self.squadrons},
            ships=state.ships | {ship.id: ship for ship in self.ships},
        )


class Stationed(NavalEvent):
    """A ship takes its place in a squadron, or falls out of it."""

    type: Literal["stationed"] = "stationed"
    ship: str
    squadron: str
    formation: Formation

    def evolve(self, state: State) -> State:
        return _with_ship(state, self.ship, squadron=self.squadron, formation=self.formation)


class Rated(NavalEvent):
    type: Literal["rated"] = "rated"
    id: str
    rating: int

    def evolve(self, state: State) -> State:
        if self.id in state.ships:
            return _with_ship(state, self.id, rating=self.rating)
        rated = state.squadrons[self.id].but(rating=self.rating)
        return state.but(squadrons={**state.squadrons, self.id: rated})


class Sunk(NavalEvent):
    type: Literal["sunk"] = "sunk"
    ship: str

    def evolve(self, state: State) -> State:
        return _with_ship(state, self.ship, sunk=True)


class Happened(NavalEvent):
    """One of the scenario's events took place."""

    type: Literal["happened"] = "happened"
    event: str

    def evolve(self, state: State) -> State:
        return state.but(
            events_done=(*state.events_done, self.event), happenings=(*state.happenings, self.event)
        )
