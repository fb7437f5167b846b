"""Edits to the nations, their Leaders and their units."""

from collections.abc import Callable, Collection
from typing import Any

from turncard.cards.setup.armies import ARMIES, Army
from turncard.cards.setup.checks import check_nouns
from turncard.cards.setup.editing.references import tidied, with_new_id
from turncard.cards.setup.pack import MAIN, bundled_pack
from turncard.cards.setup.scenario import CardScenario, LeaderEntry, Nation, UnitEntry
from turncard.core.errors import BadInput
from turncard.core.header import FORMAT
from turncard.core.ids import UNNAMED, is_unnamed, make_id
from turncard.core.tallies import Owner
from turncard.core.text import _, msg

Entry = LeaderEntry | UnitEntry


def new_scenario() -> CardScenario:
    return CardScenario(
        format=FORMAT,
        rules=MAIN,
        title=_("New scenario"),
        nations=(ARMIES["british"].nation(), ARMIES["german"].nation()),
        pack=bundled_pack(MAIN),
    )


def _entries(nation: Nation) -> list[Entry]:
    return [*nation.leaders, *nation.units]


def add_nation(scenario: CardScenario, army: Army | None = None) -> CardScenario:
    nation = army.nation() if army else Nation(id=UNNAMED, name=_("New nation"))
    return scenario.but(
        nations=(*scenario.nations, nation.but(id=make_id(nation.id, scenario.parts())))
    )


def dress_as(scenario: CardScenario, id: str, army: Army) -> CardScenario:
    """Gives a nation an army's name, colours and side. It keeps its forces."""
    look = army.nation().model_dump(include={"name", "colour", "emblem", "side"})
    return with_new_id(
        changed(scenario, id, look), id, make_id(army.id, scenario.parts().keys() - {id})
    )


def add_member(scenario: CardScenario, nation: str, entry: Entry) -> CardScenario:
    return _with_members(scenario, nation, [entry.but(id=make_id(entry.id, scenario.parts()))])


def edit(scenario: CardScenario, id: str, **changes: Any) -> CardScenario:
    """The first name that something is given also gives it its id. Later ones leave the id be."""
    scenario = changed(scenario, id, changes)
    if "name" in changes and is_unnamed(id):
        scenario = with_new_id(scenario, id, make_id(changes["name"], scenario.parts()))
    return tidied(scenario)


def edit_alike(
    scenario: CardScenario, id: str, others: Collection[str], key: str, value: object
) -> CardScenario:
    """Edits one, and makes the same change to those of the `others` that it can apply to."""
    parts = scenario.parts()
    before = dict(parts[id])[key]
    for other in dict.fromkeys([id, *others]):
        own = dict(parts[other])
        is_alike = isinstance(parts[other], Nation) == isinstance(parts[id], Nation)
        if key in ("traits", "tallies"):
            is_alike = type(parts[other]) is type(parts[id])
        if key == "leader" and value:  # Nobody is put under another nation's Leader.
            is_alike = any({other, value} <= {e.id for e in _entries(n)} for n in scenario.nations)
        if is_alike and key in own:
            scenario = changed(scenario, other, {key: _same_change(own[key], before, value)})
    return tidied(scenario)


def _same_change(own: object, before: object, after: object) -> object:
    """Of several traits or tallies, only those that were edited change."""
    if isinstance(own, tuple) and isinstance(before, tuple) and isinstance(after, list | tuple):
        kept = (each for each in own if each in after or each not in before)
        return tuple(dict.fromkeys([*kept, *(each for each in after if each not in before)]))
    if isinstance(own, dict) and isinstance(before, dict) and isinstance(after, dict):
        left = {id: n for id, n in own.items() if id in after or id not in before}
        return left | {id: n for id, n in after.items() if before.get(id) != n}
    return after


def put_under(scenario: CardScenario, units: Collection[str], leader: str) -> CardScenario:
    """A unit of another nation joins the Leader's."""
    members = scenario.muster().members()
    nation = members[leader].nation
    scenario = move(scenario, [id for id in units if members[id].nation != nation], nation)
    for id in units:
        scenario = changed(scenario, id, {"leader": leader})
    return scenario


def remove(scenario: CardScenario, gone: Collection[str]) -> CardScenario:
    if all(nation.id in gone for nation in scenario.nations):
        raise BadInput(msg("A scenario needs at least one nation."))
    return tidied(_without(scenario, gone))


def move(scenario: CardScenario, members: Collection[str], nation: str) -> CardScenario:
    entries = [each for one in scenario.nations for each in _entries(one) if each.id in members]
    return tidied(_with_members(_without(scenario, [each.id for each in entries]), nation, entries))


def set_photo(scenario: CardScenario, id: str, picture: bytes) -> CardScenario:
    scenario, name = scenario.with_picture(picture)
    return edit(scenario, id, photo=name)


def absorb(scenario: CardScenario, roster: CardScenario) -> CardScenario:
    """Adds a roster's forces to the nations of the same names, or as new nations."""
    theirs, ours = roster.tally_book(), scenario.tally_book()
    for nation in roster.nations:
        known = {each.name.casefold(): each.id for each in scenario.nations}
        if (id := known.get(nation.name.casefold())) is None:
            id = make_id(nation.id, scenario.parts())
            scenario = scenario.but(
                nations=(*scenario.nations, nation.but(id=id, leaders=(), units=()))
            )
        new_ids = {}
        for entry in _entries(nation):
            new_ids[entry.id] = make_id(entry.id, scenario.parts())
            if isinstance(entry, UnitEntry) and entry.leader:
                entry = entry.but(leader=new_ids[entry.leader])
            of: Owner = "unit" if isinstance(entry, UnitEntry) else "leader"
            entry = entry.but(tallies=theirs.own_starts(entry.id, of, ours))
            if isinstance(entry, UnitEntry):
                check_nouns(entry.type, entry.traits, scenario.pack)
            if entry.photo and entry.photo in roster.pictures:  # Another may have that name here.
                scenario, name = scenario.with_picture(roster.pictures[entry.photo])
                if frame := roster.frames.get(entry.photo):
                    scenario = scenario.but(frames={name: frame} | scenario.frames)
                entry = entry.but(photo=name)
            scenario = add_member(scenario, id, entry)
    return scenario


def _each_nation(scenario: CardScenario, change: Callable[[Nation], Nation]) -> CardScenario:
    return scenario.but(nations=tuple(map(change, scenario.nations)))


def changed(scenario: CardScenario, id: str, changes: dict[str, Any]) -> CardScenario:
    """Unlike `edit`, it leaves whatever no longer fits for the caller to tidy."""

    def one(each: Any) -> Any:
        return each.but(**changes) if each.id == id else each

    return _each_nation(
        scenario,
        lambda nation: one(nation).but(
            leaders=tuple(map(one, nation.leaders)), units=tuple(map(one, nation.units))
        ),
    )


def _with_members(scenario: CardScenario, id: str, entries: list[Entry]) -> CardScenario:
    leaders = tuple(entry for entry in entries if isinstance(entry, LeaderEntry))
    units = tuple(entry for entry in entries if isinstance(entry, UnitEntry))
    return _each_nation(
        scenario,
        lambda nation: (
            nation.but(leaders=nation.leaders + leaders, units=nation.units + units)
            if nation.id == id
            else nation
        ),
    )


def _without(scenario: CardScenario, gone: Collection[str]) -> CardScenario:
    return _each_nation(
        scenario.but(nations=tuple(each for each in scenario.nations if each.id not in gone)),
        lambda nation: nation.but(
            leaders=tuple(one for one in nation.leaders if one.id not in gone),
            units=tuple(one for one in nation.units if one.id not in gone),
        ),
    )
