"""What a card game's battle report shows of the forces."""

from collections.abc import Iterator, Sequence

from turncard.cards.papers.members import cameo, kind_of
from turncard.cards.setup.verbs import SHOCK
from turncard.cards.state import State
from turncard.cards.view.designs import Designs
from turncard.cards.view.models import CardView, LeaderView, UnitView
from turncard.core.play.blocks import Block, Heading, Paragraph, Plate, Plates
from turncard.core.play.story import Track, grid
from turncard.core.text import Text, _, roman

_IN_A_FRIEZE = 6


def frieze(designs: Designs, state: State, view: CardView) -> list[Plate]:
    """The most senior of each nation."""
    each, plates = max(1, _IN_A_FRIEZE // len(view.nations)), list[Plate]()
    for nation in view.nations:
        members = (state.forces.member(id) for id in view.roll)
        own = sorted(
            (m for m in members if m.nation == nation), key=lambda m: -dict(m).get("status", -1)
        )
        plates += [Plate(cameo(designs, member, "").image, 4 / 3) for member in own[:each]]
    return plates[:_IN_A_FRIEZE]


def fates(designs: Designs, state: State, views: Sequence[CardView]) -> Iterator[Block]:
    view = views[-1]
    for nation, livery in view.nations.items():
        own = [each for each in view.holdings if each.nation == nation]
        plates = [
            cameo(designs, state.forces.member(id), _fate(id, views), id in view.lost)
            for holding in own
            for id in holding.members
        ]
        players = ", ".join(filter(None, (holding.player for holding in own)))
        if plates:
            yield Heading(" · ".join(filter(None, (livery.name, players))), livery)
            yield Plates(plates, 3, cameos=True)


def _standing(view: CardView, id: str) -> LeaderView | UnitView | None:
    return view.leaders.get(id) or view.units.get(id)


def _fate(id: str, views: Sequence[CardView]) -> str:
    view = views[-1]
    first, start = next(((m, v) for v in views if (m := _standing(v, id))), (None, view))
    if not (last := _standing(view, id)):
        turn = next(
            each.turn for each in reversed(views) if id not in each.lost or each is views[0]
        )
        return _lost(type(first) is LeaderView, min(turn + 1, view.turn))
    if last.reserve:
        return _("Never arrived")
    began = {count.tally: count.value for count in start.counts_of(id)}
    words = [
        f"{count.name} {began.get(count.tally, count.value)} → {count.value}"
        for count in view.counts_of(id)
        if began.get(count.tally, count.value) != count.value
    ]
    if type(last) is UnitView and last.shock:
        words.append(f"{view.glossary.shock} {last.shock}")
    if type(last) is LeaderView and type(first) is LeaderView and last.status != first.status:
        change = _("Wounded") if last.status < first.status else _("Promoted")
        words.insert(0, f"{change}: {roman(first.status)} → {roman(last.status)}")
    return " · ".join(words) or kind_of(last, view.glossary)


def _lost(is_leader: bool, turn: int) -> str:
    return _("Killed in turn {n}", n=turn) if is_leader else _("Lost in turn {n}", n=turn)


def who_acted(designs: Designs, views: Sequence[CardView]) -> Iterator[Block]:
    """Leaders, where they have cards, and otherwise units."""
    by_leader, last = any(k.per == "leader" for k in designs.scenario.pack.cards), views[-1]
    tracks = []
    for id in (id for holding in last.holdings for id in holding.members):
        seen = [(view.turn, _standing(view, id)) for view in views[1:]]
        cells = {
            turn: ("●", 0.5) if one.activated else ("·", 0.0)
            for turn, one in seen
            if one and not one.reserve
        }
        if any(
            one and (type(one) is LeaderView) == by_leader
            for one in (_standing(v, id) for v in views)
        ):
            lost = (view.turn for view in views[1:] if id in view.lost and id in last.lost)
            member = last.members()[id]
            cells |= dict.fromkeys(list(lost)[:1], ("✕", 0.0))
            name = " · ".join(filter(None, (member.name, member.player)))
            tracks.append(Track(name, last.nations[member.nation], cells))
    yield from grid(_("Turn"), tracks, last.turn)
    if tracks:
        yield Paragraph(_("● acted   · did not   ✕ was lost"), "small")


def totals(view: CardView) -> Iterator[tuple[Text, str, int]]:
    members = view.members()
    if SHOCK in view.glossary.features:
        yield from ((view.glossary.shock, unit.nation, unit.shock) for unit in view.units.values())
    for id, counts in view.members_counts.items():
        yield from ((count.name, members[id].nation, count.value) for count in counts)
