"""The fleets of a naval scenario: sides, squadrons and ships, to drag about."""

from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QFrame, QMenu

from turncard.core.header import liveries
from turncard.core.text import _, signed
from turncard.naval import editing
from turncard.naval.scenario import (
    FORMATIONS,
    MODES,
    RATING_LIMIT,
    Formation,
    NavalScenario,
    ShipEntry,
    Side,
    SquadronEntry,
)
from turncard_gui.builder.details import Details
from turncard_gui.builder.draft import Draft, Edit
from turncard_gui.builder.parts import Editor, PartForm, PartsTree
from turncard_gui.look.art import badge
from turncard_gui.look.theme import em, theme
from turncard_gui.widgets.basics import Button, Label
from turncard_gui.widgets.dragging import Cargo, DropZone, Target
from turncard_gui.widgets.form import Form
from turncard_gui.widgets.layouts import STRETCH, column, row, scrolling
from turncard_gui.widgets.menus import add_item, add_menu, on_context_menu
from turncard_gui.widgets.trees import Node


class FleetEditor(Editor):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self.tree = PartsTree(draft, _("Fleets"), "fleet", editing.edit, editing.remove)
        self.inspector = _FleetForm(draft, self.tree)
        self.adders = [
            Button(_("Add a side"), partial(self._add, 0)),
            Button(_("Add a squadron"), partial(self._add, 1)),
            Button(_("Add a ship"), partial(self._add, 2)),
        ]
        self.trays = {state: self._tray(state) for state in FORMATIONS}
        hint = Label(
            _(
                "Drag a ship onto a squadron to put it in formation there, or onto the squadron's "
                "“join here” to have it join. On a side, it sails by itself."
            ),
            colour=theme().faint,
        )
        left = column(row(*self.adders, STRETCH), (self.tree, 1))
        right = column(hint, row(*self.trays.values()), (scrolling(self.inspector), 1), gap=1)
        self.setLayout(row((left, 1), (right, 1), margin=0.6, gap=1))
        DropZone(self.tree, self._target_in_tree).hovered.connect(draft.said)
        on_context_menu(self.tree, lambda menu, _at: self._fill_menu(menu))

    @property
    def _scenario(self) -> NavalScenario:
        return self._draft.scenario_of(NavalScenario)

    def show_scenario(self) -> None:
        scenario, looks = self._scenario, liveries(self._scenario.sides)

        def ship(entry: ShipEntry) -> Node:
            rating = "" if entry.rating is None else signed(entry.rating)
            return Node(entry.id, (entry.name, f"{rating}  {FORMATIONS[entry.state]}".strip()))

        def squadron(entry: SquadronEntry) -> Node:
            about = f"{signed(entry.rating)}      [{_('join here')}]"
            return Node(entry.id, (entry.name, about), tuple(map(ship, entry.ships)))

        self.tree.show_nodes(
            [
                Node(
                    side.id,
                    (side.name, ""),
                    tuple(map(squadron, side.squadrons)),
                    badge(looks[side.id]),
                )
                for side in scenario.sides
            ]
        )
        self.inspector.refresh()

    def _add(self, depth: int) -> None:
        """Under whatever is current, or under the last of its kind."""
        family = self.tree.family(self.tree.current_id() or next(iter(self.tree.items)))
        if depth > len(family):
            side = editing.parts(self._scenario)[family[0]]
            family += [each.id for each in side.squadrons[-1:]] if isinstance(side, Side) else []
        self.tree.add(partial(editing.add, parent=family[:depth][-1] if depth else None))

    def _tray(self, state: Formation) -> Label:
        tray = Label(str(FORMATIONS[state]).capitalize(), bold=True)
        tray.setAlignment(Qt.AlignmentFlag.AlignCenter)
        tray.setFrameShape(QFrame.Shape.Box)
        tray.setMinimumHeight(em(5))

        def target_at(cargo: Cargo, point: QPoint) -> Target | None:
            edit = partial(editing.set_state, ids=cargo.items, state=state)
            return self._target(tray.rect(), edit) if cargo.kind == "fleet" else None

        DropZone(tray, target_at).hovered.connect(self._draft.said)
        return tray

    def _target(self, box: QRect, edit: Edit) -> Target:
        return Target(box, partial(self._draft.edit, edit), self._draft.why_not(edit))

    def _target_in_tree(self, cargo: Cargo, point: QPoint) -> Target | None:
        tree = self.tree
        if cargo.kind == "files":
            return Target(
                tree.viewport().rect(), partial(self._draft.file_dropped.emit, cargo.items[0])
            )
        if cargo.kind != "fleet" or not (id := tree.id_at(point)):
            return None
        has_squadrons = any(len(tree.family(each)) < 3 for each in cargo.items)
        target = tree.family(id)[: 1 if has_squadrons else 2][-1]
        if target == id and len(tree.family(id)) == 2 and tree.columnAt(point.x()) == 1:
            box = tree.visualRect(tree.indexAt(point))
            return self._target(
                box, partial(editing.move, ids=cargo.items, target=id, state="joining")
            )
        box = tree.box_of(target, with_children=True)
        return self._target(box, partial(editing.move, ids=cargo.items, target=target))

    def _fill_menu(self, menu: QMenu) -> None:
        if not (ids := self.tree.selected_ids()):
            return
        self.tree.fill_menu(menu)
        submenus: dict[Formation, QMenu] = {
            "formed": add_menu(menu, _("Move to")),
            "joining": add_menu(menu, _("Join")),
        }
        for id, part in editing.parts(self._scenario).items():
            for state, submenu in submenus.items():
                if isinstance(part, SquadronEntry) or (
                    isinstance(part, Side) and state == "formed"
                ):
                    edit = partial(editing.move, ids=ids, target=id, state=state)
                    add_item(submenu, part.name, partial(self._draft.edit, edit))


class _FleetForm(PartForm):
    def refresh(self) -> None:
        scenario = self.draft.scenario_of(NavalScenario)
        part = editing.parts(scenario).get(self.tree.current_id() or "")
        self.show_part(
            (type(part), scenario.tallies), partial(self._fill, part), dict(part) if part else {}
        )
        if isinstance(part, Side):
            self.show_livery(liveries(scenario.sides)[part.id])

    def _fill(self, part: editing.Part | None, form: Form) -> None:
        if part:
            form.text("name", _("Name"))
        if isinstance(part, Side):
            self.add_livery(form)
            self.add_starts(form, "side")
        elif isinstance(part, SquadronEntry):
            form.number("rating", _("Command rating"), -RATING_LIMIT, RATING_LIMIT)
        elif part:
            values = [*range(-RATING_LIMIT, 0), None, *range(RATING_LIMIT + 1)]
            ratings = {n: _("As its squadron") if n is None else signed(n) for n in values}
            form.choice("rating", _("Command rating"), ratings)
            form.choice("state", _("Formation"), FORMATIONS)
            self.add_starts(form, "ship")


class NavalDetails(Details):
    def add_rules(self) -> None:
        self.form.choice("mode", _("Mode"), MODES)
        self.form.remark(_("In a Duel each ship rolls, and in a Battle each squadron."))
