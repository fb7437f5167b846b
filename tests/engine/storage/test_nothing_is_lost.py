"""Whatever is done to a game and its file, every acknowledged step can still be reached."""

import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from tests.games import MONS
from turncard import GameDamaged, NotSaved, Refused, Session, load_scenario

SCENARIO = load_scenario(MONS)


def notes(session):
    """Each step is a note of its own, so a log names the very steps that led to it."""
    return tuple(str(line.text) for line in session.log())


def reachable(path):
    """Every history that redo and bring-back lead to, by the public commands alone."""
    with Session.open(path, read_only=True) as stored, tempfile.TemporaryDirectory() as folder:
        home, os.environ["TURNCARD_HOME"] = os.environ["TURNCARD_HOME"], folder
        stored.save_as(Path(folder, "copy"))
        while stored.steps_undone:
            stored.redo()
        tips = [notes(stored)]
        for _ in range(count := stored.lines_set_aside):
            stored.execute({"do": "bring-back", "line": count})
            tips.append(notes(stored))
        stored.close()
        os.environ["TURNCARD_HOME"] = home
    return {tip[:length] for tip in tips for length in range(len(tip) + 1)}


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.old_home, os.environ["TURNCARD_HOME"] = (
            os.environ["TURNCARD_HOME"],
            str(self.folder / "home"),
        )
        self.names = (self.folder / f"{n}.turncard" for n in range(1000))
        self.count = 0
        self.session = Session.create(SCENARIO, next(self.names), seed=1)
        self.acknowledged = {()}
        self.foreign = {}
        """The bytes of each file that is not the session's, which must never change."""
        self.read = {}

    def teardown(self):
        try:
            self.session.close()
            self.every_step_is_in_a_game_file()
        finally:
            os.environ["TURNCARD_HOME"] = self.old_home
            shutil.rmtree(self.folder)

    def note(self, session):
        self.count += 1
        session.execute({"do": "note", "text": str(self.count)})

    @property
    def file_is_ours(self):
        return self.session.path.exists() and self.session.path not in self.foreign

    @rule(steps=st.integers(1, 4))
    def play(self, steps):
        for _ in range(steps):
            try:
                self.note(self.session)
            except NotSaved:
                assert not self.file_is_ours
                return
            self.acknowledged.add(notes(self.session))

    @rule(do=st.sampled_from(["undo", "undo", "redo", "bring-back"]), times=st.integers(1, 3))
    def move(self, do, times):
        for _ in range(times):
            with suppress(Refused, NotSaved):
                self.session.execute({"do": do})

    @precondition(lambda self: self.file_is_ours)
    @rule(rename=st.booleans(), ours_plays=st.booleans(), theirs_plays=st.booleans())
    def sync(self, rename, ours_plays, theirs_plays):
        path, copy = self.session.path, self.folder / "download"
        shutil.copy(path, copy)
        if theirs_plays:
            with Session.open(copy) as theirs:
                self.note(theirs)
                self.acknowledged.add(notes(theirs))
        if ours_plays:
            self.play(1)
        if ours_plays or theirs_plays:
            self.foreign[path] = copy.read_bytes()
        copy.replace(path) if rename else path.write_bytes(copy.read_bytes())

    @precondition(lambda self: self.file_is_ours)
    @rule()
    def delete(self):
        self.session.path.unlink()

    @precondition(lambda self: self.file_is_ours)
    @rule()
    def damage(self):
        path = self.session.path
        path.write_bytes(path.read_bytes().replace(b"shuffled", b"shaffled"))
        self.foreign[path] = path.read_bytes()

    @rule(same_place=st.booleans(), keep_old=st.booleans())
    def save_as(self, same_place, keep_old):
        path = self.session.path if same_place else next(self.names)
        try:
            self.session.save_as(path, overwrite=True, keep_old=keep_old)
        except NotSaved:
            assert path in self.foreign

    @rule(data=st.data())
    def quit_and_reopen(self, data):
        self.session.close()
        self.every_step_is_in_a_game_file()
        path = data.draw(st.sampled_from([path for path in self.games() if self.steps_in(path)]))
        self.foreign.pop(path, None)
        self.session = Session.open(path)

    def games(self):
        """Backups are left out: the promise must hold without them."""
        return sorted([*self.folder.glob("*.turncard"), *self.folder.glob("home/games/*.turncard")])

    def steps_in(self, path):
        if (content := path.read_bytes()) not in self.read:
            self.read[content] = set()
            with suppress(GameDamaged):
                self.read[content] = reachable(path)
        return self.read[content]

    def every_step_is_in_a_game_file(self):
        assert self.acknowledged <= set().union(*map(self.steps_in, self.games()))

    @invariant()
    def what_is_not_ours_is_untouched(self):
        assert {path: path.read_bytes() for path in self.foreign} == self.foreign

    @invariant()
    def nothing_is_lost_while_the_file_is_ours(self):
        if self.file_is_ours:
            self.every_step_is_in_a_game_file()


TestEvening = Evening.TestCase
TestEvening.settings = settings(
    max_examples=settings.default.max_examples // 3, stateful_step_count=20
)
