"""What a pack allows in a given state. The rules enforce it, and the views show it."""

from collections.abc import Sequence

from turncard.cards.forces import Card, Forces, Member
from turncard.cards.setup.pack import Pack
from turncard.cards.setup.verbs import Asking, ChooseOne, Hold, Restrict
from turncard.cards.state import State
from turncard.core.text import Text, msg, roman


def why_unplayable(pack: Pack, state: State, copy: int) -> Text | None:
    """Why a held card cannot be played now; None if it can."""
    card = state.deck[copy]
    if not (card.kind and pack.kinds[card.kind].effect(Hold)):
        return msg("It is not a card that is played from the hand.")
    if not state.activation:
        return msg("No Leader is up.")
    leader = state.forces.leaders[state.activation.leader]
    if copy not in state.hands[leader.nation]:
        return msg("The Leader who is up is of another nation.")
    if leader.status < (card.status or 0):
        return msg(
            "It needs Status {needed}, and {name} has Status {status}.",
            needed=roman(card.status or 0),
            name=leader.name,
            status=roman(leader.status),
        )
    return None


def best_playable(pack: Pack, state: State) -> int | None:
    """The highest card that can be played: the lower ones will serve more Leaders later."""
    if not state.activation:
        return None
    hand = state.hands[state.forces.leaders[state.activation.leader].nation]
    playable = [copy for copy in hand if why_unplayable(pack, state, copy) is None]
    return max(playable, key=lambda copy: state.deck[copy].status or 0, default=None)


def asking(pack: Pack, state: State) -> Asking | None:
    """The verb behind the question that is beside the card."""
    if state.question is None or state.up is None or not (kind := state.deck[state.up].kind):
        return None
    return pack.kinds[kind].effect(ChooseOne) or pack.kinds[kind].effect(Restrict)


def choices(effect: Asking, forces: Forces, card: Card) -> Sequence[Member]:
    """Who may be named in the answer."""
    among = effect.among if type(effect) is ChooseOne else "units"
    if among == "leaders":
        return forces.leaders_of(card.nation)
    return [unit for unit in forces.units_of(card.nation) if among == "units" or not unit.activated]
