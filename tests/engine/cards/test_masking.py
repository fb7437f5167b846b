"""A secret card that comes in later, and that its disguise stands in for until then."""

import pytest

from tests.games import MONS, Game, data_of
from turncard import BadInput, load_scenario, parse_scenario
from turncard.cards.setup.editing import deck
from turncard.cards.setup.warnings import warnings
from turncard.core.text import english

AMMO = "ammo-out:british"
COMES = {"id": AMMO, "from_turn": 3, "masked": True}
GOES = [{"id": AMMO}, COMES | {"copies": 0}]
MORE_BLANKS = {"id": "blank", "from_turn": 2, "copies": 3}


def blanks_and_ammo(cards):
    game, counts = Game(data_of(MONS, cards=cards)), {}
    while (view := game.do("draw"))["turn"] < 5:
        cards = view["pile"] + view["discard"]
        counts[view["turn"]] = (cards.count("blank"), cards.count(AMMO))
    return list(counts.values())


@pytest.mark.parametrize(
    ("cards", "counts"),
    [
        ([COMES], [(1, 0), (1, 0), (0, 1), (0, 1)]),
        (GOES, [(0, 1), (0, 1), (1, 0), (1, 0)]),
        ([MORE_BLANKS, COMES], [(1, 0), (4, 0), (3, 1), (3, 1)]),
        ([MORE_BLANKS | {"from_turn": 3}, COMES], [(1, 0), (1, 0), (3, 1), (3, 1)]),
    ],
)
def test_the_disguise_holds_its_place(cards, counts):
    assert blanks_and_ammo([{"id": "blank", "copies": 0}, *cards]) == counts


@pytest.mark.parametrize("cards", [[COMES], GOES])
@pytest.mark.parametrize("viewer", ["table", "german"])
def test_outsiders_see_the_game_that_has_a_blank_throughout(cards, viewer):
    games = [
        Game(data_of(MONS, cards=each))
        for each in ([{"id": "blank", "copies": 0}, *cards], [{"id": "blank"}])
    ]
    while games[0].session.view().turn < 5:
        for game in games:
            game.do("draw")
        assert games[0].session.view(viewer) == games[1].session.view(viewer)
    masked, plain = ([english(line.text) for line in g.session.log(viewer)] for g in games)
    assert masked == plain


def test_only_a_secret_card_can_be_masked():
    with pytest.raises(BadInput, match="Only a secret card"):
        parse_scenario(data_of(MONS, cards=[COMES | {"id": "rally:british"}]))


@pytest.mark.parametrize(("card", "masked"), [(AMMO, True), ("air-support:british", False)])
def test_build_masks_a_secret_card_that_comes_in_later(card, masked):
    scenario = deck.add_copy(load_scenario(MONS).but(cards=()), card, 3)
    assert [entry.masked for entry in deck.reschedule(scenario, card, 3, 4).cards] == [masked]


@pytest.mark.parametrize(("hidden", "public"), [(False, False), (True, False), (False, True)])
def test_reserves_of_a_private_event_are_said_to_be_seen(hidden, public):
    data = data_of(MONS, events=[{"id": "up", "name": "Up", "reserves": "Late", "public": public}])
    data["nations"][0]["units"][0] |= {"reserve": "Late", "hidden": hidden}
    said = any("seen unless hidden" in english(each) for each in warnings(parse_scenario(data)))
    assert said == (not hidden and not public)
