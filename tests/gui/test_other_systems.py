"""What Windows and macOS do differently, as far as it can be staged on any system."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from tests.games import CLUB_RAID, DOGGER_BANK, MONS
from tests.gui.umpire import all_text
from turncard import NotSaved, Session, load_scenario
from turncard.core import errors
from turncard.storage import files
from turncard_gui import cli
from turncard_gui.application import Finder


@pytest.fixture
def held(monkeypatch):
    """Makes a method of Path fail so many times, as it does on a file that is held open."""
    monkeypatch.setattr(errors, "HOLDS_FILES", True)
    monkeypatch.setattr(files.time, "sleep", lambda _seconds: None)

    def hold(method, times):
        real, left = getattr(Path, method), iter(range(times))

        def refusing(*arguments, **options):
            if next(left, None) is not None:
                raise PermissionError(13, "Access is denied")
            return real(*arguments, **options)

        monkeypatch.setattr(Path, method, refusing)

    return hold


def test_a_file_that_is_held_for_a_moment_is_written_and_read(tmp_path, held):
    held("replace", 3)
    held("read_bytes", 3)
    files.write_bytes(tmp_path / "log.csv", b"new")
    assert files.read_bytes(tmp_path / "log.csv", 10) == b"new"


def test_a_file_that_stays_held_is_left_whole_with_advice(tmp_path, held):
    (path := tmp_path / "log.csv").write_bytes(b"old")
    held("replace", 99)
    with pytest.raises(NotSaved, match="such as Excel, close it"):
        files.write_bytes(path, b"new")
    assert (path.read_bytes(), [*tmp_path.iterdir()]) == (b"old", [path])


@pytest.mark.skipif(os.name != "nt", reason="Only Windows holds an open file.")
def test_a_file_that_really_is_open_gets_that_advice(tmp_path):
    with (tmp_path / "log.csv").open("w"), pytest.raises(NotSaved, match="Excel"):
        files.write_bytes(tmp_path / "log.csv", b"new")


@pytest.mark.parametrize("name", ["What?.pdf", "Mons: day 2.turncard", "nul.csv", "CON", "end."])
def test_a_name_that_windows_forbids_is_blamed_itself(name):
    with pytest.raises(NotSaved, match="Windows allows none"):
        files.check_name(Path("games", name), on_windows=True)
    files.check_name(Path("Conquest 1.2 (копия).turncard"), on_windows=True)


def test_a_name_that_is_too_long_is_blamed_itself(tmp_path):
    with pytest.raises(NotSaved, match="its name is too long"):
        Session.create(load_scenario(MONS), tmp_path / f"{'x' * 250}.turncard")


def test_save_as_says_when_the_old_file_stays(umpire, tmp_path, choose_file, monkeypatch):
    umpire.app.open(MONS)
    old, unlink = umpire.session.path, Path.unlink

    def refusing(path, **options):
        if path == old:
            raise PermissionError(13, "Access is denied")
        unlink(path, **options)

    monkeypatch.setattr(Path, "unlink", refusing)
    choose_file(tmp_path / "new.turncard")
    umpire.press("Ctrl+Shift+S")
    assert f"still at {old}" in " ".join(all_text(umpire.dialog))


def test_with_no_console_a_failure_is_shown_in_a_box(monkeypatch):
    shown = []
    assert cli.run_without_a_console(["gone.turncard"], shown.append) == 1
    monkeypatch.setattr(cli, "open_window", lambda _path: 1 / 0)
    assert cli.run_without_a_console([], shown.append) == 1
    assert shown[0] == "There is no command or file “gone.turncard”."
    assert "ZeroDivisionError" in shown[1]


def test_a_pipe_gets_utf_8_whatever_the_code_page(tmp_path):
    Session.create(load_scenario(DOGGER_BANK), tmp_path / "g").close()
    command = [sys.executable, "-m", "turncard_gui", "show", tmp_path / "g"]
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert "Блюхер" in subprocess.run(command, capture_output=True, env=env).stdout.decode()


def test_a_file_from_the_finder_is_opened(umpire):
    finder = Finder(application := QApplication.instance())
    finder.asked.connect(umpire.app.open)
    application.sendEvent(application, QFileOpenEvent(str(MONS)))
    application.removeEventFilter(finder)
    assert umpire.session.scenario.title == "The canal bridge, Mons"


def test_the_first_frame_needs_neither_pydantic_nor_the_engine():
    program = (
        "import sys, turncard_gui.cli; from turncard_gui.application import *\n"
        "qt = start_qt()\n"
        "print(first_frame().isVisible(), {'pydantic', 'sqlite3'} & {*sys.modules})"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert run.stdout == "True set()\n", run.stderr


@pytest.mark.parametrize(("scenario", "system"), [(CLUB_RAID, "cards"), (DOGGER_BANK, "naval")])
def test_a_resumed_game_loads_only_its_own_system_and_what_shows_it(tmp_path, scenario, system):
    with Session.create(load_scenario(scenario), game := tmp_path / "game.turncard") as session:
        session.execute({"do": "dice"})
    program = (
        "import pathlib, sys; from turncard_gui.application import *\n"
        "from turncard_gui.app import App\n"
        "qt = start_qt(); app = App(); app.open(pathlib.Path(sys.argv[1])); app.window.show()\n"
        "qt.processEvents()\n"
        "parts = 'cards', 'naval', 'core.play.blocks', 'cards.rules'\n"
        "print(*(name for name in parts if f'turncard.{name}' in sys.modules))\n"
        "app.close()"
    )
    run = subprocess.run([sys.executable, "-c", program, game], capture_output=True, text=True)
    assert run.stdout == f"{system}\n", run.stderr


def test_modules_that_load_after_qt_are_not_read_again_by_pyside():
    program = (
        "import linecache, turncard_gui.qt_start as qt; qt.start_without_display()\n"
        "from turncard.session import __file__ as source; print(source in linecache.cache)"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert run.stdout == "False\n", run.stderr
