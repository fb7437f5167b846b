"""Exact odds for the rest of a turn, from what a viewer knows and never from the pile's order."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from turncard.cards.events import TurnBegan
from turncard.cards.rules.dealer import Dealer
from turncard.cards.rules.drawing import begin_turn, lapsing
from turncard.cards.setup.scenario import CardScenario
from turncard.cards.setup.verbs import End, setting
from turncard.cards.state import State
from turncard.cards.view.models import Face
from turncard.cards.view.visibility import Sight, in_pack_order


@dataclass(frozen=True, slots=True)
class Pile:
    """All that matters of a pile: its size, its End of Turn cards, and which of them ends it."""

    size: int
    ends: int
    ends_needed: int

    @property
    def runs_out(self) -> bool:
        return self.ends_needed > self.ends

    def none_of(self, cards: int) -> Fraction:
        """The chance that none of so many other cards comes up.

        Only their order among the End cards matters, so the size of the pile drops out.
        """
        if self.runs_out:
            return Fraction(cards == 0)
        spare = self.ends - self.ends_needed
        return Fraction(comb(spare + cards, cards), comb(self.ends + cards, cards))

    def an_end_card(self) -> Fraction:
        return min(Fraction(1), Fraction(self.ends_needed, self.ends))

    def lengths(self) -> dict[int, Fraction]:
        """The chance of each number of cards that may yet be drawn."""
        if self.runs_out:
            return {self.size: Fraction(1)}
        before, after = self.ends_needed - 1, self.ends - self.ends_needed
        ways = comb(self.size, self.ends)
        return {
            length: Fraction(comb(length - 1, before) * comb(self.size - length, after), ways)
            for length in range(self.ends_needed, self.size - after + 1)
        }


@dataclass(frozen=True, slots=True)
class CardChance:
    face: Face
    copies: int
    chance: Fraction
    """That a given copy comes up."""


@dataclass(frozen=True, slots=True)
class Odds:
    turn: int
    cards: list[CardChance]
    no_leader_for_nation: dict[str, Fraction]
    """By the nation's id."""
    no_leader_for_player: dict[str, Fraction]
    lengths: dict[int, Fraction]

    @property
    def mean_length(self) -> Fraction:
        return sum((length * chance for length, chance in self.lengths.items()), Fraction(0))


def odds(scenario: CardScenario, state: State, viewer: str) -> Odds:
    """For this turn; or for the next, once this one has ended."""
    sight = Sight(scenario, state.forces, viewer, state.turn)
    if state.ended:
        state = _next_turn(state, sight)
        sight = Sight(scenario, state.forces, viewer, state.turn)
    faces = [sight.face(state.deck[copy]) for copy in state.pile]
    pile = pile_of(faces, scenario, state)
    undrawn = _leader_cards(faces, scenario)
    drawn = _leader_cards((sight.face(state.deck[copy]) for copy in state.drawn), scenario)

    def no_leader(whose: dict[str | None, str]) -> dict[str, Fraction]:
        had = {whose.get(key) for face in drawn for key in (face.nation, face.subject)}
        left = Counter(whose.get(key) for face in undrawn for key in (face.nation, face.subject))
        return {
            who: Fraction(0) if who in had else pile.none_of(left[who]) for who in whose.values()
        }

    leaders = [one for one in state.forces.leaders_of(None) if one.player and sight.sees(one)]
    has_leaders = any(kind.per == "leader" for kind in scenario.pack.cards)
    other = 1 - pile.none_of(1)
    return Odds(
        turn=state.turn,
        cards=[
            CardChance(face, copies, pile.an_end_card() if _end(face, scenario) else other)
            for face, copies in in_pack_order(faces, scenario)
        ],
        no_leader_for_nation=no_leader({id: id for id in state.hands}) if has_leaders else {},
        no_leader_for_player=no_leader({one.id: one.player for one in leaders}),
        lengths=pile.lengths(),
    )


def pile_of(faces: list[Face], scenario: CardScenario, state: State) -> Pile:
    ends = [end for face in faces if (end := _end(face, scenario))]
    needed = min((setting(end.on, state.options) for end in ends), default=1) - state.ends
    return Pile(len(faces), len(ends), max(1, needed))


def _end(face: Face, scenario: CardScenario) -> End | None:
    return scenario.pack.kinds[face.kind].effect(End) if face.kind else None


def _leader_cards(faces: Iterable[Face], scenario: CardScenario) -> list[Face]:
    return [face for face in faces if face.kind and scenario.pack.kinds[face.kind].per == "leader"]


def _next_turn(state: State, sight: Sight) -> State:
    dealer = Dealer(sight.scenario, state)
    if sight.umpire:
        begin_turn(dealer)
    else:  # He does not know what the scenario will add.
        dealer.emit(TurnBegan(lapsed=lapsing(sight.scenario.pack, state)))
    return dealer.state
