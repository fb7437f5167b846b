"""The list of a naval game's commands, each with the function that decides it."""

from turncard.core.handlers import Handlers
from turncard.core.play.commands import (
    ChangeTally,
    Command,
    Note,
    Remove,
    RollDice,
    Ruling,
    SetOption,
)
from turncard.naval import commands as do
from turncard.naval.rules import fleet, turn
from turncard.naval.rules.decision import NavalDecision


def decide(game: NavalDecision, command: Command) -> NavalDecision:
    if isinstance(command, Ruling):
        game.open_ruling(command)
    HANDLERS.handle(game, command)
    return game


HANDLERS = Handlers[NavalDecision, Command]()
HANDLERS.on(Note, NavalDecision.note)
HANDLERS.on(RollDice, NavalDecision.roll_dice)
HANDLERS.on(ChangeTally, NavalDecision.change_tally)
HANDLERS.on(SetOption, NavalDecision.set_option)
HANDLERS.on(do.RollInitiative, turn.roll)
HANDLERS.on(do.RollOff, turn.roll_off)
HANDLERS.on(do.Pick, turn.pick)
HANDLERS.on(do.NextPhase, turn.next_phase)
HANDLERS.on(do.Next, turn.advance)
HANDLERS.on(do.Correct, turn.correct)
HANDLERS.on(do.Station, fleet.station)
HANDLERS.on(do.SplitSquadron, fleet.split)
HANDLERS.on(do.Rate, fleet.rate)
HANDLERS.on(do.Arrive, fleet.arrive)
HANDLERS.on(Remove, fleet.sink)
