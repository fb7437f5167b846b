"""Choosing a file: by the system's dialogs, or by ourselves."""

import datetime
import itertools
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from turncard.text import _


def file_name(title: str) -> str:
    """A title as a name that every system takes."""
    return " ".join(re.sub(r'[<>:"/\\|?*]', " ", title).split())[:60].strip(". ") or "Turncard"


def _documents() -> Path:
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_dir() else Path.home()


def _filter(kind: str, endings: Sequence[str]) -> str:
    return f"{kind} ({' '.join(f'*{ending}' for ending in endings)})"


def ask_to_open(parent: QWidget, kind: str, endings: Sequence[str]) -> Path | None:
    filters = f"{_filter(kind, endings)};;{_filter(_('All files'), [''])}"
    dialog = QFileDialog(parent, "", str(_documents()), filters)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _chosen_in(dialog)


def ask_to_save(parent: QWidget, kind: str, title: str, ending: str) -> Path | None:
    """The dialog adds the ending itself, so that it asks about replacing the real name."""
    dialog = QFileDialog(
        parent, "", str(_documents() / (file_name(title) + ending)), _filter(kind, [ending])
    )
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(ending)
    return _chosen_in(dialog)


def _chosen_in(dialog: QFileDialog) -> Path | None:
    # Qt's own catalogue lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, _("Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, _("Kind of file:"))
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


def free_path(folder: Path, title: str, ending: str) -> Path:
    """A new name in one of our own folders, made from a title and the date."""
    with suppress(OSError):  # Writing will say why.
        folder.mkdir(parents=True, exist_ok=True)
    stem = f"{file_name(title)} {datetime.date.today()}"
    paths = (folder / f"{stem}{f' ({n})' if n > 1 else ''}{ending}" for n in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))
