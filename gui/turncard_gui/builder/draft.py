"""The scenario that is being built: its undo history, its file, and its copy against a crash."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from turncard import TurncardError, load_scenario, parse_scenario
from turncard.cards.editing.forces import new_scenario
from turncard.errors import BadInput, NotSaved
from turncard.scenarios import Scenario, to_data
from turncard.storage.files import write_bytes
from turncard.storage.folders import dated_path
from turncard.storage.scenario_file import read_text
from turncard.storage.scenario_writer import save_scenario
from turncard.text import Text, msg
from turncard_gui.settings import Settings, draft_copy

Edit = Callable[[Any], Scenario]


@dataclass(frozen=True, slots=True)
class _Origin:
    saved: Scenario | None
    """The scenario as it was last opened or saved."""
    path: Path | None = None
    text: str = ""
    """The file's text then, for its comments."""


class Draft(QObject):
    changed = Signal()
    said = Signal(object)
    """Why an edit was refused, or something else that the builder should show."""
    file_dropped = Signal(object)

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._copy = draft_copy()
        # Scenarios are frozen and share their parts, so the history is simply all of them.
        self._history: list[Scenario] = [new_scenario()]
        self._at = 0
        self._origin = _Origin(self.scenario)
        self._following: Scenario | None = None
        self._recover()

    @property
    def scenario(self) -> Scenario:
        return self._history[self._at]

    @property
    def path(self) -> Path | None:
        return self._origin.path

    @property
    def unsaved(self) -> bool:
        return self.scenario != self._origin.saved

    def why_not(self, edit: Edit) -> Text:
        try:
            self._tried(edit)
        except BadInput as error:
            return error.cause
        return ""

    def edit(self, edit: Edit) -> bool:
        try:
            self.edit_or_raise(edit)
        except BadInput as error:
            self.changed.emit()  # Whatever was typed gives way to what still holds.
            self.said.emit(error.cause)
            return False
        return True

    def edit_or_raise(self, edit: Edit) -> None:
        if (edited := self._tried(edit)) != self.scenario:
            self._history[self._at + 1 :] = [edited]
            self._go(self._at + 1)

    def _tried(self, edit: Edit) -> Scenario:
        return parse_scenario(to_data(edit(self.scenario)))

    @property
    def can_undo(self) -> bool:
        return self._at > 0

    @property
    def can_redo(self) -> bool:
        return self._at + 1 < len(self._history)

    def undo(self) -> None:
        self._go(self._at - self.can_undo)

    def redo(self) -> None:
        self._go(self._at + self.can_redo)

    def _go(self, at: int) -> None:
        self._at = at
        self.changed.emit()
        self._keep_copy()

    def follow(self, scenario: Scenario, path: Path | None) -> None:
        """Takes up the scenario of a game that has begun, unless there is work in hand."""
        if scenario is not self._following and not self.unsaved and scenario != self.scenario:
            try:
                self.open(path) if path else self.begin(scenario)
            except TurncardError:
                self.begin(scenario)
        self._following = scenario

    def open(self, path: Path) -> None:
        scenario = load_scenario(path)
        self._begin(scenario, _Origin(scenario, path, read_text(path)))
        self._settings.remember(path)

    def begin(self, scenario: Scenario, unsaved: bool = False) -> None:
        self._begin(scenario, _Origin(None if unsaved else scenario))

    def _begin(self, scenario: Scenario, origin: _Origin) -> None:
        """Unsaved work is put aside in a file, rather than asked about. Raises if it cannot be."""
        aside = None
        if self.unsaved:
            aside = dated_path("unsaved", self.scenario.title, ".toml")
            save_scenario(self.scenario, aside, self._origin.text)
            self._settings.remember(aside)
        self._history, self._origin = [scenario], origin
        self._go(0)
        if aside:
            self.said.emit(
                msg("Your unsaved work is under File, Recent, as “{name}”.", name=aside.name)
            )

    def save(self, path: Path) -> None:
        text = self._origin.text
        if path == self.path:
            with suppress(BadInput):  # It may have gained comments since it was opened.
                text = read_text(path)
        self._origin = _Origin(self.scenario, path, save_scenario(self.scenario, path, text))
        self._settings.remember(path)
        self._go(self._at)

    def _keep_copy(self) -> None:
        try:
            if self.unsaved:
                scenario, path = self.scenario.model_dump(mode="json"), self.path and str(self.path)
                kept = {"scenario": scenario, "path": path, "text": self._origin.text}
                self._copy.parent.mkdir(parents=True, exist_ok=True)
                write_bytes(self._copy, json.dumps(kept).encode())
            else:
                self._copy.unlink(missing_ok=True)
        except (OSError, NotSaved):
            self.said.emit(msg("No safety copy of this work could be made. Save it soon."))

    def _recover(self) -> None:
        try:
            kept = json.loads(self._copy.read_bytes())
            scenario = parse_scenario(kept["scenario"])
            self._origin = _Origin(
                None, Path(kept["path"]) if kept["path"] else None, str(kept["text"])
            )
            self._history = [scenario]
        except (ValueError, LookupError, TypeError):
            with suppress(OSError):  # Out of the way of the next copy, but not lost.
                self._copy.replace(self._copy.with_suffix(".unreadable"))
        except OSError:
            pass
