import pytest

from tests.games import MONS, Game, data_of, mons
from turncard import Refused
from turncard.card_seat import CardSeat
from turncard.core.text import language
from turncard.reports import briefings
from turncard.seat import Seat


def refusal(seat, do, **keys):
    with pytest.raises(Refused) as caught:
        seat.execute({"do": do, **keys})
    return seat.say(caught.value.message)


def test_two_seats_at_one_game_speak_two_languages():
    game = mons()
    game.draw("leader:hill", "blank")
    english, russian = (Seat(game.session, "table", code) for code in ("en", "ru"))
    assert [seat.captions(seat.view()).headline for seat in (english, russian)] == [
        "Blank",
        "Пустая",
    ]
    assert russian.log()[-1].text == "Пустая, по выбору ведущего."
    assert (briefings.roster(russian).copy, language()) == ("Общий экземпляр", "en")


def test_a_hidden_id_is_answered_as_one_that_does_not_exist():
    seat = Seat(mons().session, "table")
    hidden, unknown = (
        refusal(seat, "shock", unit=id, change=1) for id in ("section-3", "section-9")
    )
    assert hidden.replace("section-3", "section-9") == unknown
    assert "section-3" not in unknown


def test_an_outsider_is_offered_no_ruling_and_may_make_none():
    seat = Seat(mons().session, "german")
    assert refusal(seat, "wound", id="hill") == "Only the umpire may do that."
    assert {"draw", "mark", "undo"} < set(seat.commands())
    assert {"wound", "bring-back", "event"}.isdisjoint(seat.commands())


def test_the_umpires_own_papers_are_refused_to_others():
    seat = CardSeat(mons().session, "british")
    for read in (seat.plans, seat.placed_cards, seat.every_card, seat.cutouts):
        with pytest.raises(Refused, match="Only the umpire"):
            read()


def test_who_may_be_picked_comes_with_the_command_that_picks_him():
    game = mons()
    game.draw("rally:british")
    seat = Seat(game.session, "table")
    picks = seat.captions(seat.view()).picks
    assert [pick.label for pick in picks] == [
        "No. 1 Section",
        "No. 2 Section",
        "Vickers gun",
        "Bridge picket",
    ]
    seat.execute(picks[1].command)
    assert seat.view().question.chosen == ("section-2",)


def test_a_secret_card_that_brings_a_leader_up_shows_no_activation():
    card = {"id": "x", "name": "X", "like": "leader", "subject": "hill", "secret": True}
    game = Game(data_of(MONS, custom_cards=[card]))
    game.draw("custom:x")
    assert (game.view("table")["activation"], game.log("table")) == (
        None,
        ["Blank, picked by the umpire."],
    )
    assert refusal(Seat(game.session, "table"), "spend", unit="section-1") == "No Leader is up."


def test_the_odds_between_turns_tell_outsiders_nothing_of_what_the_scenario_adds():
    game = mons({"id": "air-support:german", "from_turn": 2})
    game.draw("end")
    knows = [
        "air-support:german" in Seat(game.session, v).odds().to_json()["cards"]
        for v in ("umpire", "table")
    ]
    assert knows == [True, False]


def test_once_the_true_blanks_are_gone_an_outsiders_blank_is_the_secret_card():
    game = mons()
    drawn = []
    for _ in range(2):
        Seat(game.session, "table").execute({"do": "draw", "card": "blank"})
        drawn.append(game.view()["card"]["id"])
    assert drawn == ["blank", "ammo-out:british"]
