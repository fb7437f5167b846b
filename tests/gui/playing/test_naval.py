import pytest

from tests.games import FLEETS, data_of
from tests.gui.umpire import tree_point


@pytest.fixture
def rolled(umpire):
    """The rules' own example, typed as the players' dice."""
    umpire.play(data_of(FLEETS))
    umpire.press("4")
    umpire.type("25634")
    umpire.press("Return")
    return umpire


def track(umpire):
    return " ".join(counter.legend.id for counter in umpire.page.track.counters)


def test_typed_dice_give_the_order_and_one_key_is_the_winners_choice(rolled):
    assert rolled.page.announcer.now.text() == "Now: A2, cruisers"
    assert rolled.page.announcer.next.text() == "Next: B2, cruisers"
    rolled.press("Space", "Space", "2", "5", "Return")
    assert track(rolled) == "a2 b2 a1 b3 a3 b1"
    rolled.press("1")
    assert track(rolled) == "a2 b2 b3 a1 a3 b1"


@pytest.mark.parametrize(
    ("typed", "says"),
    [("17", "1 to 6, not 7"), ("1", "must roll too"), ("123", "too many"), ("1x", "only the dice")],
)
def test_bad_dice_are_refused_with_the_reason_and_left_to_mend(rolled, typed, says):
    rolled.page.dice.digits.setFocus()
    rolled.type(typed)
    rolled.press("Return")
    assert says in rolled.page.dice.complaint.text()
    assert (rolled.page.dice.digits.text(), rolled.session.steps_taken) == (typed, 1)


@pytest.mark.parametrize("mode", ["duel", "battle"])
def test_three_turns_run_on_the_space_bar(umpire, mode):
    umpire.play(data_of(FLEETS, mode=mode))
    umpire.press("Ctrl+T")
    umpire.activate()
    for _ in range(200):
        if umpire.view.turn < 4:
            umpire.press("Space")
    assert umpire.view.turn == 4
    assert (
        umpire.window.projector.window.content.announcer.now.text()
        == umpire.page.announcer.now.text()
    )


def test_typed_dice_stay_dice_while_a_roll_off_is_open(umpire):
    umpire.play(data_of(FLEETS))
    for dice in ("225566", "213312"):
        umpire.type(dice)
        umpire.press("Return")
    assert "press Esc" in umpire.page.hint.text()
    umpire.type("12")
    umpire.press("Return")
    assert (umpire.view.rolling_off, umpire.session.state.picks) == ((), {})
    umpire.type("1")
    assert umpire.session.state.picks == {"a1": 1}


def test_after_a_correction_makes_a_tie_typed_digits_are_its_dice(umpire):
    umpire.play(data_of(FLEETS))
    for dice in ("223456", "21"):
        umpire.type(dice)
        umpire.press("Return")
    umpire.click(umpire.page.track.counters[-1])
    umpire.pick("Correct the die", "5")
    umpire.type("12")
    umpire.press("Return")
    assert (umpire.view.rolling_off, umpire.session.state.picks) == ((), {})


def test_dice_typed_in_the_middle_of_a_turn_warn_that_they_end_it(umpire):
    umpire.play(data_of(FLEETS))
    umpire.type("123456")
    assert not umpire.page.dice.complaint.text()
    umpire.press("Return")
    umpire.type("4")
    assert umpire.page.dice.complaint.text() == "Enter cuts turn 1 short."


def test_a_die_is_corrected_from_its_counter(rolled):
    rolled.click(rolled.page.track.counters[0])
    rolled.pick("Correct the die", "6")
    assert rolled.view.scores["a2"] == 6


def test_the_fleets_change_during_play(rolled):
    tree = rolled.page.fleets.tree

    def change(id, *path):
        rolled.click(tree, tree_point(tree, id))
        rolled.click_text("Change ▾")
        rolled.pick(*path)

    change("a1-2", "Out of formation")
    change("a2-2", "Join", "A3, cruisers")
    change("b1-1", "Sink")
    assert (
        rolled.page.stragglers.text()
        == "At the next roll: A1 consort (out of formation), A2 consort (joining)."
    )
    change("b2", "Split…")
    rolled.fill(name="Van", ships=("b2-1",), rating=2)
    change("b", "Add arrivals…")
    rolled.fill(name="Late", ships="One\nTwo")
    assert rolled.view.rollers["van"].formula == "d6 + 2"
    assert len(rolled.view.squadrons["late"].ships) == 2
    assert rolled.view.sunk["b"] == ("B1 flagship",)
