"""The fleets during play, and the changes that can be made to them."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu, QTreeWidgetItem, QWidget

from turncard.core.play.commands import Remove
from turncard.core.text import _, signed
from turncard.naval.commands import Station
from turncard.naval.scenario import FORMATIONS, RATING_LIMIT
from turncard.naval.view.models import NavalView
from turncard_gui.bridge import Lens
from turncard_gui.look.art import badge
from turncard_gui.look.theme import em
from turncard_gui.pages.stepper import Stepper, TallyPanel, change_tally
from turncard_gui.widgets.basics import Label
from turncard_gui.widgets.form import Form, ask
from turncard_gui.widgets.layouts import column, row
from turncard_gui.widgets.menus import add_item, add_menu, menu_button, on_context_menu
from turncard_gui.widgets.trees import Node, Tree


class FleetPanel(QWidget):
    def __init__(self, lens: Lens[NavalView]) -> None:
        super().__init__()
        self._lens = lens
        self.tree = Tree(_("Fleets"))
        self.tallies = TallyPanel(lens)
        self.steppers: dict[tuple[str, str], Stepper] = {}
        self._items: dict[str, QTreeWidgetItem] | None = None
        heading = row((Label(_("Fleets"), bold=True), 1), menu_button(_("Change"), self.fill_menu))
        self.setLayout(column(heading, (self.tree, 1), self.tallies, margin=0.5, gap=0.35))
        on_context_menu(self.tree, lambda menu, _at: self.fill_menu(menu))
        lens.shown.connect(self._show_view)
        self._show_view(lens.view)

    def _show_view(self, view: NavalView) -> None:
        def ships(squadron: str) -> Iterator[Node]:
            for id, ship in view.squadrons[squadron].ships.items():
                astray = ship.state != "formed" and view.mode == "battle"
                notes = (
                    str(FORMATIONS[ship.state]) if astray else "",
                    "" if ship.rating is None else signed(ship.rating),
                )
                yield Node(id, (ship.name, " ".join(notes).strip()))

        def squadrons(side: str) -> Iterator[Node]:
            for id, squadron in view.squadrons.items():
                if squadron.side == side:
                    yield Node(id, (squadron.name, signed(squadron.rating)), tuple(ships(id)))
            for place, name in enumerate(
                view.part(id).name for id in view.sunk if view.part(id).side == side
            ):
                yield Node(f"{side}:{place}", (name, _("sunk")))

        self.tree.show_nodes(
            [
                Node(id, (side.name, ""), tuple(squadrons(id)), badge(side))
                for id, side in view.sides.items()
            ]
        )

        self._show_counts(view)

    def _show_counts(self, view: NavalView) -> None:
        counts = [count for count in view.counts if count.of == "ship"]
        names = {count.tally: str(count.name) for count in counts}
        if self._items is not self.tree.items:  # It was filled afresh, which deleted the steppers.
            self._items, self.steppers = self.tree.items, {}
            self.tree.show_extra_columns(list(names.values()), em(4))
            for count in counts:
                stepper = self.steppers[count.tally, count.owner] = Stepper()
                stepper.stepped.connect(partial(change_tally, self._lens, count))
                self.tree.setItemWidget(
                    self._items[count.owner], 2 + list(names).index(count.tally), stepper
                )
        for count in counts:
            self.steppers[count.tally, count.owner].show_value(count.value, count.label)

    def fill_menu(self, menu: QMenu) -> None:
        view: NavalView = self._lens.view
        id = self.tree.current_id() or ""
        if id in view.squadrons:
            add_item(
                menu,
                _("Change the rating…"),
                partial(self._ask_rating, id, view.squadrons[id].rating),
            )
            add_item(
                menu, _("Split…"), partial(self._ask_split, id), len(view.squadrons[id].ships) > 1
            )
        elif any(id in squadron.ships for squadron in view.squadrons.values()):
            self.fill_ship_menu(menu, id)
        else:
            menu.addAction(_("Select a ship or a squadron to change it")).setEnabled(False)
        menu.addSeparator()
        add_item(menu, _("Add arrivals…"), self._ask_arrivals)

    def fill_ship_menu(self, menu: QMenu, id: str) -> None:
        view, send = self._lens.view, self._lens.send
        own = next(squadron for squadron in view.squadrons.values() if id in squadron.ships)
        ship = own.ships[id]
        if view.mode == "battle":
            add_item(
                menu,
                _("Out of formation"),
                partial(send, Station(ship=id, state="out-of-formation")),
                ship.state != "out-of-formation",
            )
            add_item(
                menu,
                _("In formation"),
                partial(send, Station(ship=id, state="formed")),
                ship.state != "formed",
            )
            joining = add_menu(menu, _("Join"))
            for other, squadron in view.squadrons.items():
                if squadron.side == own.side:
                    add_item(
                        joining,
                        squadron.name,
                        partial(send, Station(ship=id, state="joining", squadron=other)),
                    )
        rating = own.rating if ship.rating is None else ship.rating
        add_item(menu, _("Change the rating…"), partial(self._ask_rating, id, rating))
        add_item(menu, _("Sink"), partial(send, Remove(id=id)))

    def _ask(self, title: str, form: Form, **fixed: Any) -> None:
        ask(self, title, form, lambda values: self._lens.execute(values | fixed))

    def _ask_rating(self, id: str, rating: int) -> None:
        form = Form()
        _rating_field(form, rating)
        self._ask(_("Change the rating…"), form, do="rate", id=id)

    def _ask_split(self, id: str) -> None:
        squadron, form = self._lens.view.squadrons[id], Form()
        form.text("name", _("New squadron"))
        _rating_field(form, squadron.rating)
        form.flags("ships", _("Ships"), {key: ship.name for key, ship in squadron.ships.items()})
        self._ask(_("Split…"), form, do="split")

    def _ask_arrivals(self) -> None:
        form = Form()
        form.text("name", _("New squadron"))
        form.choice(
            "side", _("Side"), {id: side.name for id, side in self._lens.view.sides.items()}
        )
        _rating_field(form, 0)
        form.prose("ships", _("Ships, one a line"), lines=4)

        def arrive(values: dict[str, Any]) -> None:
            ships = [name for name in values["ships"].splitlines() if name.strip()]
            self._lens.execute(values | {"do": "arrive", "ships": ships})

        ask(self, _("Add arrivals…"), form, arrive)


def _rating_field(form: Form, rating: int) -> None:
    form.number("rating", _("Command rating"), -RATING_LIMIT, RATING_LIMIT)
    form.show_values({"rating": rating})
