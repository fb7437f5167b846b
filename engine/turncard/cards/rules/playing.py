"""The ordinary commands, between one draw and the next."""

from turncard.cards import events as ev
from turncard.cards.commands import ChangeShock, Choose, Play, SetMark, SetPaper, Spend, Trigger
from turncard.cards.rules.dealer import Dealer
from turncard.cards.rules.effects import answer
from turncard.cards.setup.allowed import asking, best_playable, choices, why_unplayable
from turncard.cards.setup.titles import card_title
from turncard.cards.setup.verbs import ChooseOne, Hold, setting
from turncard.core.errors import Refused
from turncard.core.play.commands import Remove
from turncard.core.play.decision import look_up
from turncard.core.text import msg


def play(dealer: Dealer, command: Play) -> None:
    state, pack = dealer.known, dealer.scenario.pack
    if command.card is not None:
        copy = _held(dealer, command.card)
        if why := why_unplayable(pack, state, copy):
            name = card_title(dealer.scenario, state.forces, state.deck[copy])
            dealer.forbid(msg("{card} cannot be played. {why}", card=name, why=why), command)
    elif (best := best_playable(pack, state)) is not None:
        copy = best
    else:
        raise Refused(msg("No card in hand can be played now."))
    kind = dealer.kind(dealer.state.deck[copy])
    hold = (kind and kind.effect(Hold)) or Hold(bonus=0)
    dealer.emit(ev.Played(card=copy, bonus=hold.bonus))
    if setting(hold.returns, state.options) == "at-once":
        dealer.put_in_pile(copy, "spent")
    else:
        dealer.emit(ev.CardMoved(card=copy, to="discard", why="spent"))


def _held(dealer: Dealer, id: str) -> int:
    state = dealer.known
    held = [copy for copy in state.held() if state.deck[copy].id == id]
    if not held:
        name = card_title(dealer.scenario, state.forces, dealer.card(id))
        raise Refused(msg("{card} is in nobody's hand.", card=name))
    return min(held, key=lambda copy: why_unplayable(dealer.scenario.pack, state, copy) is not None)


def choose(dealer: Dealer, command: Choose) -> None:
    state = dealer.known
    effect = asking(dealer.scenario.pack, state)
    if effect is None or state.question is None or state.up is None:
        raise Refused(msg("No card is asking anything."))
    ids = tuple(dict.fromkeys(command.ids))
    if type(effect) is ChooseOne and len(ids) != 1:
        raise Refused(msg("This card needs exactly one name."))
    allowed = {member.id for member in choices(effect, state.forces, state.deck[state.up])}
    members = [dealer.member(id) for id in ids]
    # The answer comes first, so that an impossible one is never offered as a ruling.
    answer(dealer, effect, ids, command.text)
    if state.question.settled:
        dealer.forbid(msg("This card has been answered already."), command)
    for member in members:
        if member.id not in allowed:
            dealer.forbid(msg("This card cannot be used for {name}.", name=member.name), command)


def set_mark(dealer: Dealer, command: SetMark) -> None:
    id = (dealer.member if command.mark == "hidden" else dealer.unit)(command.unit).id
    fires = command.mark == "fired" and command.on
    if fires:
        dealer.mark(id, "hidden", on=False)
    dealer.mark(id, command.mark, command.on)
    if fires:
        dealer.mark(id, "activated")


def change_shock(dealer: Dealer, command: ChangeShock) -> None:
    dealer.change_shock(command.unit, command.change)


def spend(dealer: Dealer, command: Spend) -> None:
    state, member = dealer.known, dealer.member(command.unit)
    if not (activation := state.activation):
        raise Refused(msg("No Leader is up."))
    leader = state.forces.leaders[activation.leader]
    if member.nation != leader.nation:
        dealer.forbid(msg("{name} is of another nation.", name=member.name), command)
    if len(activation.spent) >= state.initiative(activation):
        dealer.forbid(msg("{name} has no Initiative left.", name=leader.name), command)
    dealer.emit(ev.Spent(on=member.id))
    if member.id in state.forces.units:
        dealer.mark(member.id, "activated")


def remove(dealer: Dealer, command: Remove) -> None:
    if (member := dealer.anyone(command.id)).lost:
        raise Refused(msg("{name} is lost.", name=member.name))
    with dealer.deck_following_forces():
        dealer.emit(ev.Lost(id=member.id))


def set_paper(dealer: Dealer, command: SetPaper) -> None:
    dealer.emit(ev.PaperSet(on=command.on))


def trigger(dealer: Dealer, command: Trigger) -> None:
    events = {event.id: event for event in dealer.scenario.events}
    unknown = msg("The scenario has no event “{id}”.", id=command.id)
    dealer.happen(look_up(events, command.id, unknown))
