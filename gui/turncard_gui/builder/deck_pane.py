"""The deck as cards, grouped by nation, with the tray of those that come in later."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from turncard.cards.checks import warnings
from turncard.cards.deck import DeckEntry, build_deck
from turncard.cards.faces import Eyes, title
from turncard.cards.scenario import CardScenario
from turncard.header import Livery
from turncard.text import Text, _, joined, msg, nmsg
from turncard_gui.builder.drops import LATER, Place
from turncard_gui.look.theme import em, theme
from turncard_gui.play.hands import nation_heading
from turncard_gui.widgets.basics import Label
from turncard_gui.widgets.cards import CardList, ListedCard
from turncard_gui.widgets.layouts import STRETCH, column, discard, panel, row, scrolling

_MOST_WARNINGS = 4


class DeckPane(QWidget):
    list_made = Signal(object, object)
    """A new list of cards and the place that it stands for, to be given its drops and menus."""

    def __init__(self) -> None:
        super().__init__()
        self.lists: dict[Place, CardList] = {}
        self._headings: dict[Place, Label] = {}
        self._liveries: dict[str, Livery] = {}
        self._groups = QWidget()
        self.count = Label(bold=True)
        self.warnings = Label(colour=theme().warning)
        self.reason = Label()
        self.reason.setMinimumHeight(em(2.6))
        self._area = scrolling(self._groups)
        self.heading = row((self.count, 1))
        self.setLayout(column(self.heading, self.warnings, (self._area, 1), self.reason))

    def show_scenario(self, scenario: CardScenario) -> None:
        eyes = Eyes(scenario, scenario.muster())
        if eyes.liveries != self._liveries:
            self._make_groups(eyes.liveries)
        deck = build_deck(scenario, eyes.forces).values()
        for place, cards in self.lists.items():
            if place.turn == LATER:
                cards.show_cards(_later(eyes), scenario.pictures)
                continue
            entries = [entry for entry in deck if entry.card.nation == place.nation]
            cards.show_cards((_listed(entry, eyes) for entry in entries), scenario.pictures)
            self._headings[place].setText(
                f"{cards.accessibleName()}: {sum(e.copies for e in entries)}"
            )
        self.count.setText(
            str(nmsg("Deck: {n} card", "Deck: {n} cards", sum(e.copies for e in deck)))
        )
        found = warnings(scenario)
        self.warnings.say(
            "\n".join(f"⚠ {each}" for each in found[:_MOST_WARNINGS])
            + " …" * (len(found) > _MOST_WARNINGS)
        )
        self._explain()

    def selection(self) -> list[ListedCard]:
        return [card for cards in self.lists.values() for card in cards.selected_cards()]

    def _make_groups(self, liveries: dict[str, Livery]) -> None:
        self._liveries, self.lists, self._headings = liveries, {}, {}
        names = {Place(id, turn=1): livery.name for id, livery in liveries.items()}
        names |= {Place(turn=1): _("No nation"), Place(turn=LATER): _("Comes in later")}
        groups = []
        for place, name in names.items():
            cards = self.lists[place] = CardList(name, "deck", width=5.4)
            cards.grow_to_fit()
            cards.itemSelectionChanged.connect(partial(self._selected, cards))
            label = self._headings[place] = Label(name, bold=True)
            heading = nation_heading(liveries[place.nation], label) if place.nation else label
            groups.append(column(heading, cards, STRETCH, gap=0.2))
            self.list_made.emit(cards, place)
        discard(self._area.takeWidget())
        self._area.setWidget(
            panel(column(*groups[:-2], row((groups[-2], 1), (groups[-1], 1)), STRETCH))
        )

    def _selected(self, chosen: CardList) -> None:
        for cards in self.lists.values():
            if cards is not chosen and chosen.selectedIndexes():
                cards.clearSelection()
        self._explain()

    def _explain(self) -> None:
        cards = self.selection()
        self.reason.setText(
            f"{title(cards[0].face)}. {cards[0].note}"
            if len(cards) == 1
            else _("Select a card to see why it is in. Drag it to the palette to take it out.")
        )


def _for_units(units: tuple[str, ...], eyes: Eyes) -> Text:
    return (
        msg("Only for: {names}.", names=joined(eyes.forces.units[id].name for id in units))
        if units
        else ""
    )


def _listed(entry: DeckEntry, eyes: Eyes) -> ListedCard:
    return ListedCard(
        eyes.face(entry.card),
        [entry.card.id, 1],
        note=joined([entry.reason, _for_units(entry.card.units, eyes)], " "),
        label="" if entry.copies == 1 else f"×{entry.copies}",
        changed=entry.changed,
        dimmed=not entry.copies,
    )


def _later(eyes: Eyes) -> Iterator[ListedCard]:
    for entry in eyes.scenario.cards:
        if entry.from_turn > 1:
            when = msg("From turn {turn}: ×{copies}", turn=entry.from_turn, copies=entry.copies)
            yield ListedCard(
                eyes.face(eyes.catalogue[entry.id]),
                [entry.id, entry.from_turn],
                note=joined([when, _for_units(entry.units, eyes)], ". "),
                label=_("Turn {n}", n=entry.from_turn),
                dimmed=not entry.copies,
            )
