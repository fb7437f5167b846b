"""Russian is complete, and nothing is clipped in it or in large type."""

import re
import runpy
import sys
from fractions import Fraction
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument

from tests.games import MONS
from tests.gui.faults import faults
from tests.gui.screens import screens
from tests.gui.umpire import all_text, settle
from turncard.cards.setup.pack import bundled_pack
from turncard.core.text import chance, msg, nmsg, set_language
from turncard_assets import LOCALE, PACKS
from turncard_gui import cli
from turncard_gui.printing.type import Type
from turncard_gui.settings import Settings
from turncard_gui.settings_file import system_language
from turncard_gui.shell.dialogs.manual import Manual
from turncard_gui.widgets import dialog, form
from turncard_gui.widgets.form import Form

ROOT = Path(__file__).parents[2]
CARD_NAMES = {
    "leader": "Лидер", "hidden": "Скрытые силы", "initiative": "Инициатива",
    "support": "Поддержка",
    "sentry": "Часовые", "blank": "Пустая", "end": "Конец хода", "storm": "Штурм", "rally": "Сбор",
    "hesitant": "Неустойчивы", "mad-minute": "Минутка безумия", "dissension": "Разногласия",
    "heroic-leader": "Героический Лидер", "dynamic-commander": "Динамичный командир",
    "ammo-out": "Нет боеприпасов", "air-support": "Авиаподдержка",
}  # fmt: skip


def gaps(text):
    """A verb that agrees is no gap, but its subject must be one."""
    verb = r"{(\w+):[^|{}]+\|[^|{}]+}"
    found = set(re.findall(r"{[^}]*}", re.sub(verb, "", text)))
    assert {f"{{{name}}}" for name in re.findall(verb, text)} <= found, text
    return found


def test_every_message_is_translated_with_the_same_gaps():
    with (LOCALE / "ru.po").open("rb") as file:
        catalogue = {message.id: message for message in read_po(file) if message.id}
    wanted = set(runpy.run_path(ROOT / "packaging" / "messages.py")["messages"]())
    assert wanted == catalogue.keys(), "Run packaging/messages.py, and translate what it adds"
    for id, message in catalogue.items():
        forms = message.string if message.pluralizable else [message.string]
        assert len(forms) == (3 if message.pluralizable else 1)
        # A few of click's have other gaps in the singular.
        allowed = [gaps(each) for each in id] if message.pluralizable else [gaps(id)]
        assert all(form and gaps(form) in allowed for form in forms), id
        assert not message.fuzzy


def test_the_cards_have_their_russian_names():
    set_language("ru")
    assert {
        id: str(bundled_pack("mud-and-blood").say(kind.name))
        for id, kind in bundled_pack("mud-and-blood").kinds.items()
    } == CARD_NAMES


@pytest.mark.parametrize(("language", "third"), [("en", "1/3 (33.3%)"), ("ru", "1/3 (33,3%)")])
def test_the_decimal_mark_follows_the_language(language, third):
    set_language(language)
    assert [chance(Fraction(1, n)) for n in (1, 2, 3)] == ["100%", "1/2 (50%)", third]


@pytest.mark.parametrize(
    ("name", "verb"),
    [
        *((name, "стреляют") for name in ("Гранатомётчики", "Уланы 2-го полка", "Часовые")),
        *((name, "стреляют") for name in ("Егеря", "Немецкие сапёры", "Англичане")),
        *((name, "стреляет") for name in ("1-е отделение", "Орудие", "Группа разведки")),
        *((name, "стреляет") for name in ("Асахи", "Битти", "Bombers", "{name:а|б}")),
    ],
)
def test_a_russian_verb_agrees_with_a_units_name(name, verb):
    set_language("ru")
    assert str(msg("{name} fired.", name=name)) == f"{name} {verb}."


def test_so_does_a_verb_in_a_packs_own_words():
    set_language("ru")
    pack = bundled_pack("mud-and-blood")
    line = pack.phrase_of(mark := pack.all_marks["charging"], mark.gained)
    said = [str(line.filled(name=name)) for name in ("Уланы", "Эскадрон")]
    assert said == ["Уланы идут в атаку.", "Эскадрон идёт в атаку."]


def test_plurals():
    set_language("ru")
    cards = [str(nmsg("{n} card", "{n} cards", n)) for n in (1, 2, 5, 11, 21)]
    assert cards == ["1 карта", "2 карты", "5 карт", "11 карт", "21 карта"]


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANGUAGE": "uk:ru:en", "LANG": "en_GB"}, "ru"),
        ({"LANGUAGE": "en", "LANG": "ru_RU"}, "en"),
        ({"LANG": "C"}, "en"),
    ],
)
def test_the_language_follows_the_system(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == language


def test_the_command_line_speaks_russian_but_its_json_does_not(monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", "ru")
    for arguments in (["deck", str(MONS)], ["deck", "none.toml"], ["new", "--oops"], ["new", "-h"]):
        cli.run(arguments)
        assert re.search("[а-я]{4}", "".join(capsys.readouterr()))
    cli.run(["deck", str(MONS), "--json"])
    assert "Every Leader has a card." in capsys.readouterr().out


def test_changing_the_language_changes_an_old_log_and_qts_own_buttons(umpire):
    umpire.play(None, "blank")
    umpire.press("F9")
    umpire.dialog.findChild(Form).show_values({"language": "ru"})
    umpire.click_text("OK", umpire.dialog)
    umpire.activate()
    assert umpire.page.log.page.toPlainText() == "Ход 1\n1\tПустая, по выбору ведущего."
    umpire.press("Space", "F9")
    assert umpire.session.steps_taken == 2
    assert "Отмена" in all_text(umpire.dialog)


@pytest.mark.skipif(sys.platform != "linux", reason="The sizes are those of Linux's fonts")
@pytest.mark.parametrize(
    ("theme", "text_size", "size"),
    [("light", 100, (1366, 700)), ("dark", 200, (1920, 1010)), ("contrast", 150, (1920, 1010))],
)
def test_nothing_is_clipped_or_nameless_in_russian(launch, monkeypatch, theme, text_size, size):
    """The heights leave room for a title bar and a task bar."""
    for module in (dialog, form):
        monkeypatch.setattr(
            module, "fit_screen", lambda window, *wanted: window.resize(*map(min, wanted, size))
        )
    Settings(language="ru", theme=theme, text_size=text_size).save()
    umpire = launch()
    umpire.window.resize(*size)
    found = []
    for name, window in screens(umpire):
        settle()
        found += [f"{name}: {fault}" for fault in faults(window)]
        if umpire.window.centralWidget().verticalScrollBar().maximum():
            found.append(f"{name}: the window scrolls")
        if window.width() > size[0] or window.height() > size[1]:
            found.append(f"{name}: the window needs {window.size().toTuple()}")
    assert not found, "\n".join(found)


def test_f1_follows_the_language_with_its_own_pictures(qtbot):
    set_language("ru")
    qtbot.addWidget(manual := Manual())
    assert manual.toPlainText().startswith("Руководство")
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Return):  # Follows the first link.
        qtbot.keyClick(manual, key)
    picture = manual.loadResource(QTextDocument.ResourceType.ImageResource.value, "images/play.png")
    assert (manual.toPlainText()[:11], picture.isNull()) == ("Первая игра", False)


def test_an_ordinal_is_never_wrapped_at_its_hyphen(qapp):
    for width in range(90, 400, 10):
        lines = Type().wrapped("и 3-я и 12-е и 1-й", "text", width)
        assert " ".join(line.strip() for line in lines) == "и 3-я и 12-е и 1-й"


def test_the_russian_keeps_to_the_rules_own_terms():
    files = [*PACKS.glob("*.toml"), LOCALE / "ru.po"]
    text = " ".join(path.read_text(encoding="utf-8") for path in files).lower()
    shunned = r"кубик\w* действия|поблизости|маркер\w* огня|перебр[ао]с|лишн\w+ (дв|раз|выс)"
    shunned += "|из строя|зерно"
    assert re.findall(shunned, text) == []
