"""The scenario's notes, its rules and its house rules."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from turncard.cards.setup.editing.rules import packs_at_hand, use_pack
from turncard.cards.setup.scenario import CardScenario
from turncard.core.options import Option, in_force
from turncard.core.text import Text, _, msg
from turncard.naval.scenario import MODES
from turncard.scenarios import system_for
from turncard.storage.scenario_file import PACK_ENDING, load_pack
from turncard_gui.builder.draft import SCENARIO, Draft
from turncard_gui.widgets.basics import Button, Label, named
from turncard_gui.widgets.file_dialogs import ask_to_open
from turncard_gui.widgets.form import Form, refill
from turncard_gui.widgets.layouts import STRETCH, column, discard, panel, row, scrolling


class Details(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._options: Sequence[Option] = ()
        self.form, self.house_rules = Form(), Form()
        if isinstance(draft.scenario, CardScenario):
            self._packs = named(self.form.choice("rules", "", {}), _("Rules"))
            self._about_pack = self.form.remark("")
            self.form.rows.addRow(
                row(Button(_("Use a pack from a file…"), self._ask_pack), STRETCH)
            )
        else:
            self.form.choice("mode", _("Mode"), MODES)
            self.form.remark(_("In a Duel each ship rolls, and in a Battle each squadron."))
        self.form.prose("about", _("For everyone"), lines=6)
        self.form.prose("notes", _("The umpire's notes"), lines=10)
        self.form.edited.connect(self._edited)
        heading = Label(_("House rules (our assumptions, not the rulebook's)"), 1.1, bold=True)
        self._right = column(heading, self.house_rules, STRETCH)
        halves = row(
            (column(Label(_("Rules"), 1.1, bold=True), self.form, STRETCH), 1),
            (self._right, 1),
            margin=1,
            gap=2,
        )
        self.setLayout(row(scrolling(panel(halves))))

    def show_scenario(self) -> None:
        scenario = self._draft.scenario
        if isinstance(scenario, CardScenario):
            refill(self._packs, {id: msg(p.name) for id, p in packs_at_hand(scenario).items()})
            self._about_pack.setText(str(msg(scenario.pack.about)))
        self._draft.fill(self.form, SCENARIO, dict(scenario))
        if (options := system_for(scenario).options) != self._options:
            self._make_house_rules(options)
        self.house_rules.show_values(in_force(options, scenario.options))

    def _make_house_rules(self, options: Sequence[Option]) -> None:
        discard(self.house_rules)
        self._options, self.house_rules = options, Form()
        for option in options:
            labels: dict[str | int, Text] = {value: option.label(value) for value in option.values}
            usual = option.values[0]
            labels[usual] = _("{choice} (assumed)", choice=labels[usual])
            self.house_rules.rows.addRow(Label(msg(option.name), bold=True))
            named(self.house_rules.choice(option.id, "", labels), msg(option.name))
            self.house_rules.remark(msg(option.about))
        self.house_rules.edited.connect(
            lambda id, value: self._draft.edit(lambda s: s.but(options=s.options | {id: value}))
        )
        self._right.insertWidget(1, self.house_rules)

    def _edited(self, key: str, value: str) -> None:
        if key == "rules":
            self._draft.edit(lambda scenario: use_pack(scenario, packs_at_hand(scenario)[value]))
        else:
            with self._draft.typing(SCENARIO, key, value):
                self._draft.edit(lambda scenario: scenario.but(**{key: value}))

    def _ask_pack(self) -> None:
        if path := ask_to_open(self, _("Rule packs"), (PACK_ENDING, ".toml")):
            self._draft.edit(lambda scenario: use_pack(scenario, load_pack(path)))
