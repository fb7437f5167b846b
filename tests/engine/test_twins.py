import os
from random import Random

import pytest

from tests.engine.cards.twins import CardTwins, twin_data
from tests.engine.naval.twins import NavalTwins, fleet_data
from tests.engine.twins import MOVES, sights, untried
from tests.games import FLEETS, Game, data_of
from turncard.card_seat import CardSeat
from turncard.cards.setup.pack import bundled_pack
from turncard.core.progress import quietly
from turncard.reports import briefings
from turncard.reports.battle_report import battle_report
from turncard.reports.turn_log import turn_log
from turncard.seat import Seat

GAMES = int(os.environ.get("TURNCARD_EXAMPLES", 60)) // 5
DOCUMENTS = (
    turn_log,
    battle_report,
    briefings.handout,
    briefings.own_list,
    briefings.roster,
    briefings.standing,
)


def played(kind, data, seed, steps):
    sessions = [Game(each, seed).session for each in data]

    def same(read):
        for viewer in kind.outsiders:
            assert read(sessions[0], viewer) == read(sessions[1], viewer)

    same(lambda session, viewer: briefings.handout(Seat(session, viewer)))
    twins = kind(sessions, seed, lambda: same(sights))
    for _ in range(steps // 10):
        twins.play(10)
        same(lambda session, viewer: Seat(session, viewer).odds())
    same(lambda session, viewer: Seat(session, viewer).log())
    for document in DOCUMENTS:
        same(lambda session, viewer, document=document: document(Seat(session, viewer)))
        assert document(Seat(sessions[0], "umpire")).title
    for party, player in briefings.recipients(Seat(sessions[0], "umpire")):
        assert briefings.handout(Seat(sessions[0], party), player).blocks
    assert Seat(sessions[0], "umpire").log() != Seat(sessions[1], "umpire").log()
    return twins, same


def test_card_games_that_differ_only_in_secrets_look_the_same_after_every_command():
    all_twins = []
    for seed in range(GAMES):
        options = {
            o.id: Random(seed).choice(o.values[:3]) for o in bundled_pack("mud-and-blood").options
        }
        twins, same = played(CardTwins, twin_data(options | {"end_on": 1}), seed, 200)
        same(lambda session, viewer: CardSeat(session, viewer).luck(quietly))
        all_twins.append(twins)
    assert untried(twins.sessions[0].system, all_twins) == []


def test_naval_games_that_differ_only_in_secrets_look_the_same_after_every_command():
    all_twins = [played(NavalTwins, fleet_data(), seed, 200)[0] for seed in range(GAMES)]
    assert untried(all_twins[0].sessions[0].system, all_twins) == []


@pytest.mark.parametrize(
    ("kind", "data"), [(CardTwins, twin_data({})[0]), (NavalTwins, data_of(FLEETS))]
)
def test_the_twins_have_a_maker_for_every_command(kind, data):
    assert {*kind.makers, *MOVES} == Game(data).session.system.commands().keys()
