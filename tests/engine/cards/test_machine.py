"""Whatever is played, these hold."""

from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.engine.cards import strategies
from tests.games import mons
from turncard import Refused
from turncard.core.play.events import replay


class CardGame(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 1000), options=strategies.options)
    def start(self, seed, options):
        self.session = mons({"id": "end", "copies": 2}, seed=seed, **options).session

    @rule(times=st.integers(1, 6))
    def draw(self, times):
        for _ in range(times):
            self.session.execute({"do": "draw"})

    @rule(command=strategies.ordinary | strategies.force_rulings | strategies.card_rulings)
    def send(self, command):
        before = self.session.state
        try:
            self.session.execute(command)
        except Refused:
            assert self.session.state is before

    @rule(times=st.integers(1, 3))
    def undo(self, times):
        with suppress(Refused):
            for _ in range(times):
                self.session.undo()

    @invariant()
    def each_card_is_in_exactly_one_place(self):
        state = self.session.state
        assert sorted([*state.in_play(), *state.out]) == list(state.deck)
        assert state.up is None or state.up in (*state.discard, *state.held())

    @invariant()
    def the_state_is_valid_and_everyone_can_view_it(self):
        state = self.session.state
        assert type(state).model_validate_json(state.model_dump_json()) == state
        for viewer in ("umpire", "table", "german"):
            assert self.session.view(viewer).pile_size == len(state.pile)

    @invariant()
    def undo_then_redo_changes_nothing(self):
        if self.session.steps_taken:
            state = self.session.state
            self.session.undo()
            self.session.redo()
            assert self.session.state == state

    def teardown(self):
        session = self.session
        events = [event for step in session.steps() for event in step.events]
        assert replay(session.system.empty(session.seed), events)[-1].after == session.state
        assert all(str(line.text) for viewer in ("umpire", "table") for line in session.log(viewer))
        for step in session.steps():
            told = " ".join(str(line.text) for line in session.tell(step, "table"))
            for line in (*session.tell(step, "umpire"), *session.tell(step, "british")):
                assert line.private or str(line.text) in told
        session.close()


TestCardGame = CardGame.TestCase
TestCardGame.settings = settings(stateful_step_count=30)
