"""One seat's log as its phones show it: the latest lines, and the latest secrets."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter, itemgetter

from turncard.core.play.log import PRIVATE_MARK, Line, turn_heading
from turncard.core.play.panel import Section
from turncard.core.text import in_language

LATEST = 40
"""Lines of the log, and of secrets."""


class PhoneLog:
    """It follows the game step by step, so a step costs the same however long the game is."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self._told: list[_Told] = []
        self._secrets: list[Line] = []
        self._turns: dict[str, dict[int, Section]] = {}
        self.add(lines)

    def __len__(self) -> int:
        return len(self._told)

    def add(self, lines: Iterable[Line]) -> None:
        for line in lines:
            self._told.append(_Told(line))
            if _is_secret(line):
                self._secrets.append(line)

    def take_back(self, count: int) -> None:
        for _ in range(count):
            if _is_secret(self._told.pop().line):
                self._secrets.pop()

    def latest(self) -> list[Line]:
        return list(map(attrgetter("line"), self._told[-LATEST:]))

    def secrets(self) -> list[Line]:
        return self._secrets[-LATEST:]

    def texts(self, language: str) -> list[str]:
        return list(map(itemgetter(language), self._told[-LATEST:]))

    def by_turn(self, language: str) -> list[Section]:
        """The latest first, where the eye falls. It is asked while that language is spoken."""
        old, new = self._turns.get(language, {}), {}
        for turn, own in groupby(reversed(self._told[-LATEST:]), attrgetter("line.turn")):
            lines, kept = list(map(itemgetter(language), own)), old.get(turn)
            if not kept or kept.lines != lines:
                kept = Section(str(turn), turn_heading(turn), lines=lines)
            new[turn] = kept
        self._turns[language] = new
        return list(new.values())


def _is_secret(line: Line) -> bool:
    """That a hidden Leader's card came up, or did not, is no news to his owner."""
    return line.private and line.kind not in ("card", "summary")


class _Told(dict[str, str]):
    """A line by language, worded when it is first asked for."""

    def __init__(self, line: Line) -> None:
        self.line = line

    def __missing__(self, language: str) -> str:
        line = self.line
        number, mark = line.number and f"{line.number}.", line.private and PRIVATE_MARK
        parts = (number, in_language(line.text, language), mark)
        self[language] = text = " ".join(map(str, filter(None, parts)))
        return text
