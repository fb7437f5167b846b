"""Tables of forces and fleets, made from a viewer's view."""

from collections.abc import Iterator

from turncard.cards.forces import UNIT_TRAITS, UNIT_TYPES
from turncard.cards.view.models import CardView, LeaderView, UnitView
from turncard.core.text import _, roman, signed
from turncard.naval.scenario import FORMATIONS
from turncard.naval.view.models import NavalView
from turncard.reports.document import Block, Heading, Table


def forces(view: CardView | NavalView) -> Iterator[Block]:
    if isinstance(view, NavalView):
        yield from _fleets(view)
        return
    for id, nation in view.nations.items():
        members: list[LeaderView | UnitView] = [*view.leaders.values(), *view.units.values()]
        rows = [(one.name, _kind(one), _condition(one)) for one in members if one.nation == id]
        rows += [(one.name, "", _("lost")) for one in view.lost.values() if one.nation == id]
        if rows:
            yield Heading(nation.name)
            yield Table((_("Name"), _("Type"), _("Notes")), (4, 4, 3), rows)


def _kind(member: LeaderView | UnitView) -> str:
    if isinstance(member, LeaderView):
        return _("Leader, Status {status}", status=roman(member.status))
    traits = (str(UNIT_TRAITS[trait]).lower() for trait in member.traits)
    return ", ".join([str(UNIT_TYPES[member.type]), *traits])


def _condition(member: LeaderView | UnitView) -> str:
    notes = {_("hidden"): member.hidden, _("in reserve"): member.reserve}
    if isinstance(member, LeaderView):
        notes |= {member.player: bool(member.player), _("has acted"): member.acted}
    else:
        notes |= {
            _("Shock {n}", n=member.shock): member.shock > 0,
            _("has acted"): member.activated,
            _("has fired"): member.fired,
            _("charging"): member.charging,
            _("short range only"): bool(member.short_range),
        }
    return ", ".join(note for note, applies in notes.items() if applies)


def _fleets(view: NavalView) -> Iterator[Block]:
    for id, side in view.sides.items():
        rows = [
            (
                f"{squadron.name} ({signed(squadron.rating)})",
                ship.name if ship.rating is None else f"{ship.name} ({signed(ship.rating)})",
                str(FORMATIONS[ship.state]) if view.mode == "battle" else "",
            )
            for squadron in view.squadrons.values()
            if squadron.side == id
            for ship in squadron.ships.values()
        ]
        rows += [("", name, _("sunk")) for name in view.sunk[id]]
        yield Heading(side.name)
        yield Table((_("Squadron (rating)"), _("Ship"), _("Notes")), (4, 4, 3), rows)
