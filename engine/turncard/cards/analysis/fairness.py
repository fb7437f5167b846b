"""Was the deck fair? Each Leader's luck so far, against what the deck promised him."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from turncard.cards.analysis.odds import pile_of
from turncard.cards.events import Shuffled, TurnEnded
from turncard.cards.state import State
from turncard.cards.view.designs import Designs
from turncard.cards.view.models import LeaderView
from turncard.cards.view.visibility import Sight
from turncard.core.play.blocks import Table
from turncard.core.play.events import Fact
from turncard.core.text import Text, _, decimal, msg

_ORDINARY = 0.1
_RARE = 0.01


@dataclass(frozen=True, slots=True)
class Luck:
    leader: str
    turns: int
    acted: int
    expected: float
    turns_since: int
    """Finished turns since he last acted."""
    chance: float
    """Of a count this far from the expected one, or further, on the same side."""

    @property
    def verdict(self) -> Text:
        if self.chance >= _ORDINARY:
            return msg("Nothing unusual.")
        odds = round(1 / max(self.chance, 1e-9))
        if self.acted < self.expected:
            if self.chance < _RARE:
                return msg("Very unlucky: a fair deck does this to 1 Leader in {n}.", n=odds)
            return msg("Unlucky: a fair deck does this to 1 Leader in {n}.", n=odds)
        if self.chance < _RARE:
            return msg("Very lucky: a fair deck does this for 1 Leader in {n}.", n=odds)
        return msg("Lucky: a fair deck does this for 1 Leader in {n}.", n=odds)


def fairness(
    designs: Designs, start: State, events: Iterable[Fact[State]], viewer: str
) -> list[Luck]:
    """Counts the finished turns in which the viewer saw the Leader on the table from end to end."""
    record: dict[str, list[tuple[float, bool]]] = {}
    for chances, end in _turns(designs, start, events, viewer):
        sight = Sight(designs, end.forces, viewer)
        for id, chance in chances.items():
            if end.forces.leaders[id].present and sight.sees_id(id):
                record.setdefault(id, []).append((chance, id in end.acted))
    return [_luck(id, turns) for id, turns in record.items()]


def _turns(
    designs: Designs, state: State, events: Iterable[Fact[State]], viewer: str
) -> Iterator[tuple[dict[str, float], State]]:
    """For each finished turn: the Leaders' chances at its shuffle, and the state at its end."""
    chances: dict[str, float] = {}
    for event in events:
        state = event.evolve(state)
        if type(event) is Shuffled and not state.drawn:
            sight = Sight(designs, state.forces, viewer, state)
            faces = [sight.face(state.deck[copy]) for copy in state.pile]
            pile, copies = (
                pile_of(faces, designs.scenario, state),
                Counter(f.subject for f in faces),
            )
            chances = {
                id: 1 - float(pile.none_of(copies[id])) for id in state.forces.leaders if copies[id]
            }
        elif type(event) is TurnEnded:
            yield chances, state


def _luck(leader: str, turns: list[tuple[float, bool]]) -> Luck:
    chances, acted = tuple(chance for chance, _ in turns), [did for _, did in turns]
    count, spread = sum(acted), _spread(chances)
    return Luck(
        leader=leader,
        turns=len(turns),
        acted=count,
        expected=sum(chances),
        turns_since=acted[::-1].index(True) if count else len(turns),
        chance=min(sum(spread[: count + 1]), sum(spread[count:])),
    )


@lru_cache(maxsize=8)
def _spread(chances: tuple[float, ...]) -> list[float]:
    """The chance of acting in exactly 0, 1, 2… of these turns. Most Leaders share one answer."""
    spread = [1.0]
    for chance in chances:
        pairs = zip([*spread, 0.0], [0.0, *spread], strict=True)
        spread = [missed * (1 - chance) + acted * chance for missed, acted in pairs]
    return spread


def luck_table(lucks: Iterable[Luck], leaders: Mapping[str, LeaderView]) -> Table:
    rows = [
        (
            leaders[luck.leader].name,
            _("{n} of {total}", n=luck.acted, total=luck.turns),
            decimal(luck.expected, 1),
            str(luck.turns_since),
            str(luck.verdict),
        )
        for luck in lucks
        if luck.leader in leaders
    ]
    headers = (_("Leader"), _("Acted"), _("Expected"), _("Turns waiting"), _("Verdict"))
    return Table(headers, (3, 2, 2, 2, 6), rows)
