"""The words over the track: who is now, who is next, and what a key would do."""

from turncard.core.play.captions import Captions, Pickable
from turncard.core.text import _
from turncard.naval.commands import Pick
from turncard.naval.scenario import FORMATIONS
from turncard.naval.view.models import PHASES, NavalView


def captions(view: NavalView) -> Captions:
    prompt, picks = _picking(view)
    news = tuple(filter(None, [*(event.news for event in view.events), _stragglers(view)]))
    return Captions(_now(view), _following(view), (_phases(view),), news, prompt, picks)


def _names(view: NavalView, ids: tuple[str, ...]) -> str:
    return ", ".join(view.counters[id].name for id in ids)


def _now(view: NavalView) -> str:
    if len(view.now) > 1:
        return _("Tie: {names}", names=_names(view, view.now))
    return _("Now: {name}", name=_names(view, view.now)) if view.now else _("Roll for initiative")


def _following(view: NavalView) -> str:
    if len(view.next) > 1:
        return _("Next: a tie of {names}", names=_names(view, view.next))
    if view.next:
        return _("Next: {name}", name=_names(view, view.next))
    if view.phase in (None, "fire"):
        return _("Next: the roll for turn {n}", n=view.turn + 1) if view.now else ""
    return _("Next: {name}", name=PHASES[view.phases[view.phases.index(view.phase) + 1]])


def _phases(view: NavalView) -> str:
    return "   →   ".join(
        f"[ {PHASES[each]} ]" if each == view.phase else str(PHASES[each]) for each in view.phases
    )


def _chooser(view: NavalView) -> str | None:
    """Whose pick a digit makes: in the first tie that allows one, the best that has not picked.

    While roll-offs are open, digits are their dice, unless that tie is the one that is up.
    """
    can = [id for group in view.order for id in group if len(view.counters[id].may_pick) > 1]
    tie = [id for id in can if view.scores[id] == view.scores[can[0]]]
    if not tie or (view.rolling_off and view.scores[view.now[0]] != view.scores[tie[0]]):
        return None
    return min(tie, key=lambda id: (view.counters[id].picked, view.counters[id].rank))


def _picking(view: NavalView) -> tuple[str, tuple[Pickable, ...]]:
    id = _chooser(view)
    places = view.counters[id].may_pick if id else ()
    picks = tuple(Pickable(str(n), Pick(unit=id, place=n)) for n in places if id)
    if len(view.now) > 1:
        return _("Space rolls it off. Or type the players' dice."), picks
    if not view.now:
        return _("Space rolls for everyone. Or type the players' dice."), picks
    if not id:
        return "", ()
    gaps = {"name": view.counters[id].name, "keys": ", ".join(map(str, places))}
    if view.counters[id].picked:
        return _("{name} has chosen, and may still change: press {keys}.", **gaps), picks
    return _(
        "{name} may choose a place in the tie: press {keys}, or drag its counter.", **gaps
    ), picks


def _stragglers(view: NavalView) -> str:
    """Who will be out of formation or joining at the next roll."""
    ships = [
        f"{ship.name} ({FORMATIONS[ship.state]})"
        for squadron in view.squadrons.values()
        for ship in squadron.ships.values()
        if ship.state != "formed"
    ]
    return (
        _("At the next roll: {ships}.", ships=", ".join(ships))
        if ships and view.mode == "battle"
        else ""
    )
