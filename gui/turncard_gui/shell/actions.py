"""What each menu item and key does, and when it may."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from turncard.cards.commands import Play, SetPaper
from turncard.cards.view.models import CardView
from turncard.core.model import TABLE, UMPIRE
from turncard_gui.widgets.basics import Slot, no_mnemonic, toggle_full_screen
from turncard_gui.widgets.game_page import GamePage
from turncard_gui.widgets.keys import BINDINGS, sequences
from turncard_gui.widgets.notes import ask_dice, ask_note

if TYPE_CHECKING:
    from turncard_gui.shell.window import MainWindow

Test = Callable[[], object]


@dataclass(frozen=True, slots=True)
class _Use:
    do: Slot
    when: Test | None = None
    checked: Test | None = None


class Actions(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._tabs, self._bridge = window, window.tabs, window.workspace.bridge
        self._uses = self._file_uses() | self._game_uses() | self._view_uses()
        self._actions = {name: self._action(name) for name in BINDINGS}
        for signal in (self._tabs.changed, self._bridge.changed, window.projector.toggled):
            signal.connect(self.refresh)
        self.refresh()

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def _action(self, name: str) -> QAction:
        action, use = QAction(no_mnemonic(BINDINGS[name].text), self), self._uses[name]
        action.setShortcuts(sequences(BINDINGS[name].keys))
        action.setAutoRepeat(False)  # Holding Space draws once.
        action.setCheckable(use.checked is not None)
        action.triggered.connect(lambda: use.do())
        action.triggered.connect(self.refresh)
        self._window.addAction(action)
        return action

    def refresh(self) -> None:
        for name, use in self._uses.items():
            if use.when:
                self._actions[name].setEnabled(bool(use.when()))
            if use.checked:
                self._actions[name].setChecked(bool(use.checked()))

    @property
    def page(self) -> GamePage:
        assert self._tabs.play.page
        return self._tabs.play.page

    def playing(self) -> bool:
        # On the Odds tab too, so that the odds can be watched as the cards come up.
        return self._tabs.play.page is not None and self._tabs.current != "build"

    def ruling(self) -> bool:
        return self.playing() and self._tabs.play.viewer == UMPIRE

    def _at_the_table(self) -> bool:
        return self.playing() and self._tabs.current == "play"

    def with_cards(self) -> bool:
        return self.playing() and isinstance(self.page.lens.view, CardView)

    def _at_sea(self) -> bool:
        return self.playing() and not self.with_cards()

    def _building(self) -> bool:
        return self._tabs.current == "build"

    def _at_work(self) -> bool:
        return self._building() or self.playing()

    def _in_builder_or(self, method: str, otherwise: Slot) -> Slot:
        return lambda: getattr(self._tabs.build, method)() if self._building() else otherwise()

    def _file_uses(self) -> dict[str, _Use]:
        window = self._window
        return {
            "start": _Use(window.files.close_game),
            "open": _Use(self._in_builder_or("ask_to_open", window.files.ask_to_open)),
            "save": _Use(self._in_builder_or("save", self._tabs.status.rest), self._building),
            "save-as": _Use(
                self._in_builder_or("save_as", window.files.save_as),
                self._at_work,
            ),
            "backups": _Use(window.open_backups),
            "print": _Use(window.open_printing, self._at_work),
            "settings": _Use(window.open_settings),
            "quit": _Use(window.close),
            "undo": _Use(
                self._in_builder_or("undo", lambda: self.page.lens.undo()),
                self._at_work,
            ),
            "redo": _Use(
                self._in_builder_or("redo", lambda: self.page.lens.redo()),
                self._at_work,
            ),
        }

    def _game_uses(self) -> dict[str, _Use]:
        window, bridge = self._window, self._bridge

        def on_paper() -> bool:
            return self.with_cards() and self.page.lens.view.paper

        return {
            "find": _Use(lambda: self.page.log.search.setFocus(), self._at_the_table),
            "advance": _Use(lambda: self.page.advance(), self.playing),
            "forward": _Use(
                self._in_builder_or("redo", lambda: self.page.lens.redo_or(self.page.advance)),
                self._at_work,
            ),
            "set-aside": _Use(self._tabs.play.open_set_aside, self.ruling),
            "play": _Use(partial(bridge.send, Play()), self.with_cards),
            "roll": _Use(partial(bridge.send, {"do": "roll"}), self._at_sea),
            "next-phase": _Use(partial(bridge.send, {"do": "next-phase"}), self._at_sea),
            "note": _Use(partial(ask_note, window, bridge), self.playing),
            "dice": _Use(partial(ask_dice, window, bridge), self.playing),
            "paper": _Use(
                lambda: bridge.send(SetPaper(on=not on_paper())), self.with_cards, on_paper
            ),
            "spread": _Use(self._spread, lambda: self.ruling() and self.with_cards()),
            "reason": _Use(
                lambda: bridge.set_grounds({"reason": ""}),
                lambda: self.ruling() and self._at_the_table(),
            ),
        }

    def _view_uses(self) -> dict[str, _Use]:
        window, tabs, play = self._window, self._tabs, self._tabs.play
        return {
            "tab-play": _Use(partial(tabs.switch_to, "play")),
            "tab-build": _Use(partial(tabs.switch_to, "build"), lambda: tabs.umpire_alone),
            "tab-odds": _Use(partial(tabs.switch_to, "odds")),
            "table-view": _Use(
                lambda: play.set_table_view(play.viewer != TABLE),
                self.playing,
                lambda: play.viewer == TABLE,
            ),
            "table-screen": _Use(window.projector.toggle, None, lambda: window.projector.is_open),
            "full-screen": _Use(partial(toggle_full_screen, window), None, window.isFullScreen),
            "back": _Use(self._back, lambda: tabs.current == "play" and self._bridge.session),
            **{
                name: _Use(partial(window.open_help, name))
                for name in ("manual", "keys", "rules", "about")
            },
        }

    def _spread(self) -> None:
        from turncard_gui.play.spread import open_spread

        open_spread(self._window, self._bridge)

    def _back(self) -> None:
        play = self._tabs.play
        if play.page is None or play.viewer not in (UMPIRE, TABLE):
            play.resume()
        self._window.setFocus()
