"""The page, in real Chromium at a phone's size."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.games import CLUB_RAID, DOGGER_BANK, Game, data_of, member
from tests.phones.browser import Handset, chromium
from tests.phones.club import Served
from turncard_assets import SCENARIOS


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser):
    handsets = []

    def phone(caller, *name, **options):
        handsets.append(Handset(browser, caller.url, *name, **options))
        return handsets[-1]

    yield phone
    for handset in handsets:
        handset.context.close()
    assert [error for handset in handsets for error in handset.errors] == []


def stack(club, *cards):
    for card in reversed(cards):
        assert club["umpire"].do("move-card", card=card, to="pile", place=1) == 200


def test_a_whole_turn_is_played_from_three_phones(club, phone):
    club["umpire"].do("add-card", card="ammo-out:british")
    cards = ("initiative:british:1", "leader:macallister", "ammo-out:british", "leader:brandt")
    stack(club, *cards, "end")
    umpire, ben = phone(club["umpire"]), phone(club["british"], "Ben")
    eva = phone(club["german"], "Eva", locale="ru-RU")
    assert not ben.page.evaluate("isSecureContext")

    umpire.tap("Draw")
    umpire.tap("Draw")
    ben.shows("You are up")
    for name in ("Play: Initiative I", "Vickers gun: fired", "Vickers gun Men 8"):
        assert ben.tap(name) == 200
    eva.shows("Инициатива 3")
    assert [each.faults() for each in (umpire, ben, eva)] == [[], [], []]

    buzzes = ben.buzzes
    umpire.tap("Draw")
    umpire.shows("Secret. Say: Blank")
    ben.shows("Ammo Out")
    eva.shows("Пустая")
    eva.lacks("†")
    assert (buzzes, ben.buzzes, eva.buzzes) == (2, 2, 0)

    umpire.tap("Draw")
    eva.shows("Ваша очередь")
    eva.tap("1. Gruppe: подробнее")
    eva.tap("Шок: прибавить")
    assert eva.faults() == []
    eva.tap("Закрыть")
    umpire.tap("Draw")
    ben.shows("Turn 1 is over")
    ben.tap("Stokes mortar")
    umpire.tap("Draw")
    units = club.session.view().units
    assert (club.session.turn, units["vickers"].short_range, units["gruppe-1"].shock) == (
        2,
        True,
        1,
    )
    umpire.open_tab("Log")
    umpire.shows("Shock 0 → 1. (phone: Eva)")


def test_a_battle_is_rolled_picked_and_aimed_from_phones(serve, phone):
    club = serve(data_of(DOGGER_BANK))
    sides = list(club.session.system.players)
    umpire, anna = phone(club["umpire"]), phone(club[sides[0]], "Анна")
    umpire.tap("Real dice")
    anna.shows("You are up")
    anna.tap("2-я эскадра линейных крейсеров: 2")
    for id in club.session.view().awaited:
        is_tied = club.session.view().rollers[id].name == "5-я флотилия миноносцев"
        club["umpire"].do("die", unit=id, value=1 if is_tied else 5)
    umpire.tap("5-я флотилия миноносцев: 3")
    anna.tap("2-я эскадра линейных крейсеров: 6")
    anna.shows("When does it move?")
    assert (anna.faults(), anna.tap("First")) == ([], 200)
    umpire.shows("Now: 2-я эскадра линейных крейсеров")
    umpire.tap("Real dice")
    club["umpire"].do("next-phase")
    anna.tap("Target for 2-я эскадра")
    assert (anna.faults(), anna.tap("Блюхер")) == ([], 200)
    umpire.shows("→ Блюхер")


def test_a_die_still_counts_when_another_players_came_just_before_it(serve, phone):
    club = serve(data_of(DOGGER_BANK))
    club["umpire"].do("paper")
    anna = phone(club[next(iter(club.session.system.players))], "Анна")
    club.on_the_laptop(club.server.exchange.phones.clear)
    club["umpire"].do("die", unit=club.session.view().awaited[-1], value=1)
    assert anna.tap("1-я эскадра линейных крейсеров: 2") == 409
    anna.shows("8 dice are still awaited")


def test_an_order_die_asks_for_a_unit_and_then_its_order(serve, phone):
    club = serve(data_of(SCENARIOS / "7-crossroads.toml"))
    umpire = phone(club["umpire"])
    umpire.tap("Draw")
    view = club.session.view()
    id, mark = view.question.choices[0], view.question.marks[1]
    umpire.tap(view.name_of(id))
    umpire.tap(str(view.glossary.marks[mark].name), umpire.page.get_by_role("dialog"))
    assert club.session.view().members()[id].marks == (mark,)


def test_a_double_tap_draws_one_card(club, phone):
    umpire = phone(club["umpire"])
    # The second tap comes once the first has been answered, so its revision is good.
    umpire.page.evaluate(
        """async () => {
            performance.now = () => 1e6;
            const draw = () => document.querySelector(".bar .lit").click();
            draw();
            draw();
            while (!document.body.textContent.includes("27 cards")) await new Promise(setTimeout);
            await new Promise((done) => setTimeout(done, 200));
            draw();
            await new Promise((done) => setTimeout(done, 200));
        }"""
    )
    assert club.session.steps_taken == 1


def test_a_dropped_stream_greys_the_page_and_a_tap_is_never_kept_for_later(club, phone):
    umpire = phone(club["umpire"])
    umpire.context.set_offline(True)
    umpire.shows("No connection")
    umpire.button("Draw").tap()
    club["umpire"].do("draw", card="leader:pryce")
    umpire.context.set_offline(False)
    umpire.shows("Lt Pryce acts")
    assert club.session.steps_taken == 1


def test_a_stream_that_falls_silent_is_opened_again(club, phone):
    table = phone(club["table"])
    table.page.clock.install()
    table.page.reload()
    table.wait_until_live()
    club.on_the_laptop(club.server.exchange.phones.clear)
    club["umpire"].do("draw", card="leader:pryce")
    table.lacks("Lt Pryce acts")
    table.page.clock.fast_forward(26_000)
    table.shows("Lt Pryce acts")


def test_phones_come_back_by_themselves_after_the_server_is_killed(phone, tmp_path):
    Game(data_of(CLUB_RAID), path=(game := tmp_path / "g.turncard")).session.close()
    with closing(Served(game, "--port", "0")) as served:
        umpire, ann = phone(served["umpire"]), phone(served["british"], "Ann")
        umpire.tap("Draw")
    ann.shows("No connection")
    with closing(Served(game)):
        umpire.wait_until_live()
        assert umpire.tap("Draw") == 200
        ann.shows("26 cards in the pile")
        ann.page.reload()
        expect(ann.button("Ann · British")).to_be_visible()


def test_a_revoked_code_wipes_the_page(club, phone):
    eva = phone(club["german"], "Eva")
    club.on_the_laptop(lambda: club.server.exchange.revoke("german"))
    expect(eva.page.locator("body")).to_have_text(
        "This code does not work. Ask the umpire for a new one."
    )


def test_names_stay_text(serve, phone):
    data, name = data_of(CLUB_RAID), '<img src=x onerror="alert(1)"><b>&amp;' + "W" * 40
    member(data, "pryce").update(name=name, player=name)
    club = serve(data)
    club["umpire"].do("draw", card="leader:pryce")
    handset = phone(club["british"], name)
    handset.shows(f"{name} acts")
    assert (handset.page.locator("img[src=x]").count(), handset.faults()) == (0, [])


def test_a_long_russian_word_is_not_broken_on_a_card(club, phone):
    umpire = phone(club["umpire"], locale="ru-RU")
    lines = """band => {
        const range = document.createRange();
        range.selectNodeContents(band);
        return range.getClientRects().length;
    }"""
    for kind, name in (("ammo-out", "Нет боеприпасов"), ("air-support", "Авиаподдержка")):
        club["umpire"].do("add-card", card=(card := f"{kind}:british"))
        assert club["umpire"].do("draw", card=card) == 200
        expect(band := umpire.page.locator(".stage .band b")).to_have_text(name)
        assert band.evaluate(lines) == len(name.split())
