"""Cloud sync, or the user himself, changes a game's file while it is being played."""

import os
import shutil

import pytest

from tests.games import MONS, Game, data_of
from turncard import NotSaved, Session
from turncard.storage.backups import Backups, every_backup


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.turncard"


@pytest.fixture
def game(path):
    game = Game(data_of(MONS), path=path)
    for _ in range(5):
        game.do("draw")
    return game


def played_on(path, *commands):
    """The bytes of a copy that was played on elsewhere."""
    with Session.open(copy := shutil.copy(path, path.with_name("laptop"))) as other:
        for command in commands:
            other.execute({"do": command})
    return copy.read_bytes()


def by_rename(path, content):
    path.with_name("download").write_bytes(content)
    path.with_name("download").replace(path)


def in_place(path, content):
    path.write_bytes(content)


def in_place_with_the_old_time(path, content):
    was = path.stat()
    path.write_bytes(content)
    os.utime(path, ns=(was.st_atime_ns, was.st_mtime_ns))


def view_of(path):
    with Session.open(path, read_only=True) as session:
        return session.view().model_dump(mode="json")


def newer(game, path):
    return played_on(path, "draw", "draw")


def as_many_changes(game, path):
    theirs = played_on(path, "dice")
    game.do("draw")
    return theirs


def older(game, path):
    theirs = path.read_bytes()
    game.do("draw")
    return theirs


def damaged(game, path):
    return path.read_bytes().replace(b'"drawn"', b'"drown"')


ways = pytest.mark.parametrize("put", [by_rename, in_place, in_place_with_the_old_time])


@ways
@pytest.mark.parametrize("make", [newer, as_many_changes, older, damaged])
def test_a_file_that_is_not_ours_is_never_touched(game, path, tmp_path, make, put):
    put(path, theirs := make(game, path))
    view = game.view()
    with pytest.raises(NotSaved, match=r"changed it|damaged"):
        game.do("draw")
    with pytest.raises(NotSaved):
        game.session.save_as(path, overwrite=True)
    game.session.save_as(tmp_path / "ours")
    assert (path.read_bytes(), view_of(tmp_path / "ours")) == (theirs, view)


def test_a_change_that_leaves_no_trace_in_the_stamp_is_still_not_written_into(
    game, path, monkeypatch
):
    monkeypatch.setattr("turncard.storage.claim.stamp_of", lambda _path: (1,))
    in_place(path, theirs := as_many_changes(game, path))
    with pytest.raises(NotSaved, match="changed it"):
        game.do("draw")
    assert path.read_bytes() == theirs


@ways
def test_a_copy_with_the_same_bytes_is_ours(game, path, put):
    put(path, path.read_bytes())
    assert game.do("draw") == view_of(path)


def test_a_file_that_comes_back_is_played_on(game, path, tmp_path):
    path.rename(tmp_path / "away")
    with pytest.raises(NotSaved, match="no longer there"):
        game.do("draw")
    (tmp_path / "away").rename(path)
    assert game.do("draw") == view_of(path)


@pytest.mark.parametrize("make", [None, as_many_changes, older, damaged])
def test_closing_rescues_the_only_copy(game, path, home, make):
    by_rename(path, make(game, path)) if make else path.unlink()
    view = game.view()
    game.session.close()
    (rescued,) = (home / "games").iterdir()
    assert ("rescued" in rescued.name, view_of(rescued)) == (True, view)


def test_a_newer_copy_of_the_same_play_needs_no_rescue(game, path, home):
    by_rename(path, newer(game, path))
    game.session.close()
    assert not (home / "games").exists()


def test_a_refused_step_backs_the_game_up_at_once(game, path):
    path.unlink()
    with pytest.raises(NotSaved):
        game.do("draw")
    assert view_of(Backups(path).newest_good().path) == game.view()


def test_backups_of_a_line_that_the_file_lacks_are_never_rotated_away(game, path):
    theirs = played_on(path, "dice")
    view = game.do("kill", id="hill")
    game.session.close()
    by_rename(path, theirs)
    for _ in range(5):
        with Session.open(path) as session:
            session.execute({"do": "draw"})
    assert view in [view_of(backup.path) for backup in every_backup()]


def test_a_game_that_is_saved_over_is_backed_up_first(game, path, tmp_path, home):
    view = game.view()
    game.session.close()
    shutil.rmtree(home)
    other = Game(data_of(MONS), seed=2, path=tmp_path / "other")
    other.session.save_as(path, overwrite=True)
    assert view in [view_of(backup.path) for backup in every_backup()]


def test_backups_follow_a_game_that_moves(game, path, tmp_path):
    game.session.save_as(tmp_path / "moved")
    assert not Backups(path).folder.exists()
    assert [backup.step for backup in every_backup()] == [5, 0]
