"""A walk through every screen, for the test of clipping and for the manual's pictures."""

from tests.games import DATA
from tests.gui.umpire import choose, settle
from turncard import Session
from turncard.storage.bundled import bundled_scenarios
from turncard_gui.widgets.work import WorkBar


def screens(umpire):
    """Yields the name and the window of each screen in turn."""
    cateau, raid, michael, _duel, battle = bundled_scenarios()
    window, commands = umpire.window, umpire.window.commands

    def begin(scenario, *cards):
        umpire.app.desk.bridge.adopt(Session.create(scenario, seed=3))
        umpire.execute({"do": "paper"})  # So that the log does not call these cards picked.
        umpire.draw(*cards)
        umpire.execute({"do": "paper", "on": False})

    def at_rest(widget):
        umpire.qtbot.waitUntil(
            lambda: not any(bar.running for bar in widget.findChildren(WorkBar)), timeout=60_000
        )
        settle()
        return widget

    def dialog(name, action=None):
        if action:
            commands[action].trigger()
        yield name, at_rest(umpire.dialog)
        umpire.dialog.reject()
        umpire.activate()

    yield "start", window
    begin(
        cateau,
        "initiative:british:1",
        "leader:eckert",
        "support:maxim",
        "initiative:german:2",
        "initiative:german:1",
        "dissension:german",
        "leader:sauer",
    )
    for command in (
        {"do": "shock", "unit": "gruppe-2", "change": 2},
        {"do": "mark", "unit": "maxim", "as": "fired"},
        {"do": "play"},
    ):
        umpire.execute(command)
    yield "play", at_rest(window)
    for action in ("spread", "print", "settings", "keys", "rules", "manual", "note"):
        yield from dialog(action, action)
    umpire.draw("end")
    yield "end-of-turn", window
    window.tabs.switch_to("odds")
    for place, name in enumerate(("odds", "fairness", "simulator")):
        window.tabs.odds.tabs.setCurrentIndex(place)
        if name == "simulator":
            page = window.tabs.odds.pages[place]
            choose(page.rival.kind, "rules")
            page.rival.rules.show_values({":ends": 2})
            page.form.show_values({"games": 40})
            page.run()
        yield name, at_rest(window)

    begin(raid, "leader:pell", "sentry:german", "leader:macrae")
    umpire.execute({"do": "mark", "unit": "bombers", "as": "fired"})
    umpire.draw("ammo-out:canadian")
    yield "ammo-out", window
    window.projector.open()
    window.projector.window.resize(window.size())
    yield "table-screen", at_rest(window.projector.window)
    window.projector.close()
    window.tabs.play.draw_curtain("canadian")
    yield "curtain", at_rest(window)
    window.tabs.play.show_to("canadian")
    yield "nation", at_rest(window)
    window.tabs.play.set_table_view(False)
    umpire.execute({"do": "paper"})
    yield "paper", at_rest(window)

    begin(michael)
    window.tabs.switch_to("build")
    tab = window.tabs.build
    tree = tab.editors[0].forces.tree
    tree.setCurrentItem(tree.items["falk"])
    for place, name in enumerate(("build", "house-rules", "events")):
        tab.pages.setCurrentIndex(place)
        yield name, at_rest(window)
    tab.import_roster(DATA / "roster-excel-ru.csv")
    yield from dialog("roster")

    umpire.app.desk.bridge.adopt(Session.create(battle, seed=3))
    umpire.execute(
        {"do": "roll", "dice": dict(zip(umpire.view.rollers, (4, 2, 5, 4, 4, 3, 6), strict=True))}
    )
    for _ in range(3):
        umpire.execute({"do": "next"})
    yield "naval", at_rest(window)
    window.projector.open()
    window.projector.window.resize(window.size())
    yield "naval-table-screen", at_rest(window.projector.window)
    window.projector.close()
    for tab in ("odds", "build"):
        window.tabs.switch_to(tab)
        yield f"naval-{tab}", at_rest(window)
