"""Starts the application."""

import gc
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QApplication

from turncard.core.text import _, language, set_language
from turncard_gui import crash_log
from turncard_gui.awake import Awake
from turncard_gui.look import theme
from turncard_gui.look.art import app_icon
from turncard_gui.settings import Settings
from turncard_gui.shell.window import MainWindow
from turncard_gui.widgets.form import tell
from turncard_gui.widgets.layouts import discard
from turncard_gui.workspace import Workspace


class App:
    """Owns what outlives a window, since a new language or look builds the window afresh."""

    def __init__(self) -> None:
        self.workspace = Workspace(Settings.load())
        self._qts_words = QTranslator()
        self._apologising = False
        QApplication.setStyle("Fusion")  # The one style that follows a palette on every system.
        self.window = self._new_window()

    def _new_window(self) -> MainWindow:
        settings = self.workspace.settings
        set_language(settings.language_code())
        QLocale.setDefault(QLocale(language()))
        QApplication.removeTranslator(self._qts_words)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if language() != "en" and self._qts_words.load(f"qtbase_{language()}", folder):
            QApplication.installTranslator(self._qts_words)
        theme.apply(settings)
        window = MainWindow(self.workspace)
        window.look_changed.connect(self._rebuild)
        return window

    def _rebuild(self) -> None:
        old, tab, projecting = self.window, self.window.tabs.current, self.window.projector.is_open
        old.put_away()
        self.window = self._new_window()
        self.window.tabs.switch_to(tab)
        self.window.show()
        if projecting:
            self.window.projector.open()
        discard(old)

    def apologise(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Takes every exception that nothing else caught. The game itself is never half changed."""
        if isinstance(error, KeyboardInterrupt):
            self.window.close()
            return
        path = crash_log.record(error)
        if not self._apologising:  # A fault in painting would otherwise raise a box a frame.
            self._apologising = True
            text = _(
                "Something went wrong inside Turncard. Your game is saved up to its last step, "
                "and you can play on.\n\nThe details are in {path}.",
                path=path,
            )
            box = tell(self.window, text)
            box.finished.connect(lambda: setattr(self, "_apologising", False))

    def close(self) -> None:
        self.workspace.close()


def run(path: Path | None) -> int:
    application = QApplication(["turncard"])
    application.setApplicationName("Turncard")
    application.setDesktopFileName("turncard")
    application.setWindowIcon(app_icon())
    app = App()
    sys.excepthook = app.apologise
    _awake = Awake(app.workspace.bridge)
    if path:
        app.window.files.open(path)
    app.window.show()
    gc.freeze()  # What launch has made is here to stay, and need never be searched.
    gc.enable()
    try:
        return application.exec()
    finally:
        app.close()
