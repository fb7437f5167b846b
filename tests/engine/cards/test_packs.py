import shutil

import pytest

from tests.games import MONS, Game, data_of
from turncard import BadInput, load_scenario, parse_scenario
from turncard.storage.scenario_writer import save_scenario
from turncard_assets import PACKS


def game_of(rules):
    return Game(data_of(MONS, rules=rules, cards=[], options={}))


def test_unit_cards_has_a_card_for_each_unit_and_leader():
    game = game_of("unit-cards")
    assert len(game.in_play()) == 9 + 9 + 1
    assert game.draw("unit:uhlans")["units"]["uhlans"]["activated"]
    assert game.session.view().card.art == "cavalry"
    game.do("hide", id="mg08")
    game.draw("unit:mg08")
    assert [game.session.view(each).card.art for each in ("german", "table")] == [
        "support",
        "infantry",
    ]
    game.do("remove", id="uhlans")
    assert "unit:uhlans" not in game.in_play()


def test_order_bag_lets_the_owner_pick_one_who_has_not_acted():
    game = game_of("order-bag")
    game.draw("order:german")
    assert game.do("choose", ids=["uhlans"])["units"]["uhlans"]["activated"]
    game.draw("order:german")
    assert "cannot be used for Uhlans" in str(game.refused("choose", ids=["uhlans"]))


def test_order_bag_ends_the_turn_when_it_is_empty():
    game = game_of("order-bag")
    assert [bool(game.do("draw")["end_of_turn"]) for _ in range(10)] == [False] * 9 + [True]


@pytest.mark.parametrize(("lost", "in_bag", "drawn"), [("uhlans", 3, 0), ("mg08", 2, 1)])
def test_order_bags_tokens_follow_the_living_units(lost, in_bag, drawn):
    game = game_of("order-bag")
    game.draw("order:german")
    game.do("choose", ids=["uhlans"])
    view = game.do("remove", id=lost)
    assert (view["pile"].count("order:german"), len(view["discard"])) == (in_bag, drawn)
    game.do("split", id="gruppe-1", name="Half")
    assert game.in_play().count("order:german") == 4


@pytest.mark.parametrize("next_is_up", [False, True])
@pytest.mark.parametrize(
    "changes",
    [
        [("remove", {"id": "uhlans"})],
        [("remove", {"id": "uhlans"}), ("restore", {"id": "uhlans"})],
        [("remove", {"id": id}) for id in ("mg08", "gruppe-1", "gruppe-2")],
        [("split", {"id": "uhlans", "name": "Half"})],
        [("merge", {"id": "uhlans", "into": "gruppe-1"})],
        [("merge", {"id": "gruppe-1", "into": "uhlans"})],
    ],
)
def test_order_bag_always_has_a_token_for_each_unit_that_has_yet_to_act(changes, next_is_up):
    game = game_of("order-bag")
    game.draw("order:german")
    game.do("choose", ids=["uhlans"])
    game.draw(*["order:german"] * next_is_up or ["order:british"])
    for do, keys in changes:
        view = game.do(do, **keys)
    germans = [unit for unit in view["units"].values() if unit["nation"] == "german"]
    is_up = bool(view["card"]) and view["card"]["id"] == "order:german"
    assert view["pile"].count("order:german") + is_up == sum(not u["activated"] for u in germans)
    assert game.in_play().count("order:german") == len(germans)


def test_a_pack_beside_the_scenario_travels_inside_it_once_saved(tmp_path):
    shutil.copy(PACKS / "mud-and-blood.toml", tmp_path / "club.pack.toml")
    text = MONS.read_text(encoding="utf-8").replace('"mud-and-blood"', '"club"')
    (tmp_path / "a.toml").write_text(text, encoding="utf-8")
    scenario = load_scenario(tmp_path / "a.toml")
    save_scenario(scenario, tmp_path / "b.toml", text)
    (tmp_path / "club.pack.toml").unlink()
    assert load_scenario(tmp_path / "b.toml") == scenario


@pytest.mark.parametrize(
    ("effect", "says"),
    [
        ({"verb": "activat"}, "Did you mean “activate”"),
        ({"verb": "end", "on": {"option": "nope"}}, "no option “nope”"),
        ({"verb": "hold", "unplayed": {"option": "mood"}}, "offers “sad”"),
        ({"verb": "dice", "cont": 2}, "Did you mean “count”"),
    ],
)
def test_a_packs_mistakes_are_named(effect, says):
    pack = {
        "format": 1,
        "id": "mine",
        "name": "Mine",
        "options": [{"id": "mood", "name": "Mood", "choices": [{"value": "sad", "text": "sad"}]}],
        "cards": [{"id": "x", "name": "X", "effects": [effect]}],
    }
    with pytest.raises(BadInput, match=says):
        parse_scenario(data_of(MONS, pack=pack, cards=[], options={}))
