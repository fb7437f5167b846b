"""The columns of the forces list, which follow from what the pack and the scenario declare."""

from dataclasses import dataclass
from typing import Literal

from turncard.cards.forces import OWN_MARKS
from turncard.cards.setup.verbs import SHOCK
from turncard.cards.view.models import CardView
from turncard.core.tallies import OF_A_MEMBER
from turncard.core.text import Text, msg

ORDER = "order"


@dataclass(frozen=True, slots=True)
class Column:
    kind: Literal["name", "mark", "order", "shock", "tally"]
    id: str
    heading: Text
    icon: str | None = None


def columns_of(view: CardView) -> list[Column]:
    """A pack's orders share one column, since nobody has two."""
    glossary = view.glossary
    has_orders = any(label.order for label in glossary.marks.values())
    offered = {mark for member in view.members().values() for mark in member.may_mark}
    columns = [Column("name", "name", "")]
    columns += [Column("order", ORDER, msg("Order"))] if has_orders else []
    columns += [
        Column("mark", id, label.name, label.icon)
        for id, label in glossary.marks.items()
        if not (label.order or (has_orders and id == "activated"))
        and (id in OWN_MARKS or id in offered)
    ]
    columns += [Column("shock", SHOCK, glossary.shock)] if SHOCK in glossary.features else []
    tallies = {count.tally: count.name for count in view.counts if count.of in OF_A_MEMBER}
    return columns + [Column("tally", id, name) for id, name in tallies.items()]
