"""The forces as the players hold them: by player, and then by command."""

from dataclasses import dataclass

from turncard.cards.view.models import CardView, LeaderView, UnitView
from turncard.core.text import _


@dataclass(frozen=True, slots=True)
class Holding:
    """What one player has of one nation. Those who have no player are one holding too."""

    nation: str
    player: str
    title: str
    members: tuple[str, ...]
    """Each Leader before his units, and then those who have none here."""
    to_act: tuple[str, ...]


def holdings(view: CardView) -> list[Holding]:
    members = view.members()
    waiting = {id for id, one in view.leaders.items() if not (one.acted or one.reserve)}
    waiting |= {id for id, one in view.units.items() if not (one.activated or one.reserve)}
    found = []
    nations: dict[str, dict[str, list[str]]] = {nation: {} for nation in view.nations}
    for id in view.roll:
        nations[members[id].nation].setdefault(members[id].player, []).append(id)
    for nation, livery in view.nations.items():
        for player, ids in (nations[nation] or {"": []}).items():
            place = {id: at for at, id in enumerate(ids)}
            heads = {id: place.get(members[id].command or "", len(ids)) for id in ids}
            ids.sort(key=heads.__getitem__)
            title = " · ".join(filter(None, (player, livery.name)))
            to_act = tuple(filter(waiting.__contains__, ids))
            found.append(Holding(nation, player, title, tuple(ids), to_act))
    return found


def numbers(view: CardView, id: str) -> list[str]:
    """A Leader's or unit's Shock and tallies, and whether it is short of ammunition."""
    unit = view.units.get(id)
    shock = [f"{view.glossary.shock} {unit.shock}"] if unit and unit.shock else []
    short = [f"† {_('short range only')}"] if unit and unit.short_range else []
    return [*shock, *(str(count.text) for count in view.counts_of(id)), *short]


def state_of(view: CardView, member: LeaderView | UnitView) -> list[str]:
    labels = view.glossary.marks
    marks = [str(labels[mark].name) for mark in member.marks if mark in labels]
    acted = isinstance(member, UnitView) and member.activated and not view.order_of(member)
    return [*([_("has acted")] if acted else []), *([_("hidden")] if member.hidden else []), *marks]
