"""The scenario's events: when each happens, and what it does."""

from collections.abc import Mapping, Sequence
from functools import partial

from turncard.core import limits
from turncard.core.plans import EventBase
from turncard.core.tallies import MOST, Tally
from turncard.core.text import Text, _
from turncard.editing import events
from turncard_gui.builder.draft import Draft
from turncard_gui.builder.parts import Editor, PartForm, PartsTree
from turncard_gui.look.theme import theme
from turncard_gui.widgets.basics import Button, Label
from turncard_gui.widgets.combos import refill
from turncard_gui.widgets.form import Form
from turncard_gui.widgets.layouts import STRETCH, column, row, scrolling
from turncard_gui.widgets.trees import Node

_FACES = [f"d{die}" for die in range(1, 7)]


class EventForm(PartForm):
    """Each system says what its events can refer to, and may add fields."""

    def reserves(self) -> Sequence[str]:
        raise NotImplementedError

    def owners(self, tally: Tally) -> Mapping[str, Text]:
        raise NotImplementedError

    def whens(self) -> dict[str, Text]:
        return {"hand": _("When the umpire says"), "turn": _("At the start of a turn")}

    def add_timing(self, form: Form) -> None:
        form.number("at", _("Turn"), 1, limits.TURNS)

    def add_effects(self, form: Form) -> None:
        sets = {None: _("None")} | {name: name for name in self.reserves()}
        form.choice("reserves", _("Reserves that arrive"), sets)

    @property
    def event_shown(self) -> EventBase | None:
        id = self.tree.current_id()
        return next((event for event in self.draft.scenario.events if event.id == id), None)

    def refresh(self) -> None:
        if not (event := self.event_shown):
            self.show_part(None, lambda form: None, {})
            return
        book, results = self.draft.scenario.tally_book(), event.table or [""] * 6
        values = dict(event) | dict(zip(_FACES, results, strict=True))
        scenario = self.draft.scenario
        values["tell"], parties = (
            scenario.told(event.tell),
            [(p.id, p.name) for p in scenario.parties],
        )
        self.show_part((self.reserves(), book.names, parties), self._fill, values)
        self.form.reveal("tell", not event.public)
        self.form.reveal("at", event.when not in ("hand", "tally"))
        for key in ("tally", "owner", "reaches"):
            self.form.reveal(key, event.when == "tally")
        if event.when == "tally" and event.tally:
            owners = {
                id: name for id, name in self.owners(book.tallies[event.tally]).items() if name
            }
            refill(self._owner, {None: _("Anyone's")} | owners)
            self.form.show_values({"owner": event.owner})

    def _fill(self, form: Form) -> None:
        tallies = self.draft.scenario.tally_book().names
        by_tally = {"tally": _("When a tally reaches a number")} if tallies else {}
        form.text("name", _("Name"))
        form.choice("when", _("When"), self.whens() | by_tally)
        self.add_timing(form)
        form.choice("tally", _("Tally"), tallies)
        self._owner = form.choice("owner", _("Whose"), {})
        form.number("reaches", _("Reaches"), 0, MOST)
        form.prose("text", _("Reminder"))
        form.remark(_("To roll on a table, fill in its results."))
        for die, key in enumerate(_FACES, 1):
            form.text(key, _("On a {die}", die=die))
        self.add_effects(form)
        form.flag("end_game", _("It ends the game"))
        form.flag("public", _("The players are told when it happens"))
        parties = {party.id: party.name for party in self.draft.scenario.parties}
        form.flags("tell", _("Or only these"), parties)

    def edited(self, key: str, value: object) -> None:
        if key in _FACES:
            table = tuple(map(self.form.values().__getitem__, _FACES))
            key, value = "table", table if any(table) else ()
        super().edited(key, value)


class EventsEditor(Editor):
    def __init__(self, draft: Draft, form: type[EventForm]) -> None:
        super().__init__()
        self._draft = draft
        self.tree = PartsTree(draft, _("Events"), "", events.edit, events.remove)
        self.inspector = form(draft, self.tree)
        self.add = Button(_("Add an event"), partial(self.tree.add, events.add))
        buttons = row(self.add, Button(_("Remove"), self.tree.remove_selected), STRETCH)
        remark = Label(
            _("The umpire sees what is coming, and the players do not."),
            colour=theme().faint,
        )
        left = column(buttons, (self.tree, 1), remark)
        self.setLayout(row((left, 1), (scrolling(self.inspector), 1), margin=0.6, gap=1))

    def show_scenario(self) -> None:
        listed = self._draft.scenario.events
        book = self._draft.scenario.tally_book()
        self.tree.show_nodes(
            [Node(each.id, (each.name, str(each.when_text(book.names)))) for each in listed]
        )
        if listed and not self.tree.current_id():
            self.tree.setCurrentItem(self.tree.items[listed[0].id])
        self.inspector.refresh()

    def show_reserves(self, name: str) -> None:
        self.wanted.emit()
        if event := next((e for e in self._draft.scenario.events if e.reserves == name), None):
            self.tree.setCurrentItem(self.tree.items[event.id])
            self.inspector.form.focus("when" if event.when == "hand" else "at")
