"""The form of a nation, a Leader or a unit."""

from functools import partial
from pathlib import Path

from turncard.cards.forces import STATUSES, UNIT_TRAITS, UNIT_TYPES
from turncard.cards.setup.armies import ARMIES
from turncard.cards.setup.editing import forces
from turncard.cards.setup.scenario import CardScenario, LeaderEntry, Nation
from turncard.core.header import liveries
from turncard.core.text import _
from turncard.photos import ENDINGS
from turncard.storage.scenario_file import load_photo
from turncard_gui.builder.parts import PartForm
from turncard_gui.widgets.basics import Button, Label
from turncard_gui.widgets.file_dialogs import ask_to_open
from turncard_gui.widgets.form import Form
from turncard_gui.widgets.layouts import row


class Inspector(PartForm):
    @property
    def _scenario(self) -> CardScenario:
        return self.draft.scenario_of(CardScenario)

    def refresh(self) -> None:
        scenario, id = self._scenario, self.tree.current_id()
        part = forces.parts(scenario).get(id or "")
        # The place in the tree, not the id, which changes when a part is first named.
        shape = (type(part), list(self.tree.items).index(id) if id else None)
        if isinstance(part, Nation):
            values = dict(part) | {
                "army": "",
                "traits": "bef" in part.traits,
                "side": part.side or "",
            }
            self.show_part(shape, self._fill_nation, values)
            self.show_livery(liveries(scenario.nations)[part.id])
        elif part:
            fill = self._fill_leader if isinstance(part, LeaderEntry) else self._fill_unit
            self.show_part(shape, fill, dict(part) | {"reserve": part.reserve or ""})
        else:
            self.show_part(shape, self._fill_hint, {})

    def edited(self, key: str, value: object) -> None:
        id = self.tree.current_id() or ""
        if key == "army":
            self.draft.edit(partial(forces.dress_as, id=id, army=ARMIES[str(value)]))
        elif key == "traits" and isinstance(value, bool):
            super().edited(key, ("bef",) if value else ())
        else:
            super().edited(key, (value or None) if key in ("side", "reserve") else value)

    def _fill_hint(self, form: Form) -> None:
        form.remark(
            _(
                "Drag Leaders and units from the palette onto a nation, and type their names. "
                "Their cards follow by themselves."
            )
        )

    def _fill_nation(self, form: Form) -> None:
        form.text("name", _("Name"))
        form.choice(
            "army", _("Army"), {"": _("Choose…")} | {id: army.name for id, army in ARMIES.items()}
        )
        self.add_livery(form)
        sides = (nation.side for nation in self._scenario.nations if nation.side)
        form.text("side", _("Side"), _("Allies share secrets"), sides)
        form.flag("traits", _("The BEF"))

    def _fill_leader(self, form: Form) -> None:
        form.text("name", _("Name"))
        form.choice("status", _("Status"), STATUSES)
        form.number("initiative", _("Initiative"), 0, 99, none=_("As his Status"))
        players = (one.player for one in self._scenario.muster().leaders.values() if one.player)
        form.text("player", _("Player"), _("Who holds him"), players)
        self._fill_member(form)

    def _fill_unit(self, form: Form) -> None:
        form.text("name", _("Name"))
        form.choice("type", _("Type"), UNIT_TYPES)
        form.flags("traits", _("Traits"), UNIT_TRAITS)
        self._fill_member(form)

    def _fill_member(self, form: Form) -> None:
        form.flag("hidden", _("Hidden at the start"))
        reserves = (
            one.reserve for one in self._scenario.muster().members().values() if one.reserve
        )
        form.text("reserve", _("Reserves"), _("Name of the set, if any"), reserves)
        photo = row(
            Button(_("Choose…"), self._ask_photo),
            Button(_("Remove"), partial(self.edited, "photo", None)),
        )
        form.rows.addRow(Label(_("Photo"), wrap=False), photo)

    def _ask_photo(self) -> None:
        if (id := self.tree.current_id()) and (path := ask_to_open(self, _("Pictures"), ENDINGS)):
            self.set_photo(id, path)

    def set_photo(self, id: str, path: Path) -> None:
        self.draft.edit(lambda scenario: forces.set_photo(scenario, id, load_photo(path)))
