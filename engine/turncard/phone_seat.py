"""A seat that is held at a distance: what its phones are sent, and what they may send back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Generic

from pydantic import TypeAdapter
from pydantic_core import to_json

from turncard.core.errors import Refused
from turncard.core.model import TABLE, UMPIRE
from turncard.core.play.commands import Command, CommandData, Redo, Undo
from turncard.core.play.events import S, SentBy
from turncard.core.play.log import PRIVATE_MARK, Line, turn_heading
from turncard.core.play.panel import Control, Panel, Section, Tab
from turncard.core.play.remote import Remote, Rights
from turncard.core.play.views import V
from turncard.core.text import LANGUAGES, _, msg, speaking
from turncard.seat import Seat
from turncard.session import Change, Session

LATEST = 40
"""Lines of the log, and of secrets."""

_PANEL = TypeAdapter(Panel)
_WORDS = {
    "who": msg("Who are you?"),
    "anyone": msg("The whole side"),
    "up": msg("You are up"),
    "lost": msg("No connection to the umpire's laptop. Trying again…"),
    "unsure": msg("The connection broke. Look whether your tap counted."),
    "close": msg("Close"),
    "language": msg("Language"),
    "settings": msg("Name and language"),
    "tabs": msg("Tabs"),
}


class NotYours(Refused):
    """This seat may not do that."""


class Stale(Refused):
    """It was sent from a page that no longer shows the game."""


class PhoneSeat(Generic[S, V]):
    """Its revision only rises, and only when what it sees has changed."""

    def __init__(self, session: Session[S, V], rights: Rights, revision: int = 1) -> None:
        self.viewer, self.revision = rights.viewer, revision
        self._session, self._system, self.rights = session, session.system, rights
        self._seat = Seat(session, rights.viewer)
        self._lines = list(session.log(self.viewer))
        self._view, self._seen = self._look()
        self._states: dict[str, bytes] = {}
        self._photos: set[str] = set()

    # Keeping up with the game.

    def follow(self, changes: Sequence[Change[S]]) -> None:
        """All since the last time, in order. `refresh` then shows them."""
        if any(change.jumped for change in changes):
            self._lines = list(self._session.log(self.viewer))
            return
        for change in changes:
            lines = self._session.tell(change.step, self.viewer)
            if change.undone:
                del self._lines[len(self._lines) - len(lines) :]
            else:
                self._lines += lines

    def refresh(self) -> bool:
        """Whether there is anything new for him to see."""
        self._view, seen = self._look()
        if is_new := seen != self._seen:
            self._seen, self._states, self._photos = seen, {}, set()
            self.revision += 1
        return is_new

    def _look(self) -> tuple[V, object]:
        view, session = self._seat.view(), self._session
        steps = (session.steps_taken, session.steps_undone) if self._seat.umpire else None
        return view, (len(self._lines), self._lines[-LATEST:], steps, self.rights, view)

    # What he may do.

    def execute(self, revision: int, data: CommandData, player: str = "") -> Change[S]:
        remote = self._remote()
        refusal = NotYours(msg("This seat may not do that."))
        if self.viewer == TABLE:
            raise refusal
        command = self._system.parse_command(data)
        if not remote.may_ever(command):
            raise refusal
        if revision != self.revision:
            raise Stale(
                msg("The game has just moved on. Look again, and tap if you still want to.")
            )
        if not remote.may(command):
            raise NotYours(msg("That is for another seat."))
        sender = SentBy(seat=self.viewer, player=self.known(player))
        return self._seat.execute(command, None if self._seat.umpire else sender)

    def known(self, player: str) -> str:
        """That name, if it is one of this seat's players."""
        return player if player in self._remote().players() else ""

    def _remote(self) -> Remote[V]:
        return self._system.remote(self._session.state, self._view, self.rights)

    # What he is sent.

    def state(self, language: str) -> bytes:
        """As JSON."""
        if language not in self._states:
            with speaking(language):
                panel = self._panel()
                lines = [(line.turn, _marked(line)) for line in self._lines[-LATEST:]]
                panel = replace(panel, tabs=[*panel.tabs, Tab("log", _("Log"), _by_turn(lines))])
            cards = (card for each in panel.tabs[0].sections for card in each.cards)
            self._photos = {c.photo for c in (panel.stage.card, *cards) if c and c.photo}
            self._states[language] = b'{"revision":%d,"view":%b,"log":%b,"page":%b,%b' % (
                self.revision,
                self._view.model_dump_json().encode(),
                to_json([text for _turn, text in lines]),
                _PANEL.dump_json(panel, exclude_none=True),
                to_json({"language": language, "languages": LANGUAGES})[1:],
            )
        return self._states[language]

    def photo(self, name: str) -> bytes | None:
        """Only one that is on a card that he is shown now."""
        self.state(next(iter(self._states), "en"))
        return self._seat.pictures.get(name) if name in self._photos else None

    def _panel(self) -> Panel:
        view, remote, session = self._view, self._remote(), self._session
        captions, livery = self._system.captions(view), self._system.liveries.get(self.viewer)
        public = remote
        if self.viewer != TABLE:
            public = self._system.remote(session.state, session.view(TABLE), Rights(TABLE))
        tabs = [
            Tab("now", _("Now"), list(remote.now(captions))),
            Tab("forces", _("Forces"), [*remote.forces(), *remote.common()]),
        ]
        if self.viewer != TABLE:
            tabs.append(Tab("private", _("Private"), list(self._private())))
        return Panel(
            title=self._seat.title,
            turn=turn_heading(view.turn),
            seat=seat_name(session, self.viewer),
            livery=livery,
            players=remote.players(),
            up=remote.up(self.viewer),
            called=public.up(self.viewer),
            call=public.moment(),
            spoken=self._system.captions(public.view).headline,
            stage=remote.stage(captions),
            tabs=tabs,
            bar=[*self._moves(remote), *(replace(c, lit=True) for c in remote.draw(captions))],
            sheets=remote.sheets,
            words={key: str(text) for key, text in _WORDS.items()},
        )

    def _moves(self, remote: Remote[V]) -> Iterator[Control]:
        moves: list[tuple[str, Command]] = [(_("Undo"), Undo())]
        if self._seat.umpire and self._session.steps_undone:
            moves.append((_("Redo"), Redo()))
        return (control for label, command in moves for control in remote.button(label, command))

    def _private(self) -> Iterator[Section]:
        seat, liveries = self._seat, self._system.liveries
        # That a hidden Leader's card came up, or did not, is no news to his owner.
        secrets = [e for e in self._lines if e.private and e.kind not in ("card", "summary")]
        lines = [f"{turn_heading(line.turn)}: {line.text}" for line in secrets[-LATEST:][::-1]]
        yield Section("secrets", _("Secrets"), lines=lines or [_("None so far.")])
        if seat.umpire and (notes := self._session.scenario.notes):
            yield Section("notes", _("Notes"), lines=[notes])
        for id, orders in seat.briefings().items():
            heading = _("Orders: {nation}", nation=liveries[id].name)
            yield Section(f"orders {id}", heading, liveries[id], lines=[orders])
        if seat.about:
            yield Section("about", _("The situation"), lines=[seat.about])


def seat_name(session: Session[S, V], viewer: str) -> str:
    return {UMPIRE: _("Umpire"), TABLE: _("Table"), **session.system.players}[viewer]


def _marked(line: Line) -> str:
    number = f"{line.number}. " if line.number else ""
    return f"{number}{line.text} {PRIVATE_MARK}" if line.private else f"{number}{line.text}"


def _by_turn(lines: list[tuple[int, str]]) -> list[Section]:
    """The latest first, where the eye falls."""
    return [
        Section(str(turn), turn_heading(turn), lines=[text for _turn, text in own])
        for turn, own in groupby(reversed(lines), lambda line: line[0])
    ]
