"""The one place that decides what a viewer may know of a card, a Leader or a unit."""

import weakref
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import ClassVar

from turncard.cards.forces import Card, Forces, Leader, Member, Unit
from turncard.cards.setup.catalogue import catalogue
from turncard.cards.setup.pack import CUSTOM
from turncard.cards.setup.scenario import CardScenario
from turncard.cards.setup.titles import printed_name, with_nation
from turncard.cards.view.models import Face
from turncard.core.header import liveries
from turncard.core.model import TABLE, UMPIRE
from turncard.core.text import Text, msg

_OWN_ART = "unit"
"""As a card's art, it stands for that of its unit's type."""


class _Designs:
    """What a scenario's cards look like whatever happens. A long log asks for it at every line."""

    _made: ClassVar[dict[int, "_Designs"]] = {}

    def __init__(self, scenario: CardScenario) -> None:
        self.liveries = liveries(scenario.nations)
        self.custom = {f"{CUSTOM}:{custom.id}": custom for custom in scenario.custom_cards}
        self.has_texts = any(entry.text for entry in scenario.cards)
        self._kinds = scenario.pack.kinds
        self._faces: dict[str, Face] = {}

    @classmethod
    def of(cls, scenario: CardScenario) -> "_Designs":
        """Kept for as long as that very scenario lives."""
        if (key := id(scenario)) not in cls._made:
            cls._made[key] = cls(scenario)
            weakref.finalize(scenario, cls._made.pop, key, None)
        return cls._made[key]

    def plain(self, card: Card) -> Face:
        """The face that the pack gives, which tells only the kind and the nation."""
        if (key := f"{card.id} {card.nation} {card.status}") not in self._faces:
            self._faces[key] = self._print(card)
        return self._faces[key]

    def _print(self, card: Card) -> Face:
        kind = self._kinds[card.kind] if card.kind else None
        return Face(
            id=card.id,
            name=printed_name(kind, card),
            nation=card.nation,
            kind=card.kind,
            livery=self.liveries[card.nation] if card.nation else None,
            rule=msg(kind.text) if kind else "",
            status=card.status,
            art="prompt" if not kind else "infantry" if kind.art == _OWN_ART else kind.art,
            secret=card.secret,
        )


class Sight:
    """One viewer's sight of the forces as they stand."""

    def __init__(
        self, scenario: CardScenario, forces: Forces, viewer: str = UMPIRE, turn: int | None = None
    ) -> None:
        """With no `turn`, before any game, a card has the first text that it will ever have."""
        self.turn = turn
        self.scenario = scenario
        self.forces = forces
        self._designs = _Designs.of(scenario)
        self.liveries = self._designs.liveries
        self.used_a_secret = False
        """Whether these eyes have given any answer that the table's would not."""
        self._umpire = viewer == UMPIRE
        self._own = frozenset() if viewer in (UMPIRE, TABLE) else scenario.allies(viewer)

    @cached_property
    def catalogue(self) -> dict[str, Card]:
        return catalogue(self.scenario, self.forces)

    @cached_property
    def _texts(self) -> dict[str, str]:
        entries = sorted(self.scenario.cards, key=lambda e: e.from_turn, reverse=self.turn is None)
        due = (entry for entry in entries if self.turn is None or entry.from_turn <= self.turn)
        return {entry.id: entry.text for entry in due if entry.text}

    @property
    def umpire(self) -> bool:
        self.used_a_secret |= self._umpire
        return self._umpire

    def knows_secrets_of(self, nation: str | None) -> bool:
        trusted = self._umpire or nation in self._own
        self.used_a_secret |= trusted
        return trusted

    def sees(self, member: Member) -> bool:
        return not (member.hidden or member.reserve) or self.knows_secrets_of(member.nation)

    def sees_id(self, id: str) -> bool:
        return self.sees(self.forces.member(id))

    def is_disguised(self, card: Card) -> bool:
        return card.secret and not self.knows_secrets_of(card.nation)

    def face(self, card: Card) -> Face:
        if self.is_disguised(card):
            disguise = self.scenario.pack.disguise
            if not disguise:
                return Face(id="?", name=msg("Secret card"))
            card = Card(id=disguise, kind=disguise)
        face = self._designs.plain(card)
        if card.subject and not self.sees_id(card.subject):
            return face.but(id=f"{card.kind}:?", secret=False)
        if self._designs.has_texts:
            face = face.but(text=self._texts.get(card.id, ""))
        if card.subject:
            member = self.forces.member(card.subject)
            face = face.but(
                name=member.name,
                caption=face.name,
                subject=member.id,
                photo=member.photo,
                status=member.status if type(member) is Leader else None,
            )
            if type(member) is Unit and self.scenario.pack.kinds[card.kind or ""].art == _OWN_ART:
                face = face.but(art=member.type)
        if custom := self._designs.custom.get(card.id):
            face = face.but(
                name=custom.name,
                caption=face.caption or face.name,
                text=custom.text,
                art=custom.art or face.art,
                photo=custom.photo or face.photo,
            )
        return face

    def title(self, card: Card) -> Text:
        return title(self.face(card))


def title(face: Face) -> Text:
    """A card's name with its nation: "Rally (British)"."""
    return with_nation(face.name, face.livery.name if face.livery else None)


def in_pack_order(faces: Iterable[Face], scenario: CardScenario) -> list[tuple[Face, int]]:
    """Each face with its number of copies, in an order that tells nothing of where they lay."""
    kinds = {kind.id: place for place, kind in enumerate(scenario.pack.cards)}
    nations = {nation.id: place for place, nation in enumerate(scenario.nations)}

    def order(face: Face) -> tuple[int, int, str]:
        return kinds.get(face.kind or "", len(kinds)), nations.get(face.nation or "", -1), face.id

    return sorted(Counter(faces).items(), key=lambda counted: order(counted[0]))
