"""The parts of documents that only a card game has."""

from collections import Counter
from collections.abc import Iterable, Iterator

from turncard.cards.analysis.odds import DeckOdds, odds
from turncard.cards.events.effects import LeaderActivated
from turncard.cards.events.members import Marked
from turncard.cards.setup.deck import build_deck
from turncard.cards.setup.verbs import SHOCK, setting
from turncard.cards.setup.warnings import warnings
from turncard.cards.state import State
from turncard.cards.view.building import faces_in_play
from turncard.cards.view.designs import Designs, title
from turncard.cards.view.glossary import Glossary
from turncard.cards.view.models import CardView, LeaderView, UnitView
from turncard.cards.view.phrases import end_of_turn_list, plan_text
from turncard.cards.view.visibility import Sight
from turncard.core.model import UMPIRE
from turncard.core.play.blocks import (
    Block,
    Heading,
    Paragraph,
    Table,
    events_table,
    losses,
    prose,
    tally_table,
)
from turncard.core.play.events import Step
from turncard.core.play.system import Papers
from turncard.core.text import _, msg, nmsg, roman


class CardPapers(Papers[State, CardView]):
    list_name = msg("Deck list")

    def __init__(self, designs: Designs) -> None:
        self._designs, self._scenario = designs, designs.scenario

    def own_list(self, state: State, view: CardView, viewer: str) -> Iterator[Block]:
        faces = faces_in_play(self._designs, state, viewer)
        # A reason may give a secret away, so the players' copies have the card's rule instead.
        deck = build_deck(self._scenario, state.forces, state.turn) if viewer == UMPIRE else {}
        rows = [
            (
                str(copies),
                str(title(face)),
                str(deck[face.id].reason if face.id in deck else face.rule or face.text),
            )
            for face, copies in faces
        ]
        about = _("Why it is in") if viewer == UMPIRE else _("What it does")
        yield Heading(str(nmsg("{n} card", "{n} cards", sum(copies for _face, copies in faces))))
        yield Table((_("Copies"), _("Card"), about), (2, 6, 10), rows)
        if actions := self._scenario.pack.actions:
            say = self._scenario.pack.say
            rows = [
                (str(setting(a.cost, state.options)), str(say(a.name)), str(say(a.text)))
                for a in actions
            ]
            yield Heading(_("Actions"))
            yield Table((_("Cost"), _("Action"), _("What it does")), (2, 6, 10), rows)

    def forces(self, view: CardView) -> Iterator[Block]:
        members: dict[str, LeaderView | UnitView] = {**view.leaders, **view.units}
        for id, nation in view.nations.items():
            rows = [
                (one.name, _kind(one, view.glossary), _condition(key, one, view))
                for key, one in members.items()
                if one.nation == id
            ]
            rows += [(one.name, "", _("lost")) for one in view.lost.values() if one.nation == id]
            if rows:
                yield Heading(nation.name)
                yield Table((_("Name"), _("Type"), _("Notes")), (4, 4, 3), rows)
        yield from tally_table(view.common_counts())

    def standing(self, view: CardView) -> Iterator[Block]:
        if view.card:
            yield Paragraph(_("The card that is up: {card}.", card=title(view.card)))
            yield from prose(view.card.text)
        if view.end_of_turn:
            yield Paragraph(_("The turn has ended. The next draw begins a new one."))
        yield from map(Paragraph, end_of_turn_list(view))
        yield Paragraph(f"{view.glossary.in_the_pile(view.pile_size)}.")
        if view.drawn:
            drawn = ", ".join(str(title(face)) for face in view.drawn)
            yield Paragraph(_("Drawn this turn: {cards}.", cards=drawn))
        for id, hand in view.held.items():
            if hand:
                cards = ", ".join(str(card.face.name) for card in hand)
                yield Paragraph(
                    _("Hand ({nation}): {cards}.", nation=view.nations[id].name, cards=cards)
                )
        yield from (Paragraph(f"{each.card.name}: {each.text}") for each in view.waiting)
        yield from (Paragraph(str(reminder)) for reminder in view.reminders or ())
        if view.coming:
            rows = [(str(event.name), str(event.text)) for event in view.coming]
            yield Heading(_("Still to come"))
            yield Table((_("Event"), _("When")), (1, 1), rows)

    def plans(self, state: State, view: CardView) -> Iterator[Block]:
        scenario, sight = self._scenario, Sight(self._designs, state.forces)
        yield from (Paragraph(str(warning)) for warning in warnings(scenario))
        rows = [
            (e.name, str(e.when_text(sight.book.names)), str(plan_text(e, sight)))
            for e in scenario.events
        ]
        rows += [(str(card.name), str(card.text), "") for card in view.coming or () if not card.id]
        yield from events_table(rows)

    def summary(self, steps: Iterable[Step[State]], view: CardView, viewer: str) -> Iterator[Block]:
        """Who acted how often, as far as the viewer saw at the time."""
        acted: Counter[str] = Counter()
        for step in steps:
            for id, change in _activations(step):
                if Sight(self._designs, step.after.forces, viewer).sees_id(id):
                    acted[id] = max(0, acted[id] + change)
        shock = {id: str(unit.shock) for id, unit in view.units.items()}
        rows = [
            (one.name, view.nations[one.nation].name, str(acted[id]), shock.get(id, ""))
            for id, one in view.members().items()
            if not one.reserve
        ]
        yield losses([member.name for member in view.lost.values()])
        headings = (_("Name"), _("Nation"), _("Times acted"), str(view.glossary.shock))
        kept = None if SHOCK in view.glossary.features else -1
        yield Table(headings[:kept], (5, 4, 3, 2)[:kept], [row[:kept] for row in rows])
        yield from tally_table(view.counts)

    def odds(self, state: State, viewer: str) -> DeckOdds:
        return odds(self._designs, state, viewer)


def _activations(step: Step[State]) -> Iterator[tuple[str, int]]:
    for event in step.events:
        if type(event) is LeaderActivated:
            yield event.leader, 1
        elif type(event) is Marked and event.mark == "activated":
            yield event.id, 1 if event.on else -1


def _kind(member: LeaderView | UnitView, glossary: Glossary) -> str:
    if isinstance(member, LeaderView):
        if "status" not in glossary.features:
            return str(glossary.leader)
        return f"{glossary.leader}, {glossary.status} {roman(member.status)}"
    traits = (str(glossary.traits.get(trait, trait)).lower() for trait in member.traits)
    return ", ".join([str(glossary.types[member.type]), *traits])


def _condition(id: str, member: LeaderView | UnitView, view: CardView) -> str:
    glossary = view.glossary
    notes = {
        _("hidden"): member.hidden,
        _("in reserve"): member.reserve,
        member.player: bool(member.player),
    }
    notes |= {str(count.text): True for count in view.counts_of(id)}
    if isinstance(member, UnitView):
        notes[f"{glossary.shock} {member.shock}"] = member.shock > 0
    notes[_("has acted")] = member.activated
    notes |= {
        str(label.name).lower(): mark in member.marks for mark, label in glossary.marks.items()
    }
    if isinstance(member, UnitView):
        notes |= {_("has fired"): member.fired, _("short range only"): bool(member.short_range)}
    return ", ".join(note for note, applies in notes.items() if applies)
