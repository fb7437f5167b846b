"""The turn: the roll, the ties, and the three phases."""

from collections.abc import Sequence

from turncard.core.errors import Refused
from turncard.core.play.decision import look_up
from turncard.core.text import joined, msg
from turncard.naval import commands as do
from turncard.naval import events as ev
from turncard.naval import order
from turncard.naval.rules.decision import NavalDecision
from turncard.naval.scoring import rollers, scored
from turncard.naval.state import State


def roll(game: NavalDecision, command: do.RollInitiative) -> None:
    state, mode = game.state, game.scenario.mode
    rolling = {roller.id: roller for roller in rollers(state, mode)}
    if not rolling:
        raise Refused(msg("No ship is afloat."))
    for id in command.dice:
        look_up(rolling, id, msg("No ship or squadron “{id}” rolls this turn.", id=id))
    dice = dict(zip(rolling, state.chance.dice(len(rolling)), strict=True)) | command.dice
    game.emit(ev.Rolled(rolls=tuple(scored(rolling[id], die) for id, die in dice.items())))
    if state.options["joining_penalty"] == "one-turn":
        # This roll has paid for them, and changes count from the next.
        for id, ships in state.fleets().items():
            for ship in ships if id in rolling else ():
                if ship.formation == "joining":
                    game.emit(ev.Stationed(ship=ship.id, squadron=id, formation="formed"))


def roll_off(game: NavalDecision, command: do.RollOff) -> None:
    state = game.state
    if not (ties := order.open_ties(state)):
        raise Refused(msg("No tie is open."))
    if not command.dice:
        _settle(game, [id for tie in ties for id in tie])
        return
    due = [order.to_roll(tie, state) for tie in ties]
    for id in command.dice:
        if not any(id in tie for tie in due):
            name = game.roll_of(id).roller.name
            raise Refused(msg("{name} has no roll-off to make.", name=name))
    for tie in due:
        missing = [state.rolls[id].roller.name for id in tie if id not in command.dice]
        if 0 < len(missing) < len(tie):
            raise Refused(
                msg("A tie rolls off all together: {names} must roll too.", names=joined(missing))
            )
        if not missing:
            game.emit(ev.RolledOff(dice={id: command.dice[id] for id in tie}))


def _settle(game: NavalDecision, units: Sequence[str]) -> None:
    """Rolls off until none of these units is in an open tie."""
    wanted = set(units)
    while ties := [tie for tie in order.open_ties(game.state) if tie[0] in wanted]:
        for tie in ties:
            due = order.to_roll(tie, game.state)
            dice = game.state.chance.dice(len(due))
            game.emit(ev.RolledOff(dice=dict(zip(due, dice, strict=True))))


def pick(game: NavalDecision, command: do.Pick) -> None:
    state, roll = game.state, game.roll_of(command.unit)
    name, units = roll.roller.name, order.blocks(state)[roll.score]
    if state.phase != "movement":
        raise Refused(msg("Places are picked only in the movement phase."))
    if len(units) == 1:
        raise Refused(msg("{name} is not tied with anyone.", name=name))
    if not (winners := order.winners(units, state)):
        raise Refused(msg("The tie must be rolled off before anyone picks."))
    if any(id in state.done for id in units):
        raise Refused(msg("It is too late to pick: these units have begun to move."))
    if not 1 <= command.place <= len(units):
        raise Refused(msg("This tie has places 1 to {n}.", n=len(units)))
    if command.place not in order.free_places(winners, state)[command.unit]:
        raise Refused(
            msg("Place {n} is held by a unit that beat {name}.", n=command.place, name=name)
        )
    game.emit(ev.Picked(unit=command.unit, place=command.place))


def next_phase(game: NavalDecision, command: do.NextPhase) -> None:
    game.need_a_roll()
    state = game.state
    if state.phase == "fire":
        raise Refused(msg("Fire is the last phase: roll for the next turn."))
    _settle(game, list(state.rolls))
    played = order.phases(state, game.scenario.mode)
    game.emit(ev.PhaseBegan(phase=played[played.index(state.phase) + 1]))


def advance(game: NavalDecision, command: do.Next) -> None:
    state = game.state
    waiting = order.still_to_act(state)
    if waiting and len(waiting[0]) > 1:
        # The whole block, so that its winner can pick before any of it moves.
        _settle(game, order.blocks(state)[state.rolls[waiting[0][0]].score])
    elif len(waiting) > 1:
        game.emit(ev.Acted(unit=waiting[0][0]))
    elif state.phase in (None, "fire"):
        roll(game, do.RollInitiative())
    else:
        next_phase(game, do.NextPhase())


def correct(game: NavalDecision, command: do.Correct) -> None:
    before, old = game.state, game.roll_of(command.unit)
    if command.roll_off is None:
        game.emit(ev.Corrected(roll=scored(old.roller, command.die)))
    else:
        dice = before.roll_offs[before.contest].get(command.unit, ())
        if command.roll_off > len(dice):
            raise Refused(msg("{name} has made no such roll-off.", name=old.roller.name))
        if dice[command.roll_off - 1] != command.die:  # Its later rounds then had no cause.
            dice = (*dice[: command.roll_off - 1], command.die)
            game.emit(ev.RollOffCorrected(unit=command.unit, dice=dice))
    # A pick stands unless its tie now has other members, or another ranking.
    same = [tie for tie in _settled_ties(game.state) if tie in _settled_ties(before)]
    picks = {id: place for id, place in before.picks.items() if any(id in tie for tie in same)}
    if picks != before.picks:
        game.emit(ev.PicksSet(picks=picks))


def _settled_ties(state: State) -> list[list[str]]:
    return [tie for units in order.blocks(state).values() if (tie := order.winners(units, state))]
