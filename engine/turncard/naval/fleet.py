"""Changes to the fleets. They count from the next roll, but a sunk ship is skipped at once."""

from turncard import limits
from turncard.commands import Remove
from turncard.errors import Refused
from turncard.ids import make_id
from turncard.naval import commands as do
from turncard.naval import events as ev
from turncard.naval import order
from turncard.naval.state import Ship, Squadron
from turncard.naval.timekeeper import Timekeeper
from turncard.system import look_up
from turncard.text import msg


def set_sail(keeper: Timekeeper) -> None:
    entries = [(side.id, each) for side in keeper.scenario.sides for each in side.squadrons]
    keeper.emit(
        ev.Arrived(
            squadrons=tuple(
                Squadron(id=each.id, name=each.name, side=side, rating=each.rating)
                for side, each in entries
            ),
            ships=tuple(
                Ship(
                    id=ship.id,
                    name=ship.name,
                    squadron=each.id,
                    rating=ship.rating,
                    formation=ship.state,
                )
                for _side, each in entries
                for ship in each.ships
            ),
        )
    )


def sink(keeper: Timekeeper, command: Remove) -> None:
    before = keeper.state
    keeper.emit(ev.Sunk(ship=keeper.ship(command.id).id))
    # The places in a tie close up, so that those left keep their order.
    picks: dict[str, int] = {}
    afloat = keeper.state.afloat()
    for units in order.blocks(before).values():
        if all(id in afloat for id in units):
            picks |= {id: before.picks[id] for id in units if id in before.picks}
            continue
        place = order.places(order.winners(units, before) or [], before.picks)
        left = sorted((id for id in place if id in afloat), key=place.__getitem__)
        picks |= {id: at for at, id in enumerate(left, 1) if before.picks.get(id) == place[id]}
    if picks != before.picks:
        keeper.emit(ev.PicksSet(picks=picks))


def _squadron(keeper: Timekeeper, id: str) -> Squadron:
    look_up(keeper.state.fleets(), id, msg("There is no squadron “{id}”.", id=id))
    return keeper.state.squadrons[id]


def station(keeper: Timekeeper, command: do.Station) -> None:
    ship = keeper.ship(command.ship)
    squadron = _squadron(keeper, command.squadron or ship.squadron)
    if squadron.side != keeper.state.squadrons[ship.squadron].side:
        raise Refused(msg("{name} is on another side.", name=squadron.name))
    keeper.emit(ev.Stationed(ship=ship.id, squadron=squadron.id, formation=command.state))


def split(keeper: Timekeeper, command: do.SplitSquadron) -> None:
    ships = [keeper.ship(id) for id in dict.fromkeys(command.ships)]
    parent = keeper.state.squadrons[ships[0].squadron]
    if any(ship.squadron != parent.id for ship in ships):
        raise Refused(msg("The ships must all be of one squadron."))
    if len(ships) == len(keeper.state.fleets()[parent.id]):
        raise Refused(msg("At least one ship must stay with {name}.", name=parent.name))
    rating = parent.rating if command.rating is None else command.rating
    squadron = parent.but(
        id=make_id(command.name, _taken(keeper)), name=command.name, rating=rating
    )
    keeper.emit(ev.Arrived(squadrons=(squadron,)))
    for ship in ships:
        keeper.emit(ev.Stationed(ship=ship.id, squadron=squadron.id, formation="formed"))
    if command.rating is not None:
        _rate_lone_ship(keeper, squadron.id, rating)


def _rate_lone_ship(keeper: Timekeeper, squadron: str, rating: int) -> None:
    """A squadron of one rolls on its ship's own rating, so that is the one that must change."""
    ships = keeper.state.fleets().get(squadron, [])
    if len(ships) == 1 and ships[0].rating not in (None, rating):
        keeper.emit(ev.Rated(id=ships[0].id, rating=rating))


def rate(keeper: Timekeeper, command: do.Rate) -> None:
    rated = (
        _squadron(keeper, command.id)
        if command.id in keeper.state.squadrons
        else keeper.ship(command.id)
    )
    keeper.emit(ev.Rated(id=rated.id, rating=command.rating))
    _rate_lone_ship(keeper, rated.id, command.rating)


def arrive(keeper: Timekeeper, command: do.Arrive) -> None:
    sides = {side.id: side for side in keeper.scenario.sides}
    side = look_up(sides, command.side, msg("There is no side “{id}”.", id=command.side))
    if len(keeper.state.ships) + len(command.ships) > limits.FORCES:
        raise Refused(msg("A game can hold {n} ships at most.", n=limits.FORCES))
    taken = _taken(keeper)

    def new_id(name: str) -> str:
        taken.add(id := make_id(name, taken))
        return id

    squadron = Squadron(
        id=new_id(command.name), name=command.name, side=side.id, rating=command.rating
    )
    ships = tuple(Ship(id=new_id(name), name=name, squadron=squadron.id) for name in command.ships)
    keeper.emit(ev.Arrived(squadrons=(squadron,), ships=ships))


def _taken(keeper: Timekeeper) -> set[str]:
    return {*keeper.scenario.ids(), *keeper.state.squadrons, *keeper.state.ships}
