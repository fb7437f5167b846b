"""Changes to the fleets. They count from the next roll, but a sunk ship is skipped at once."""

from turncard.core import limits
from turncard.core.errors import Refused
from turncard.core.ids import make_id
from turncard.core.play.commands import Remove
from turncard.core.play.decision import look_up
from turncard.core.text import msg
from turncard.naval import commands as do
from turncard.naval import events as ev
from turncard.naval import order
from turncard.naval.rules.decision import NavalDecision
from turncard.naval.state import Ship, Squadron


def set_sail(game: NavalDecision) -> None:
    entries = [(side.id, each) for side in game.scenario.sides for each in side.squadrons]
    game.emit(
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


def sink(game: NavalDecision, command: Remove) -> None:
    before = game.state
    game.emit(ev.Sunk(ship=game.ship(command.id).id))
    # The places in a tie close up, so that those left keep their order.
    picks: dict[str, int] = {}
    afloat = game.state.afloat()
    for units in order.blocks(before).values():
        if all(id in afloat for id in units):
            picks |= {id: before.picks[id] for id in units if id in before.picks}
            continue
        place = order.places(order.winners(units, before) or [], before.picks)
        left = sorted((id for id in place if id in afloat), key=place.__getitem__)
        picks |= {id: at for at, id in enumerate(left, 1) if before.picks.get(id) == place[id]}
    if picks != before.picks:
        game.emit(ev.PicksSet(picks=picks))


def _squadron(game: NavalDecision, id: str) -> Squadron:
    look_up(game.state.fleets(), id, msg("There is no squadron “{id}”.", id=id))
    return game.state.squadrons[id]


def station(game: NavalDecision, command: do.Station) -> None:
    ship = game.ship(command.ship)
    squadron = _squadron(game, command.squadron or ship.squadron)
    if squadron.side != game.state.squadrons[ship.squadron].side:
        raise Refused(msg("{name} is on another side.", name=squadron.name))
    game.emit(ev.Stationed(ship=ship.id, squadron=squadron.id, formation=command.state))


def split(game: NavalDecision, command: do.SplitSquadron) -> None:
    ships = [game.ship(id) for id in dict.fromkeys(command.ships)]
    parent = game.state.squadrons[ships[0].squadron]
    if any(ship.squadron != parent.id for ship in ships):
        raise Refused(msg("The ships must all be of one squadron."))
    if len(ships) == len(game.state.fleets()[parent.id]):
        raise Refused(msg("At least one ship must stay with {name}.", name=parent.name))
    rating = parent.rating if command.rating is None else command.rating
    squadron = parent.but(id=make_id(command.name, _taken(game)), name=command.name, rating=rating)
    game.emit(ev.Arrived(squadrons=(squadron,)))
    for ship in ships:
        game.emit(ev.Stationed(ship=ship.id, squadron=squadron.id, formation="formed"))
    if command.rating is not None:
        _rate_lone_ship(game, squadron.id, rating)


def _rate_lone_ship(game: NavalDecision, squadron: str, rating: int) -> None:
    """A squadron of one rolls on its ship's own rating, so that is the one that must change."""
    ships = game.state.fleets().get(squadron, [])
    if len(ships) == 1 and ships[0].rating not in (None, rating):
        game.emit(ev.Rated(id=ships[0].id, rating=rating))


def rate(game: NavalDecision, command: do.Rate) -> None:
    rated = (
        _squadron(game, command.id) if command.id in game.state.squadrons else game.ship(command.id)
    )
    game.emit(ev.Rated(id=rated.id, rating=command.rating))
    _rate_lone_ship(game, rated.id, command.rating)


def arrive(game: NavalDecision, command: do.Arrive) -> None:
    sides = {side.id: side for side in game.scenario.sides}
    side = look_up(sides, command.side, msg("There is no side “{id}”.", id=command.side))
    if len(game.state.ships) + len(command.ships) > limits.FORCES:
        raise Refused(msg("A game can hold {n} ships at most.", n=limits.FORCES))
    taken = _taken(game)

    def new_id(name: str) -> str:
        taken.add(id := make_id(name, taken))
        return id

    squadron = Squadron(
        id=new_id(command.name), name=command.name, side=side.id, rating=command.rating
    )
    ships = tuple(Ship(id=new_id(name), name=name, squadron=squadron.id) for name in command.ships)
    game.emit(ev.Arrived(squadrons=(squadron,), ships=ships))


def _taken(game: NavalDecision) -> set[str]:
    return {*game.scenario.ids(), *game.state.squadrons, *game.state.ships}
