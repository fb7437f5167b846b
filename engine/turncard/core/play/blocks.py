"""The parts of a document, in plain text."""

from collections.abc import Sequence
from dataclasses import dataclass

from turncard.core.tallies import TallyCount
from turncard.core.text import _


@dataclass(frozen=True, slots=True)
class Heading:
    text: str


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str


@dataclass(frozen=True, slots=True)
class Entry:
    """A line of the log."""

    turn: int
    number: int | None
    kind: str
    text: str
    private: bool


@dataclass(frozen=True, slots=True)
class Table:
    headers: Sequence[str]
    widths: Sequence[int]
    """Relative to each other."""
    rows: Sequence[Sequence[str]]
    grid: bool = False
    """Whether its cells are boxes to write in."""
    small: bool = False
    """Whether it has so many columns that it needs smaller type."""


Block = Heading | Paragraph | Entry | Table


def prose(text: str) -> list[Block]:
    return [Paragraph(text)] if text else []


def tally_table(counts: Sequence[TallyCount]) -> list[Block]:
    rows = [(str(each.name), str(each.owner_name), str(each.value)) for each in counts]
    table = Table((_("Tally"), _("Whose"), _("Number")), (4, 4, 3), rows)
    return [Heading(_("Tallies")), table] if rows else []


def losses(names: Sequence[str]) -> Paragraph:
    return Paragraph(_("Losses: {names}.", names=", ".join(names)) if names else _("No losses."))


def events_table(rows: Sequence[Sequence[str]]) -> list[Block]:
    table = Table((_("Event"), _("When"), _("What happens")), (3, 3, 5), rows)
    return [Heading(_("Events")), table] if rows else []
