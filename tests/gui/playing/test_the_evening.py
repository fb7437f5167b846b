"""Before and after the game, in the window and on the command line."""

import pypdf
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrinter

from tests.engine.reports.test_before_and_after import png, raid
from tests.games import CLUB_RAID, DOGGER_BANK, Game
from tests.gui.test_printing import card_boxes, finished, pages
from tests.gui.umpire import all_text, settle
from turncard import load_scenario
from turncard_gui import cli
from turncard_gui.settings import Settings
from turncard_gui.widgets.dragging import Cargo


def on_the_screen(umpire):
    return " ".join(all_text(umpire.window.contents.projector.window))


def test_the_ending_shows_on_the_table_screen_and_the_secrets_when_the_umpire_says(umpire):
    umpire.play(raid(), "leader:pryce")
    umpire.press("Ctrl+T")
    umpire.activate()
    umpire.pick("Game", "End the game…")
    umpire.fill(winner="entente", result="Two prisoners")
    assert [
        "Victory: Entente" in on_the_screen(umpire),
        "Hold the pit" in on_the_screen(umpire),
    ] == [True, False]
    umpire.click_text("Reveal the secrets")
    assert "Hold the pit" in on_the_screen(umpire)
    umpire.press("Ctrl+Z", "Ctrl+Z")
    assert "Lt Pryce acts" in on_the_screen(umpire)


def test_the_next_game_is_one_click_and_the_dead_stay_dead(umpire):
    umpire.play(raid())
    for command in ({"do": "kill", "id": "pryce"}, {"do": "end-game"}):
        umpire.execute(command)
    settle()
    umpire.click_text("The next game")
    draft = umpire.window.contents.tabs.build.draft
    assert (umpire.window.contents.tabs.current, "pryce" in draft.scenario.parts()) == (
        "build",
        False,
    )


def test_a_photo_that_is_dropped_on_a_turn_is_in_the_report(umpire, tmp_path):
    umpire.play(raid(), "end", "leader:pryce")
    (photo := tmp_path / "sap.png").write_bytes(png())
    umpire.page.log._target_at(Cargo("files", (photo,)), QPoint(20, 8)).drop()
    umpire.fill(caption="The sap")
    umpire.execute({"do": "end-game"})
    settle()
    umpire.click_text("Battle report…")
    finished(umpire).save_to(tmp_path / "r.md")
    finished(umpire)
    text = (tmp_path / "r.md").read_text(encoding="utf-8")
    assert text.index("## Turn 1") < text.index("The sap") < text.index("## Turn 2")
    assert all(f"r-pictures/{each.name}" in text for each in (tmp_path / "r-pictures").iterdir())


def test_orders_are_typed_in_build_and_the_whole_pack_prints_at_one_click(umpire, tmp_path):
    tab = umpire.build()
    tab.open(CLUB_RAID)
    tab.pages.setCurrentWidget(editor := tab.editors[-1])
    editor.form.focus("briefing")
    umpire.type("Go in")
    umpire.click(editor.print)
    finished(umpire).choices.form.fields["duplex"].click()
    finished(umpire).save_to(tmp_path / "pack.pdf")
    finished(umpire)
    read = pages(tmp_path / "pack.pdf")
    firsts = {at: text for at, text in enumerate(read) if "For your eyes only" in text}
    assert (len(firsts), {at % 2 for at in firsts}) == (6, {0})
    assert ["Go in" in text for text in firsts.values()] == [True] * 3 + [False] * 3


def test_a_force_is_saved_and_dropped_into_another_scenario(umpire, choose_file, tmp_path):
    tab = umpire.build()
    tab.open(CLUB_RAID)
    choose_file(force := tmp_path / "canadians.force.toml")
    umpire.click_text("Scenario ▾")
    umpire.pick("Save a force", "Canadian")
    umpire.click_text("Scenario ▾")
    umpire.pick("New card scenario")
    tab.open(force)
    assert [len(nation.leaders) for nation in tab.draft.scenario.nations] == [0, 0, 2]


def test_pages_are_laid_out_again_for_the_paper_chosen_in_the_systems_dialog(umpire, tmp_path):
    umpire.play(raid())
    umpire.window.contents.open_printing("cards")
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "c.pdf"))
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter))
    finished(umpire).print_on(printer)
    finished(umpire)
    page = pypdf.PdfReader(tmp_path / "c.pdf").pages[0]
    assert min(box[0] for box in card_boxes(page)) == pytest.approx((215.9 - 3 * 63) / 2, abs=1)


@pytest.mark.parametrize(("locale", "paper"), [("en_US.UTF-8", "letter"), ("en_GB.UTF-8", "a4")])
def test_the_usual_paper_follows_the_locale(monkeypatch, locale, paper):
    monkeypatch.setenv("LC_ALL", locale)
    assert Settings.load().paper == paper


@pytest.mark.parametrize(("scenario", "viewer"), [(CLUB_RAID, "Eva"), (DOGGER_BANK, "Анна")])
def test_the_commands_write_handouts_reports_and_the_next_game(qapp, tmp_path, scenario, viewer):
    def run(*words):
        return cli.run([str(word) for word in words])

    game = Game(load_scenario(scenario).model_dump(), path=(path := tmp_path / "g.turncard"))
    while game.session.turn < 7:
        game.do("draw" if scenario == CLUB_RAID else "roll")
    game.do("undo")
    game.do("end-game")
    game.session.close()
    for ending in ("pdf", "html", "md"):
        assert run("briefing", scenario, tmp_path / f"b.{ending}", "--as", viewer) == 0
        assert run("report", path, tmp_path / f"r.{ending}") == 0
    assert f"{viewer} ·" in pages(tmp_path / "b.pdf")[0]
    assert len(pages(tmp_path / "r.pdf")) <= 3
    assert [run("next", path, tmp_path / "n.toml") for _twice in "12"] == [0, 1]
    assert run("roster", tmp_path / "n.toml", tmp_path / "n.csv") == 0
    assert run("import", tmp_path / "n.csv", tmp_path / "back.toml") == 0
