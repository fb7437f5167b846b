"""The few words that stand beside a Leader's or a unit's name."""

from turncard.cards.view.models import CardView, LeaderView, UnitView
from turncard.core.text import _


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
