"""The parts of a document, in plain text."""

from collections.abc import Sequence
from dataclasses import dataclass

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


Block = Heading | Paragraph | Entry | Table


def prose(text: str) -> list[Block]:
    return [Paragraph(text)] if text else []


def losses(names: Sequence[str]) -> Paragraph:
    return Paragraph(_("Losses: {names}.", names=", ".join(names)) if names else _("No losses."))
