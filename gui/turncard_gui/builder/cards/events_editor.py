"""The scenario's events: when each happens, and what it does."""

from functools import partial
from typing import Any

from turncard.cards.setup.editing import events
from turncard.cards.setup.scenario import CardChange, CardScenario, ScenarioEvent
from turncard.cards.setup.verbs import Count
from turncard.cards.view.phrases import change_text
from turncard.cards.view.visibility import Sight
from turncard.core import limits
from turncard.core.tallies import MOST
from turncard.core.text import _, msg
from turncard_gui.builder.draft import Draft
from turncard_gui.builder.parts import Editor, PartForm, PartsTree
from turncard_gui.look.theme import theme
from turncard_gui.widgets.basics import Button, Label
from turncard_gui.widgets.form import Form, ask, refill
from turncard_gui.widgets.layouts import STRETCH, column, row, scrolling
from turncard_gui.widgets.trees import Node

_NUMBERS = {"blank": msg("Which Blank"), "end-of-turn": msg("From turn")}


class EventsEditor(Editor):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self.tree = PartsTree(draft, _("Events"), "", events.edit, events.remove)
        self.inspector = _EventForm(draft, self.tree)
        self.add = Button(_("Add an event"), partial(self.tree.add, events.add))
        buttons = row(self.add, Button(_("Remove"), self.tree.remove_selected), STRETCH)
        remark = Label(
            _("The umpire sees what is coming, and the players do not."),
            colour=theme().faint,
        )
        left = column(buttons, (self.tree, 1), remark)
        self.setLayout(row((left, 1), (scrolling(self.inspector), 1), margin=0.6, gap=1))

    def show_scenario(self) -> None:
        listed = self._draft.scenario_of(CardScenario).events
        book = self._draft.scenario.tally_book()
        self.tree.show_nodes(
            [Node(each.id, (each.name, str(each.when_text(book.names)))) for each in listed]
        )
        if listed and not self.tree.current_id():
            self.tree.setCurrentItem(self.tree.items[listed[0].id])
        self.inspector.refresh()

    def show_reserves(self, name: str) -> None:
        self.wanted.emit()
        for event in reversed(self._draft.scenario_of(CardScenario).events):
            if event.reserves == name:
                self.tree.setCurrentItem(self.tree.items[event.id])
                self.inspector.form.focus("when" if event.when == "hand" else "at")


class _EventForm(PartForm):
    @property
    def _sight(self) -> Sight:
        return Sight.before_play(self.draft.scenario_of(CardScenario))

    @property
    def _event(self) -> ScenarioEvent | None:
        id = self.tree.current_id()
        return next((event for event in self._sight.scenario.events if event.id == id), None)

    def refresh(self) -> None:
        if not (event := self._event):
            self.show_part(None, lambda form: None, {})
            return
        sight = self._sight
        reserves = tuple(dict.fromkeys(one.reserve for one in sight.forces.members().values()))
        results = {f"d{die}": result for die, result in enumerate(event.table or [""] * 6, 1)}
        self.show_part(
            (reserves, sight.book.names), partial(self._fill, reserves), dict(event) | results
        )
        self.form.reveal("at", event.when not in ("hand", "tally"))
        for key in ("tally", "owner", "reaches"):
            self.form.reveal(key, event.when == "tally")
        self.form.relabel("at", _NUMBERS.get(event.when, msg("Turn")))
        self.form.reveal("until", event.when == "end-of-turn")
        if event.when == "tally" and event.tally:
            owners = sight.tally_owners(sight.book.tallies[event.tally])
            refill(
                self._owner,
                {None: _("Anyone's")} | {id: name for id, name in owners.items() if name},
            )
            self.form.show_values({"owner": event.owner})
        self._cards.setText("\n".join(str(change_text(change, sight)) for change in event.cards))

    def _fill(self, reserves: tuple[str | None, ...], form: Form) -> None:
        whens = {
            "hand": _("When the umpire says"),
            "turn": _("At the start of a turn"),
            "end-of-turn": _("At the end of each turn"),
        }
        counted = any(kind.effect(Count) for kind in self._sight.scenario.pack.cards)
        if counted or any(event.when == "blank" for event in self._sight.scenario.events):
            whens["blank"] = _("On the Nth Blank")
        if tallies := self._sight.book.names:
            whens["tally"] = _("When a tally reaches a number")
        form.text("name", _("Name"))
        form.choice("when", _("When"), whens)
        form.number("at", _("Turn"), 1, limits.TURNS)
        form.number("until", _("Last turn"), 1, limits.TURNS, none=_("None"))
        form.choice("tally", _("Tally"), tallies)
        self._owner = form.choice("owner", _("Whose"), {})
        form.number("reaches", _("Reaches"), 0, MOST)
        form.prose("text", _("Reminder"))
        form.remark(_("To roll on a table, fill in its results."))
        for die in range(1, 7):
            form.text(f"d{die}", _("On a {die}", die=die))
        sets = {None: _("None")} | {name: name for name in reserves if name}
        form.choice("reserves", _("Reserves that arrive"), sets)
        self._cards = Label()
        buttons = row(
            Button(_("Add or remove a card…"), self._ask_card),
            Button(_("Clear"), partial(self.edited, "cards", ())),
            STRETCH,
        )
        form.rows.addRow(Label(_("Cards"), wrap=False), column(buttons, self._cards))
        form.flag("end_game", _("It ends the game"))
        form.flag("public", _("The players are told when it happens"))

    def edited(self, key: str, value: object) -> None:
        values = self.form.values()
        if key in (faces := [f"d{die}" for die in range(1, 7)]):
            table = tuple(values[face] for face in faces)
            key, value = "table", table if any(table) else ()
        super().edited(key, value)

    def _ask_card(self) -> None:
        sight, form, id = self._sight, Form(), self.tree.current_id() or ""
        form.choice(
            "id", _("Card"), {id: sight.title(card) for id, card in sight.catalogue.items()}
        )
        form.number("copies", _("Copies"), 0, limits.CARDS)
        form.remark(_("The number in the deck from then on. 0 takes the card out."))
        form.show_values({"copies": 1})

        def use(values: dict[str, Any]) -> None:
            self.draft.edit_or_raise(partial(events.set_card, id=id, change=CardChange(**values)))

        ask(self, _("Add or remove a card…"), form, use)
