"""The Leaders and units in a viewer's view, with their tallies and who holds them."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import TypedDict

from turncard.cards.forces import CHARGING, OWN_MARKS, Leader, Unit
from turncard.cards.setup.situation import EVERY_UNIT, Situation
from turncard.cards.state import State
from turncard.cards.view.models import Holding, LeaderView, MemberView, UnitView
from turncard.cards.view.visibility import Sight
from turncard.core.tallies import by_member


class Members:
    """Most draws change nothing here but which Leaders have acted, so it outlasts them."""

    def __init__(self, state: State, sight: Sight) -> None:
        seen = {id: one for id, one in sight.members().items() if not _is_merged(one)}
        views = {id: _view(one, sight) for id, one in seen.items()}
        self._waiting = {id: one for id, one in views.items() if type(one) is LeaderView}
        self._acted = {id: one.but(acted=True) for id, one in self._waiting.items()}
        self.units = {id: one for id, one in views.items() if type(one) is UnitView}
        self.lost = {id: one for id, one in views.items() if seen[id].lost}
        self.roll = tuple(seen)
        self.holdings = tuple(_holdings(views, sight))
        self.counts = sight.book.counts(state.tallies, sight.tally_owners)
        self.members_counts = by_member(self.counts)

    @staticmethod
    def of(state: State, sight: Sight) -> "Members":
        forces = state.forces  # Dicts are equal in any order, so the order is a source too.
        sources = (forces, [*forces.leaders, *forces.units], state.tallies)
        return sight.kept("members", sources, lambda: Members(state, sight))

    def leaders(self, acted: tuple[str, ...]) -> dict[str, LeaderView]:
        return self._waiting | {id: self._acted[id] for id in acted if id in self._acted}


def _is_merged(member: Leader | Unit) -> bool:
    return type(member) is Unit and member.merged


def _view(member: Leader | Unit, sight: Sight) -> MemberView:
    sources = (member, sight.leader_of(member))
    return sight.kept(("member", member.id), sources, partial(_new_view, member, sight))


def _new_view(member: Leader | Unit, sight: Sight) -> MemberView:
    common = _common(member, sight)
    if member.lost:
        return MemberView(**common)
    if isinstance(member, Leader):
        return LeaderView(**common, status=member.status, acted=False)
    return UnitView(
        **common,
        leader=common["command"],
        type=member.type,
        traits=member.traits,
        shock=member.shock,
        activated=member.activated,
        fired=member.fired,
        charging=CHARGING in member.marks,
        short_range=member.short_range if sight.knows_secrets_of(member.nation) else None,
    )


class _Common(TypedDict):
    name: str
    nation: str
    hidden: bool
    reserve: bool
    player: str
    command: str | None
    marks: tuple[str, ...]
    may_mark: tuple[str, ...]


def _common(member: Leader | Unit, sight: Sight) -> _Common:
    leader = sight.leader_of(member)
    return {
        "name": member.name,
        "nation": member.nation,
        "hidden": member.hidden,
        "reserve": member.reserve is not None,
        "player": sight.player_of(member),
        "command": leader.id if leader else member.id if type(member) is Leader else None,
        "marks": member.marks,
        "may_mark": tuple(mark for mark in sight.glossary.marks if _offered(mark, member, sight)),
    }


def _offered(mark: str, member: Leader | Unit, sight: Sight) -> bool:
    if mark in OWN_MARKS:
        return member.present and (type(member) is Unit or mark == "hidden")
    selector = sight.scenario.pack.all_marks[mark].units or EVERY_UNIT
    right_sort = selector.who in ("all", "units" if type(member) is Unit else "leaders")
    fits = right_sort and Situation(sight.scenario, sight.forces).fits(selector, member)
    return fits or mark in member.marks


def _holdings(members: Mapping[str, MemberView], sight: Sight) -> Iterator[Holding]:
    nations: dict[str, dict[str, list[str]]] = {nation: {} for nation in sight.liveries}
    for id, member in members.items():
        nations[member.nation].setdefault(member.player, []).append(id)
    for nation, livery in sight.liveries.items():
        for player, ids in (nations[nation] or {"": []}).items():
            place = {id: at for at, id in enumerate(ids)}
            heads = {id: place.get(members[id].command or "", len(ids)) for id in ids}
            title = " · ".join(filter(None, (player, livery.name)))
            yield Holding(nation, player, title, tuple(sorted(ids, key=heads.__getitem__)))
