"""What the user has chosen, kept as JSON in the data folder. It needs no Qt."""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from turncard.errors import TurncardError
from turncard.storage.files import write_bytes
from turncard.storage.folders import data_folder
from turncard.text import LANGUAGES

_RECENT_KEPT = 10

ThemeName = Literal["system", "light", "dark", "contrast"]
PaperName = Literal["a4", "letter"]


class Settings(BaseModel):
    # Keys from a later Turncard are kept as they are.
    model_config = ConfigDict(extra="allow", defer_build=True)

    language: str = ""
    """Empty follows the system."""
    theme: ThemeName = "system"
    text_size: Annotated[int, Field(ge=100, le=200)] = 100
    animate: bool = True
    paper: PaperName = "a4"
    recent: list[str] = []
    last_game: str = ""
    table_view: bool = False
    """Kept, so that resuming after a crash does not show the room the umpire's view."""
    table_screen: str = ""
    layout: dict[str, str] = {}

    @classmethod
    def load(cls) -> "Settings":
        """Whatever can be read. A value that cannot gives way to its default, alone."""
        data: Any = {}
        with suppress(OSError, ValueError, RecursionError):
            data = json.loads(_path().read_bytes())
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            bad = {fault["loc"][0] for fault in error.errors() if fault["loc"]}
            return cls.model_validate(
                {k: v for k, v in data.items() if k not in bad} if bad else {}
            )

    def save(self) -> None:
        """Settings are never worth stopping a game for, so a failure passes in silence."""
        with suppress(OSError, TurncardError):
            _path().parent.mkdir(parents=True, exist_ok=True)
            write_bytes(_path(), json.dumps(self.model_dump(), indent=2).encode())

    def remember(self, path: Path, instead_of: Path | None = None) -> None:
        name, old = str(path.absolute()), str(instead_of.absolute()) if instead_of else ""
        self.recent = [name, *(each for each in self.recent if each not in (name, old))][
            :_RECENT_KEPT
        ]
        self.save()

    def language_code(self) -> str:
        return self.language if self.language in LANGUAGES else system_language()


def draft_copy() -> Path:
    """Where the builder keeps unsaved work, while there is any."""
    return data_folder() / "draft.json"


def _path() -> Path:
    return data_folder() / "settings.json"


def system_language() -> str:
    """The first of the user's languages that Turncard has, asked for in gettext's order."""
    names = next(
        (
            value
            for key in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
            if (value := os.environ.get(key))
        ),
        None,
    )
    if names is None and sys.platform != "linux":  # Windows and macOS keep it elsewhere.
        from PySide6.QtCore import QLocale

        names = ":".join(QLocale.system().uiLanguages())
    codes = (name[:2].lower() for name in (names or "").split(":"))
    return next((code for code in codes if code in LANGUAGES), "en")
