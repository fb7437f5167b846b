"""Takes the manual's pictures from the real window. It needs a display, which may be Xvfb.

    .venv/bin/python packaging/screenshots.py
    .venv/bin/python packaging/screenshots.py FOLDER [LANGUAGE THEME TEXT_SIZE WIDTH HEIGHT]

The second form takes every screen, to look them over.
"""

import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

ROOT = Path(__file__).resolve().parent.parent
IN_THE_MANUAL = ("play", "start", "table-screen", "build", "naval", "print", "simulator")


def take(
    folder: Path,
    everything: bool,
    language="en",
    theme="light",
    text_size=100,
    width=1366,
    height=768,
) -> None:
    sys.path.insert(0, str(ROOT))
    from tests.gui.screens import screens
    from tests.gui.umpire import Umpire
    from turncard_gui.settings import Settings

    Settings(language=language, theme=theme, text_size=text_size, animate=False).save()
    QApplication([])
    qt_api.set_qt_api("pyside6")
    umpire = Umpire(QtBot(None))
    umpire.window.resize(int(width), int(height))
    folder.mkdir(parents=True, exist_ok=True)
    for name, window in screens(umpire):
        if everything or name in IN_THE_MANUAL:
            QTest.qWait(150)
            window.grab().save(str(folder / f"{name}.png"))
    umpire.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["TURNCARD_HOME"] = home
        if len(sys.argv) > 1:
            take(Path(sys.argv[1]), True, *sys.argv[2:])
        else:
            take(ROOT / "docs" / "images", False)
