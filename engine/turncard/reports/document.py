"""A document as plain blocks of plain text, from which every form is written."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from turncard.core.dates import long_date
from turncard.core.model import TABLE, UMPIRE
from turncard.core.text import _
from turncard.session import Session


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


Block = Heading | Paragraph | Entry | Table


@dataclass(frozen=True, slots=True)
class Document:
    title: str
    name: str
    """Which document it is, such as "Turn log"."""
    date: str
    copy: str
    """Whose copy it is."""
    blocks: Sequence[Block]

    @property
    def subtitle(self) -> str:
        return " · ".join(filter(None, (self.name, self.date, self.copy)))


def document(session: Session, viewer: str, name: str, blocks: Sequence[Block]) -> Document:
    scenario = session.scenario
    date = str(long_date(scenario.date)) if scenario.date else ""
    return Document(scenario.title, name, date, whose_copy(session, viewer), blocks)


def whose_copy(session: Session, viewer: str) -> str:
    if viewer == UMPIRE:
        return _("The umpire's copy")
    if viewer == TABLE:
        return _("The table's copy")
    return _("Private copy: {nation}", nation=session.system.players[viewer])


def house_rules(session: Session, values: Mapping[str, str | int]) -> list[Block]:
    rules = [
        Paragraph(f"{option.sentence(values[option.id])}.")
        for option in session.system.options
        if option.id in values
    ]
    return (
        [Heading(_("House rules (our assumptions, not the rulebook's)")), *rules] if rules else []
    )
