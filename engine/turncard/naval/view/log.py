"""Tells a naval game's events as log lines."""

from collections.abc import Iterator, Sequence

from turncard.core.model import UMPIRE
from turncard.core.play.events import Event, Moment
from turncard.core.play.log import Line, LineKind, tell_shared
from turncard.core.text import Text, joined, msg, signed
from turncard.naval import events as ev
from turncard.naval import order
from turncard.naval.options import OPTIONS
from turncard.naval.scoring import sum_text
from turncard.naval.state import State
from turncard.naval.view.models import PHASES

_STATIONS = {
    "formed": msg("{name} is in formation with {squadron}."),
    "out-of-formation": msg("{name} is out of formation ({squadron})."),
    "joining": msg("{name} is joining {squadron}."),
}
_ORDERS = (ev.Rolled, ev.RolledOff, ev.Corrected, ev.RollOffCorrected, ev.Picked, ev.PhaseBegan)


def tell(moments: Sequence[Moment], viewer: str) -> list[Line]:
    lines: list[Line] = []
    owed = False  # Whether the order has changed since it was last told.
    for before, event, state in moments:
        if owed and isinstance(event, ev.PhaseBegan):
            lines += _order_line(before)
        if line := tell_shared(event, state.turn, OPTIONS, viewer == UMPIRE):
            lines.append(line)
        kind: LineKind = "roll" if isinstance(event, ev.Rolled | ev.RolledOff) else "action"
        said = (*_of_the_turn(event, before, state), *_of_the_fleet(event, before, state))
        lines += [Line(state.turn, kind, text) for text in said]
        may_settle_a_tie = isinstance(event, ev.Sunk) and bool(order.open_ties(before))
        owed = owed or may_settle_a_tie or isinstance(event, _ORDERS)
    return lines + _order_line(moments[-1].after) if owed else lines


def _order_line(state: State) -> list[Line]:
    """The order of the phase, once no tie is left in it."""
    groups = order.order(state)
    if not state.phase or not groups or any(len(group) > 1 for group in groups):
        return []
    names = joined((state.rolls[id].roller.name for (id,) in groups), " → ")
    return [Line(state.turn, "event", joined([PHASES[state.phase], ": ", names, "."], ""))]


def _of_the_turn(event: Event, before: State, state: State) -> Iterator[Text]:
    def name(id: str) -> str:
        return state.rolls[id].roller.name

    match event:
        case ev.Rolled(rolls=rolls):
            for roll in rolls:
                yield msg("{name} rolled {sum}.", name=roll.roller.name, sum=sum_text(roll))
        case ev.RolledOff(dice=dice):
            faces = joined((f"{name(id)}: {die}" for id, die in dice.items()), "; ")
            if state.contest == "fire":
                yield msg("Roll-off for fire. {dice}.", dice=faces)
            else:
                yield msg("Roll-off for movement. {dice}.", dice=faces)
        case ev.Corrected(roll=roll):
            yield msg(
                "Correction: {name} rolled {sum}. The die was recorded as {was}.",
                name=roll.roller.name,
                sum=sum_text(roll),
                was=before.rolls[roll.roller.id].die,
            )
        case ev.RollOffCorrected(unit=unit, dice=dice):
            yield msg(
                "Correction: {name} rolled {die} in the roll-off.", name=name(unit), die=dice[-1]
            )
        case ev.Picked(unit=unit, place=place):
            yield msg("{name} picked place {n} in the tie.", name=name(unit), n=place)
        case ev.PicksSet(picks=picks):
            if void := [name(id) for id in before.picks if id in state.afloat().keys() - picks]:
                yield msg("Picks that no longer hold: {names}.", names=joined(void))


def _of_the_fleet(event: Event, before: State, state: State) -> Iterator[Text]:
    match event:
        case ev.Arrived(squadrons=(squadron,), ships=ships) if ships and before.squadrons:
            names = joined(ship.name for ship in ships)
            yield msg("{squadron} arrived: {ships}.", squadron=squadron.name, ships=names)
        case ev.Arrived(squadrons=(squadron,), ships=()) if before.squadrons:
            yield msg("{squadron} is formed as a new squadron.", squadron=squadron.name)
        case ev.Stationed(ship=ship, squadron=id, formation=formation):
            yield _STATIONS[formation].filled(
                name=state.ships[ship].name, squadron=state.squadrons[id].name
            )
        case ev.Rated(id=id, rating=rating):
            name = (state.ships.get(id) or state.squadrons[id]).name
            yield msg(
                "{name} now has a command rating of {rating}.", name=name, rating=signed(rating)
            )
        case ev.Sunk(ship=ship):
            yield msg("{name} is sunk.", name=state.ships[ship].name)
