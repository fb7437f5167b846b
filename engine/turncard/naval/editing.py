"""The builder's edits to the fleets. Each returns a new scenario, still to be checked."""

from collections.abc import Callable, Collection
from typing import Any

from turncard.core.errors import BadInput
from turncard.core.header import FORMAT, NAVAL
from turncard.core.ids import UNNAMED, is_unnamed, make_id
from turncard.core.text import _, msg
from turncard.naval.scenario import Formation, NavalScenario, ShipEntry, Side, SquadronEntry

Part = Side | SquadronEntry | ShipEntry


def new_scenario() -> NavalScenario:
    sides = (
        Side(id="red", name=_("Red"), colour="#a3302f", emblem="star", squadrons=()),
        Side(id="blue", name=_("Blue"), colour="#2b5ba8", emblem="anchor", squadrons=()),
    )
    return NavalScenario(
        format=FORMAT, rules=NAVAL, title=_("New scenario"), mode="battle", sides=sides
    )


def parts(scenario: NavalScenario) -> dict[str, Part]:
    found: dict[str, Part] = {}
    for side in scenario.sides:
        found[side.id] = side
        for squadron in side.squadrons:
            found |= {squadron.id: squadron} | {ship.id: ship for ship in squadron.ships}
    return found


def add_side(scenario: NavalScenario) -> NavalScenario:
    side = Side(id=make_id(UNNAMED, scenario.ids()), name=_("New side"), squadrons=())
    return scenario.but(sides=(*scenario.sides, side))


def add_squadron(scenario: NavalScenario, side: str) -> NavalScenario:
    """It is empty, and does not roll until it has a ship."""
    id = make_id(UNNAMED, scenario.ids())
    return _adopt(scenario, side, [SquadronEntry(id=id, name=_("New squadron"), ships=())])


def add_ship(scenario: NavalScenario, parent: str, class_: str = "") -> NavalScenario:
    """To a squadron; or to a side, in a new squadron."""
    if isinstance(parts(scenario)[parent], Side):
        squadron = make_id(UNNAMED, scenario.ids())
        return add_ship(add_squadron(scenario, parent), squadron, class_)
    ship = ShipEntry(id=make_id(UNNAMED, scenario.ids()), name=_("New ship")).but(class_=class_)
    return _adopt(scenario, parent, [ship])


def edit(scenario: NavalScenario, id: str, **changes: Any) -> NavalScenario:
    """The first name that something is given also gives it its id. Later ones leave the id be."""
    new_id = (
        make_id(changes["name"], scenario.ids()) if "name" in changes and is_unnamed(id) else id
    )
    edited = _rebuilt(
        scenario, lambda part: part.but(id=new_id, **changes) if part.id == id else part
    )
    if new_id != id:
        told = (e.but(tell=tuple(new_id if t == id else t for t in e.tell)) for e in edited.events)
        edited = edited.but(events=tuple(told))
    if (
        "reserve" in changes
        and (old := dict(parts(scenario)[id])["reserve"]) not in edited.reserves()
    ):
        # It was the last of its set, so the set's event follows it.
        events = (
            e.but(reserves=changes["reserve"]) if old and e.reserves == old else e
            for e in edited.events
        )
        return edited.but(events=tuple(events))
    return edited


def edit_alike(
    scenario: NavalScenario, ids: Collection[str], key: str, value: object
) -> NavalScenario:
    """Of those that have such a key. A squadron's rating cannot be left to another."""
    for id, part in parts(scenario).items():
        takes_it = key in type(part).model_fields and (
            value is not None or key != "rating" or isinstance(part, ShipEntry)
        )
        if id in ids and takes_it:
            scenario = edit(scenario, id, **{key: value})
    return scenario


def remove(scenario: NavalScenario, gone: Collection[str]) -> NavalScenario:
    if all(side.id in gone for side in scenario.sides):
        raise BadInput(msg("A scenario needs at least one side."))
    return tidied(_without(scenario, gone))


def _without(scenario: NavalScenario, gone: Collection[str]) -> NavalScenario:
    return _rebuilt(scenario, lambda part: None if part.id in gone else part)


def move(
    scenario: NavalScenario, ids: Collection[str], target: str, state: Formation = "formed"
) -> NavalScenario:
    """Ships to a squadron, or squadrons to a side. A ship on a side sails as a squadron of one."""
    known = parts(scenario)
    moved = [known[id] for id in ids]
    to_side = isinstance(known[target], Side)
    if any(
        isinstance(part, Side) or (isinstance(part, SquadronEntry) and not to_side)
        for part in moved
    ):
        raise BadInput(msg("A ship goes into a squadron, and a squadron onto a side."))
    carried = {ship.id for part in moved if isinstance(part, SquadronEntry) for ship in part.ships}
    taken, adopted = set(known), list[Part]()
    for part in moved:
        if isinstance(part, ShipEntry) and to_side and part.id not in carried:
            taken.add(id := make_id(part.name, taken))
            adopted.append(SquadronEntry(id=id, name=part.name, ships=(part.but(state="formed"),)))
        elif part.id not in carried:
            adopted.append(part.but(state=state) if isinstance(part, ShipEntry) else part)
    return _adopt(_without(scenario, ids), target, adopted)


def absorb(scenario: NavalScenario, roster: NavalScenario) -> NavalScenario:
    """Adds a roster's squadrons to the sides of the same names, or as new sides."""
    taken, theirs, ours = set(scenario.ids()), roster.tally_book(), scenario.tally_book()

    def with_free_id(part: Any) -> Any:
        if isinstance(part, ShipEntry):
            part = part.but(tallies=theirs.own_starts(part.id, "ship", ours))
        taken.add(id := make_id(part.id, taken))
        return part.but(id=id)

    for side in _rebuilt(roster, with_free_id).sides:
        if id := {each.name.casefold(): each.id for each in scenario.sides}.get(
            side.name.casefold()
        ):
            scenario = _adopt(scenario, id, list(side.squadrons))
        else:
            scenario = scenario.but(sides=(*scenario.sides, side))
    return scenario


def _adopt(scenario: NavalScenario, parent: str, children: list[Part]) -> NavalScenario:
    def adopting(part: Any) -> Any:
        if part.id != parent:
            return part
        key = "squadrons" if isinstance(part, Side) else "ships"
        return part.but(**{key: (*getattr(part, key), *children)})

    return _rebuilt(scenario, adopting)


def _rebuilt(scenario: NavalScenario, change: Callable[[Any], Any]) -> NavalScenario:
    """Passes every part through `change`, from the ships up. None drops the part."""

    def changed(items: Any) -> tuple[Any, ...]:
        return tuple(filter(None, map(change, items)))

    return scenario.but(
        sides=changed(
            side.but(
                squadrons=changed(each.but(ships=changed(each.ships)) for each in side.squadrons)
            )
            for side in scenario.sides
        )
    )


def tidied(scenario: NavalScenario) -> NavalScenario:
    """Drops whatever refers to a tally, a ship or reserves that are gone."""
    owners = {tally.id: tally.of for tally in scenario.tallies}

    def fitted(part: Part) -> Part:
        if isinstance(part, SquadronEntry):
            return part
        of = "side" if isinstance(part, Side) else "ship"
        return part.but(tallies={id: n for id, n in part.tallies.items() if owners.get(id) == of})

    ids, reserves = scenario.ids(), scenario.reserves()
    events = (
        e.but(
            owner=e.owner if e.owner in ids else None,
            reserves=e.reserves if e.reserves in reserves else None,
            tell=tuple(filter(scenario.teams().__contains__, e.tell)),
        )
        for e in scenario.events
        if e.when != "tally" or e.tally in owners
    )
    return _rebuilt(scenario, fitted).but(events=tuple(events)).without_spare_pictures()
