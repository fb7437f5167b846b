import sys

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from tests.gui.umpire import Umpire
from turncard_gui.look.theme import QT_ARGUMENTS


@pytest.fixture(scope="session")
def qapp_args():
    return QT_ARGUMENTS


@pytest.fixture
def launch(qtbot):
    """Starts Turncard, as often as a test likes, and closes whatever is left afterwards."""
    started = []

    def launch():
        started.append(Umpire(qtbot))
        return started[-1]

    yield launch
    for umpire in started:
        umpire.quit()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.clipboard().clear()


@pytest.fixture
def umpire(launch):
    return launch()


@pytest.fixture
def choose_file(monkeypatch):
    """Answers the system's file dialogs, which no test can click through."""

    def choose(path):
        for name, module in list(sys.modules.items()):
            for dialog in ("ask_to_open", "ask_to_save"):
                if name.startswith("turncard_gui") and hasattr(module, dialog):
                    monkeypatch.setattr(module, dialog, lambda *_arguments: path)

    return choose
