import shutil
import sys

import pytest
from PySide6.QtWidgets import QApplication

from tests.games import MONS
from tests.gui.umpire import settle
from turncard_gui.settings import Settings


@pytest.fixture
def playing(umpire):
    umpire.window.files.open(MONS)
    umpire.press(*["Space"] * 3)
    return umpire


def test_save_as_moves_the_game_and_its_place_among_the_recent(playing, tmp_path, choose_file):
    old = playing.session.path
    choose_file(new := tmp_path / "club.turncard")
    playing.press("Ctrl+Shift+S", "Space")
    assert (old.exists(), playing.session.path, playing.session.steps_taken) == (False, new, 4)
    assert Settings.load().recent == [str(new), str(MONS)]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows will not remove an open file")
def test_when_the_disk_goes_the_step_is_refused_and_the_game_is_saved_elsewhere(
    playing, tmp_path, choose_file
):
    shutil.rmtree(playing.session.path.parent)
    view = playing.view
    playing.press("Space")
    assert "was not taken" in playing.status.message.text()
    assert playing.page.lens.view == view
    choose_file(tmp_path / "rescued.turncard")
    playing.click(playing.status.offer)
    playing.press("Space")
    assert playing.session.steps_taken == 4


def test_a_second_copy_says_that_it_cannot_write(playing, launch):
    second = launch()
    second.window.files.open(playing.session.path)
    assert "open in another Turncard" in second.dialog.text()
    assert (second.view, second.status.saved.text()) == (playing.view, "Read only")


def test_a_damaged_game_is_left_alone_and_its_backup_is_offered(playing):
    path, view = playing.session.path, playing.view
    playing.press("Ctrl+N")
    path.write_bytes(b"junk")
    playing.window.files.open(path)
    assert "newest good backup" in playing.dialog.text()
    playing.click_text("Play on from the backup", playing.dialog)
    assert (playing.view, path.read_bytes()) == (view, b"junk")


def test_a_bad_scenario_gets_a_message_and_the_game_goes_on(playing, tmp_path):
    (tmp_path / "bad.toml").write_text("format = 1\ntitel = 'x'\nrules = 'naval'")
    playing.window.files.open(tmp_path / "bad.toml")
    assert "Did you mean “title”?" in playing.dialog.text()
    assert playing.session.steps_taken == 3


def test_an_uncaught_exception_goes_to_a_log_and_a_calm_dialog(playing, home, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", playing.app.apologise)
    faults = [ZeroDivisionError("boom")]

    def faulty(_change):
        if faults:
            raise faults.pop()

    playing.app.desk.bridge.changed.connect(faulty)
    playing.press("Space")
    assert "you can play on" in playing.dialog.text()
    assert "ZeroDivisionError: boom" in (home / "errors.log").read_text()
    playing.dialog.close()
    playing.activate()
    playing.press("Space")
    assert playing.session.steps_taken == 5


def test_one_bad_setting_does_not_lose_the_others(home):
    home.mkdir()
    (home / "settings.json").write_text('{"text_size": "huge", "theme": "dark", "future": 1}')
    Settings.load().save()
    kept = Settings.load()
    assert (kept.text_size, kept.theme, kept.future) == (100, "dark", 1)


def test_the_layout_is_remembered_but_never_off_screen(launch):
    umpire = launch()
    umpire.window.setGeometry(9000, 9000, 790, 600)
    settle()
    umpire.quit()
    from turncard_gui.app import App

    window = App().window
    assert window.height() == 600
    assert QApplication.primaryScreen().geometry().contains(window.geometry().center())
    window.deleteLater()
