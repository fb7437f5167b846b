"""What each verb does when its card is drawn, and when its question is answered."""

from collections.abc import Iterable
from typing import NamedTuple, get_args

from turncard.cards import events as ev
from turncard.cards.forces import Card, Unit
from turncard.cards.rules.dealer import Dealer
from turncard.cards.setup.verbs import (
    Activate,
    Asking,
    ChooseOne,
    Count,
    Dice,
    Effect,
    End,
    Hold,
    Modify,
    Restrict,
    Verb,
    setting,
)
from turncard.cards.state import Question, Waiting
from turncard.core.handlers import Handlers


class Cause(NamedTuple):
    """The step in which a verb takes effect, and the card that it is on."""

    dealer: Dealer
    card: Card


def activate(cause: Cause, effect: Activate) -> None:
    dealer, card = cause
    forces = dealer.state.forces
    if card.subject in forces.leaders:
        dealer.emit(ev.LeaderActivated(leader=card.subject))
    elif card.subject:
        dealer.mark(card.subject, "activated")
    else:
        for unit in forces.units_of(card.nation):
            if effect.unit_type in (None, unit.type):
                dealer.mark(unit.id, "activated")


def ask(cause: Cause, effect: ChooseOne) -> None:
    cause.dealer.emit(ev.Asked(question=Question()))


def count(cause: Cause, effect: Count) -> None:
    dealer = cause.dealer
    dealer.emit(ev.Counted(tally="blanks"))
    dealer.run_events("blank", dealer.state.blanks)


def grant_dice(cause: Cause, effect: Dice) -> None:
    dealer, card = cause
    full = not effect.when or dealer.scenario.meets(effect.when, card.nation, dealer.state.forces)
    dealer.emit(ev.DiceGranted(count=effect.count if full else effect.otherwise))


def end(cause: Cause, effect: End) -> None:
    dealer = cause.dealer
    dealer.emit(ev.Counted(tally="ends"))
    if dealer.state.ends >= setting(effect.on, dealer.state.options):
        dealer.end_turn("card")


def hold(cause: Cause, effect: Hold) -> None:
    dealer, card = cause
    if nation := card.nation:
        dealer.emit(
            ev.CardMoved(card=dealer.state.drawn[-1], to="hand", nation=nation, why="drawn")
        )


def modify(cause: Cause, effect: Modify) -> None:
    dealer, card = cause
    options = dealer.state.options
    waiting = Waiting(
        card=card,
        nation=card.nation if setting(effect.hits, options) == "own-leader" else None,
        initiative=effect.initiative,
        pins=effect.pins,
        next_card_only=setting(effect.waits, options) == "next-card",
    )
    dealer.emit(ev.EffectBegan(effect=waiting))


def restrict(cause: Cause, effect: Restrict) -> None:
    dealer, card = cause
    state = dealer.state
    window = setting(effect.window, state.options)

    def has_fired(unit: Unit) -> bool:
        if window == "previous-card":
            return unit.fired_under == state.draws - 1
        return unit.fired or (window == "whole-game" and unit.fired_earlier)

    fired = tuple(
        unit.id
        for unit in state.forces.units_of(card.nation)
        if (not card.units or unit.id in card.units) and has_fired(unit)
    )
    _put_on_short_range(dealer, fired, earlier=(), reminds=not fired)


_EFFECTS = Handlers[Cause, Effect]()
_EFFECTS.on(Activate, activate)
_EFFECTS.on(ChooseOne, ask)
_EFFECTS.on(Count, count)
_EFFECTS.on(Dice, grant_dice)
_EFFECTS.on(End, end)
_EFFECTS.on(Hold, hold)
_EFFECTS.on(Modify, modify)
_EFFECTS.on(Restrict, restrict)
_EFFECTS.must_cover(get_args(Verb))


def resolve(dealer: Dealer, card: Card, effects: Iterable[Effect]) -> None:
    cause = Cause(dealer, card)
    for effect in effects:
        _EFFECTS.handle(cause, effect)


def answer(dealer: Dealer, effect: Asking, ids: tuple[str, ...], text: str) -> None:
    if type(effect) is ChooseOne:
        _choose(dealer, effect, ids[0], text)
        return
    assert dealer.state.question
    for id in ids:
        dealer.unit(id)
    _put_on_short_range(dealer, ids, earlier=dealer.state.question.hits, reminds=False)


def _choose(dealer: Dealer, effect: ChooseOne, id: str, text: str) -> None:
    if effect.among == "leaders":
        dealer.leader(id)
    else:
        dealer.unit(id)
    if effect.mark == "fired":
        # First, so that the log may name it: one that fires is hidden no more.
        dealer.mark(id, "hidden", on=False)
    dealer.emit(ev.Chosen(id=id, text=text))
    if effect.mark:
        dealer.mark(id, effect.mark)
    if effect.shock:
        dealer.change_shock(id, effect.shock)


def _put_on_short_range(
    dealer: Dealer, ids: tuple[str, ...], earlier: tuple[str, ...], reminds: bool
) -> None:
    units = dealer.state.forces.units
    # A unit that an earlier draw left short stays so, whatever this answer says.
    hits = tuple(id for id in ids if id in earlier or not units[id].short_range)
    for id in dict.fromkeys(earlier + hits):
        if units[id].short_range != (id in hits):
            dealer.emit(ev.RangeSet(id=id, short=id in hits))
    dealer.emit(ev.Asked(question=Question(chosen=ids, hits=hits, reminds=reminds)))
