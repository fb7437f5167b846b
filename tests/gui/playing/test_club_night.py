"""The screens of a game with players and commands, at the size that clubs play."""

import sys
from contextlib import contextmanager
from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint

from tests.games import CLUB_RAID, CONVENTION, data_of
from tests.gui.faults import cut_on_the_table_screen, faults
from tests.gui.umpire import all_text, choose, settle
from turncard.card_seat import CardSeat
from turncard.cards.view.portraits import layers
from turncard_gui import awake
from turncard_gui.settings import Settings
from turncard_gui.shell.start import StartScreen


def tiles(umpire):
    return {each.tile.id: each for each in umpire.page.table.stage.shelves.tiles}


def test_a_leaders_own_groups_come_first_and_the_rest_are_folded(umpire):
    umpire.play(data_of(CLUB_RAID), "leader:macallister")
    assert list(tiles(umpire)) == ["grenadiers", "vickers", "macallister"]
    umpire.click(tiles(umpire)["vickers"].fired)
    umpire.click_text("Others ▾")
    umpire.click(tiles(umpire)["stokes"])
    view = umpire.view
    assert (view.units["vickers"].fired, view.units["stokes"].activated) == (True, True)
    assert tiles(umpire)["vickers"].accessibleDescription() == "Men 8 · has acted"
    umpire.draw("leader:pryce")
    assert list(tiles(umpire)) == ["bombers", "pryce"]


def test_support_has_fired_and_hidden_lists_the_hidden(umpire):
    umpire.play(data_of(CLUB_RAID), "support:vickers")
    umpire.click(tiles(umpire)["vickers"].fired)
    assert umpire.view.units["vickers"].fired
    umpire.draw("hidden:german")
    assert list(tiles(umpire)) == ["mg-left", "mg-right", "dugout"]
    umpire.press("T")
    assert not tiles(umpire)


def test_rally_shows_who_has_shock_and_ammo_out_its_own_units(umpire):
    cards = [{"id": "rally:german"}, {"id": "ammo-out:german", "units": ["mg-left"]}]
    umpire.play(data_of(CLUB_RAID, cards=cards))
    umpire.execute({"do": "shock", "unit": "gruppe-2", "change": 3})
    umpire.draw("rally:german")
    assert list(tiles(umpire)) == ["gruppe-2"]
    assert not umpire.page.table.stage.aloud.isVisible()
    umpire.draw("ammo-out:german")
    assert list(tiles(umpire)) == ["mg-left"]
    assert len(umpire.view.question.choices) == 6
    assert umpire.page.table.stage.aloud.text() == "Secret. Say: Blank"


def test_players_with_nothing_to_tick_share_a_line_at_the_end_of_turn(umpire):
    data = data_of(CLUB_RAID)
    for unit in data["nations"][0]["units"]:
        unit.pop("leader", None), unit.pop("player", None)
    umpire.play(data, "leader:pryce", "end")
    missed = "Missed the turn: Capt Ashworth-Payne (Ann); Sgt MacAllister, Cpl Higgins (Ben)"
    assert any(text.startswith(missed) for text in all_text(umpire.window))


def test_the_end_of_turn_is_a_tick_list_that_stays_put(umpire):
    umpire.play(data_of(CLUB_RAID), "leader:pryce", "end")
    assert "Ann · British — Missed the turn: Capt Ashworth-Payne." in all_text(umpire.window)
    places = {id: tile.geometry() for id, tile in tiles(umpire).items()}
    umpire.click(tiles(umpire)["rifles"])
    assert (umpire.view.units["rifles"].activated, tiles(umpire)["rifles"].tile.ticked) == (
        True,
        True,
    )
    assert {id: tile.geometry() for id, tile in tiles(umpire).items()} == places


def test_the_forces_are_grouped_by_player_and_command_and_fold(umpire):
    umpire.play(data_of(CLUB_RAID), "leader:pryce")
    forces = umpire.page.forces
    assert [row.id for row in forces.rows[:5]] == [
        "british",
        "ashworth",
        "rifles",
        "pryce",
        "bombers",
    ]
    umpire.click(forces, forces.visualRect(forces.cells.index(0, 0)).center())
    names = [forces.cells.item(row, 0).text() for row in (0, 1)]
    assert names == ["▸ Ann · British: 3 to act", "▾ Ben · British"]


def test_no_row_of_the_forces_moves_in_play(umpire):
    umpire.play(data_of(CLUB_RAID))
    forces = umpire.page.forces

    def places():
        return [(row.id, forces.rowViewportPosition(at)) for at, row in enumerate(forces.rows)]

    before = places()
    for do, id in (
        ("run-short", "raiders"),
        ("kill", "rifles"),
        ("wound", "ashworth"),
        ("kill", "pryce"),
    ):
        umpire.execute({"do": do, "id": id})
    umpire.press(*["Space"] * 60)
    assert umpire.view.units["stosstrupp"].reserve is False
    assert places() == before


@pytest.mark.skipif(sys.platform != "linux", reason="The sizes are those of Linux's fonts")
@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("path", [CLUB_RAID, CONVENTION], ids=lambda path: path.stem)
def test_every_kind_of_card_fits_every_screen(launch, path, language):
    Settings(language=language, animate=False).save()
    umpire = launch()
    umpire.play(data_of(path))
    projector, found = umpire.window.contents.projector, set()
    projector.open()
    cards = {face.kind: face.id for face in CardSeat(umpire.session, "umpire").every_card()[::-1]}
    cards["end"] = cards.pop("end")
    assert len(cards) >= 16
    for size in ((1280, 720), (1366, 768), (1920, 1080)):
        projector.window.resize(*size)
        umpire.window.resize(*max(size, (1366, 768)))
        for card in cards.values():
            umpire.execute({"do": "add-card", "card": card})
            umpire.execute({"do": "bring-up", "card": card})
            settle()
            assert umpire.view.card.id == card
            found |= {*faults(umpire.window), *cut_on_the_table_screen(projector.window)}
            if path == CLUB_RAID:
                assert len(projector.window.content.to_act.pages) == 1
    assert not found


def test_notes_and_dice_need_no_dialog_and_give_space_back(umpire):
    umpire.play(data_of(CLUB_RAID))
    umpire.press("N")
    umpire.type("The wire is cut")
    umpire.press("Return", "D", "3", "Return")
    note, roll = umpire.session.log()
    assert (str(note.text), note.private) == ("Note: The wire is cut", True)
    faces = umpire.page.log.dice.faces.text().split("\u200b")
    assert [ord(face) - ord("⚀") + 1 for face in faces] == list(roll.dice)
    assert len(faces) == 3
    umpire.press("Space")
    assert umpire.view.card


def test_the_display_is_kept_awake_while_a_game_is_open(umpire, qtbot, monkeypatch):
    held = []

    @contextmanager
    def presenting(on_fail):
        held.append(True)
        yield
        held.append(False)

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    monkeypatch.setattr(awake, "_DELAY_SECONDS", 0)
    _keeper = awake.Awake(umpire.app.workspace.bridge)
    umpire.play()
    qtbot.waitUntil(lambda: held == [True])
    umpire.app.workspace.bridge.adopt(None)
    qtbot.waitUntil(lambda: held == [True, False])


def test_the_start_screen_names_a_game_by_its_title_and_turn(umpire, tmp_path):
    umpire.play(data_of(CLUB_RAID), "end", "end")
    umpire.session.save_as(path := tmp_path / "x.turncard")
    settings = Settings(recent=[str(path)])
    (button,) = (screen := StartScreen(settings, umpire.window.contents.files)).recent
    assert button.text().startswith("Raid on the chalk pit, Hill 70 · Turn 2 · ")
    screen.deleteLater()


def test_the_club_raids_leaders_all_look_different(umpire):
    umpire.play(data_of(CLUB_RAID))
    faces = [f for f in CardSeat(umpire.session, "umpire").every_card() if f.kind == "leader"]
    assert len({(face.nation, layers(face)) for face in faces}) == len(faces) > 8


def test_build_says_when_an_edit_is_for_several_and_makes_it_to_all(umpire):
    tab = umpire.build()
    tab.open(CLUB_RAID)
    pane = tab.editors[0].forces
    pane.tree.setCurrentItem(pane.tree.items["rifles"])
    pane.tree.items["stokes"].setSelected(True)
    assert (
        pane.inspector.several.text()
        == "An edit applies to all 2 selected. They differ in: Type, Leader."
    )
    pane.inspector.form.fields["hidden"].click()
    units = tab.draft.scenario.muster().units
    assert [units[id].hidden for id in ("rifles", "stokes", "bombers")] == [True, True, False]
    choose(pane.inspector.form.fields["leader"], "ashworth")  # The first one's own.
    assert tab.draft.scenario.muster().units["stokes"].leader == "ashworth"


def test_a_card_that_concerns_nobody_says_so_only_to_those_who_know(umpire):
    umpire.play(data_of(CLUB_RAID), "hidden:british")
    assert "It applies to nobody now." in all_text(umpire.window)
    umpire.press("T")
    assert "It applies to nobody now." not in all_text(umpire.window)
    umpire.draw("rally:canadian")
    assert ("Nobody in sight needs it." in all_text(umpire.window), tiles(umpire)) == (True, {})


def test_folding_outlives_a_change_of_viewer(umpire):
    umpire.play(data_of(CLUB_RAID))
    forces = umpire.page.forces
    umpire.click(forces, forces.visualRect(forces.cells.index(0, 0)).center())
    umpire.press("T")
    assert umpire.page.forces.rows[0].folded


def test_drawn_cards_never_overlap_and_the_pile_never_moves(umpire):
    umpire.play(data_of(CLUB_RAID), seed=5)
    table, piles, most = umpire.page.table, set(), 0
    while not umpire.view.end_of_turn:
        umpire.press("Space")
        shown = [card for card in table.drawn.cards if card.isVisible()]
        assert shown[-1].face.id == umpire.view.card.id
        assert all(a.geometry().right() < b.x() for a, b in pairwise(shown))
        piles.add(table.pile.mapTo(table, QPoint()).toTuple())
        most = max(most, len(shown))
    assert (len(piles), most < len(umpire.view.drawn)) == (1, True)
