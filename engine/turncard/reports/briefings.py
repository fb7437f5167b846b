"""The sheets that an umpire takes to the club."""

from collections.abc import Iterator

from turncard.cards.setup.deck import build_deck
from turncard.cards.setup.scenario import CardScenario
from turncard.cards.setup.warnings import warnings
from turncard.cards.view.models import CardView, Face
from turncard.cards.view.phrases import end_of_turn_list, plan_text, when_text
from turncard.cards.view.visibility import Sight, in_pack_order, title
from turncard.core.model import UMPIRE
from turncard.core.play.log import turn_heading
from turncard.core.text import _, nmsg
from turncard.naval.view.models import PHASES, NavalView
from turncard.reports.document import (
    Block,
    Document,
    Heading,
    Paragraph,
    Table,
    document,
    house_rules,
)
from turncard.reports.forces import forces
from turncard.session import Session

_GRID_TURNS = 10


def faces_in_play(session: Session, viewer: str) -> list[tuple[Face, int]]:
    scenario, state = session.scenario, session.state
    assert isinstance(scenario, CardScenario)
    sight = Sight(scenario, state.forces, viewer, state.turn)
    return in_pack_order((sight.face(state.deck[copy]) for copy in state.in_play()), scenario)


def deck_list(session: Session, viewer: str) -> Document:
    scenario, faces = session.scenario, faces_in_play(session, viewer)
    assert isinstance(scenario, CardScenario)
    # A reason may give a secret away, so the players' copies have the card's rule instead.
    deck = build_deck(scenario, session.state.forces, session.turn) if viewer == UMPIRE else {}
    rows = [
        (
            str(copies),
            str(title(face)),
            str(deck[face.id].reason if face.id in deck else face.rule or face.text),
        )
        for face, copies in faces
    ]
    about = _("Why it is in") if viewer == UMPIRE else _("What it does")
    blocks: list[Block] = [
        Heading(str(nmsg("{n} card", "{n} cards", sum(copies for _face, copies in faces)))),
        Table((_("Copies"), _("Card"), about), (2, 6, 10), rows),
        *house_rules(session, session.view(viewer).options),
    ]
    return document(session, viewer, _("Deck list"), blocks)


def roster(session: Session, viewer: str) -> Document:
    blocks = [*_prose(session.scenario.about), *forces(session.view(viewer))]
    return document(session, viewer, _("Roster"), blocks)


def umpires_sheet(session: Session, viewer: str = UMPIRE) -> Document:
    """Always the umpire's, whoever asks."""
    scenario, view = session.scenario, session.view()
    blocks = [*_prose(scenario.about), *_prose(scenario.notes)]
    if isinstance(scenario, CardScenario):
        sight = Sight(scenario, session.state.forces)
        blocks += [Paragraph(str(warning)) for warning in warnings(scenario)]
        rows = [(e.name, str(when_text(e)), str(plan_text(e, sight))) for e in scenario.events]
        rows += [(str(card.name), str(card.text), "") for card in view.coming if not card.id]
        if rows:
            headers = (_("Event"), _("When"), _("What happens"))
            blocks += [Heading(_("Events")), Table(headers, (3, 3, 5), rows)]
    blocks += [*forces(view), *house_rules(session, view.options)]
    return document(session, UMPIRE, _("Umpire's sheet"), blocks)


def fleet_list(session: Session, viewer: str) -> Document:
    view: NavalView = session.view(viewer)
    turns = [str(view.turn + number) for number in range(1, _GRID_TURNS + 1)]
    rows = [(one.name, one.formula, *[""] * _GRID_TURNS) for one in view.rollers.values()]
    grid = Table((_("Name"), _("Rolls"), *turns), (5, 3, *[1] * _GRID_TURNS), rows, grid=True)
    blocks = [
        *_prose(session.scenario.about),
        *forces(view),
        Heading(_("Initiative, turn by turn")),
        grid,
        *house_rules(session, view.options),
    ]
    return document(session, viewer, _("Fleet list"), blocks)


def standing(session: Session, viewer: str) -> Document:
    view = session.view(viewer)
    now = _cards_now(view) if isinstance(view, CardView) else _fleets_now(view)
    blocks = [
        Heading(turn_heading(view.turn)),
        *now,
        *forces(view),
        *house_rules(session, view.options),
    ]
    return document(session, viewer, _("Where the game stands"), blocks)


def _cards_now(view: CardView) -> Iterator[Block]:
    if view.card:
        yield Paragraph(_("The card that is up: {card}.", card=title(view.card)))
        yield from _prose(view.card.text)
    if view.end_of_turn:
        yield Paragraph(_("The turn has ended. The next draw begins a new one."))
    yield from map(Paragraph, end_of_turn_list(view))
    yield Paragraph(
        str(nmsg("{n} card is in the pile.", "{n} cards are in the pile.", view.pile_size))
    )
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


def _fleets_now(view: NavalView) -> Iterator[Block]:
    if view.phase:
        yield Paragraph(_("Phase: {phase}.", phase=PHASES[view.phase]))
        rows = [
            (str(place), counter.name, counter.sum, _("has acted") if counter.done else "")
            for place, group in enumerate(view.order, 1)
            for counter in map(view.counters.__getitem__, group)
        ]
        yield Table((_("Place"), _("Name"), _("Score"), _("Notes")), (2, 5, 4, 3), rows)


def _prose(text: str) -> list[Block]:
    return [Paragraph(text)] if text else []
