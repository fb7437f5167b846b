"""The menu bar."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from turncard.core.text import _
from turncard_gui.widgets.menus import add_item, add_menu
from turncard_gui.widgets.notes import add_house_rules

if TYPE_CHECKING:
    from turncard_gui.shell.window import MainWindow


def add_menus(window: "MainWindow") -> None:
    def menu(title: str, *names: str) -> QMenu:
        return _with(window.menuBar().addMenu(title), window, *names)

    files = menu(_("&File"), "start", "open")
    _on_demand(add_menu(files, _("Recent")), partial(_fill_recent, window))
    _with(files, window, "", "save", "save-as", "backups", "print", "", "settings", "", "quit")
    menu(_("&Edit"), "undo", "redo", "set-aside", "", "find")
    menu(_("&Game"), "advance", "play", "roll", "next-phase", "", "note", "dice", "", "paper")
    _on_demand(menu(_("&Rulings")), partial(fill_rulings, window))
    view = menu(_("&View"), "tab-play", "tab-build", "tab-odds", "", "table-view")
    _on_demand(add_menu(view, _("Show to a nation")), partial(fill_nations, window))
    _with(view, window, "table-screen", "", "full-screen")
    menu(_("&Help"), "manual", "keys", "rules", "", "about")


def _with(menu: QMenu, window: "MainWindow", *names: str) -> QMenu:
    """Adds the named actions; an empty name is a separator."""
    for name in names:
        if name:
            menu.addAction(window.commands[name])
        else:
            menu.addSeparator()
    return menu


def _on_demand(menu: QMenu, fill: Callable[[QMenu], None]) -> None:
    def refill() -> None:
        empty_menu(menu)
        fill(menu)
        if menu.isEmpty():
            menu.addAction(_("Nothing here now")).setEnabled(False)

    menu.setProperty("on-demand", True)
    menu.aboutToShow.connect(refill)


def empty_menu(menu: QMenu) -> None:
    for submenu in menu.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
        submenu.deleteLater()
    menu.clear()


def forget_menus(window: "MainWindow") -> None:
    """What was listed for the umpire must not stay in the window when the viewer changes."""
    for menu in window.menuBar().findChildren(QMenu):
        if menu.property("on-demand"):
            empty_menu(menu)


def _fill_recent(window: "MainWindow", menu: QMenu) -> None:
    for path in map(Path, window.workspace.settings.recent):
        add_item(menu, path.name, partial(window.files.open, path))


def fill_rulings(window: "MainWindow", menu: QMenu) -> None:
    commands, bridge = window.commands, window.workspace.bridge
    if commands.ruling() and bridge.session:
        _with(menu, window, "spread", "reason", "")
        commands.page.fill_rulings(menu)
        add_house_rules(
            menu, bridge, bridge.session.system.options, commands.page.lens.view.options
        )
    elif commands.playing():
        menu.addAction(_("Rulings are made in the umpire's view")).setEnabled(False)


def fill_nations(window: "MainWindow", menu: QMenu) -> None:
    if window.commands.with_cards():
        for id, livery in window.commands.page.lens.view.nations.items():
            add_item(menu, livery.name, partial(window.tabs.play.draw_curtain, id))
