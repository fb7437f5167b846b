"""The words over the track: who is now, who is next, and what a key would do."""

from turncard.core.text import _
from turncard.naval.scenario import FORMATIONS
from turncard.naval.view.models import PHASES, NavalView


def names(view: NavalView, ids: tuple[str, ...]) -> str:
    return ", ".join(view.counters[id].name for id in ids)


def now(view: NavalView) -> str:
    if len(view.now) > 1:
        return _("Tie: {names}", names=names(view, view.now))
    return _("Now: {name}", name=names(view, view.now)) if view.now else _("Roll for initiative")


def following(view: NavalView) -> str:
    if len(view.next) > 1:
        return _("Next: a tie of {names}", names=names(view, view.next))
    if view.next:
        return _("Next: {name}", name=names(view, view.next))
    if view.phase in (None, "fire"):
        return _("Next: the roll for turn {n}", n=view.turn + 1) if view.now else ""
    return _("Next: {name}", name=PHASES[view.phases[view.phases.index(view.phase) + 1]])


def phases(view: NavalView) -> str:
    return "   →   ".join(
        f"[ {PHASES[each]} ]" if each == view.phase else str(PHASES[each]) for each in view.phases
    )


def chooser(view: NavalView) -> str | None:
    """Whose pick a digit makes: in the first tie that allows one, the best that has not picked.

    While roll-offs are open, digits are their dice, unless that tie is the one that is up.
    """
    can = [id for group in view.order for id in group if len(view.counters[id].may_pick) > 1]
    tie = [id for id in can if view.scores[id] == view.scores[can[0]]]
    if not tie or (view.rolling_off and view.scores[view.now[0]] != view.scores[tie[0]]):
        return None
    return min(tie, key=lambda id: (view.counters[id].picked, view.counters[id].rank))


def hint(view: NavalView, typing: bool) -> str:
    if len(view.now) > 1:
        return _("Space rolls it off. Or type the players' dice.")
    if not view.now:
        return _("Space rolls for everyone. Or type the players' dice.")
    if not (id := chooser(view)):
        return ""
    counter = view.counters[id]
    gaps = {"name": counter.name, "keys": ", ".join(map(str, counter.may_pick))}
    if typing:
        return _("Type the dice. To let {name} choose a place first, press Esc.", **gaps)
    if counter.picked:
        return _("{name} has chosen, and may still change: press {keys}.", **gaps)
    return _("{name} may choose a place in the tie: press {keys}, or drag its counter.", **gaps)


def stragglers(view: NavalView) -> str:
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
