"""The words that stand beside a view, and the names that may be picked there."""

from dataclasses import dataclass

from turncard.core.play.commands import Command


@dataclass(frozen=True, slots=True)
class Pickable:
    """A button: what it says, and the command that it sends."""

    label: str
    command: Command


@dataclass(frozen=True, slots=True)
class Captions:
    headline: str
    """Whose go it is."""
    subline: str
    """What he has to spend, or who is next."""
    details: tuple[str, ...]
    news: tuple[str, ...]
    """What is waiting, or has happened lately."""
    prompt: str
    picks: tuple[Pickable, ...]
    usual: Pickable | None = None
    """The one of those that the Draw key gives, while they are asked."""
