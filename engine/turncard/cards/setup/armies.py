"""The war's main armies, as presets for a nation."""

from dataclasses import dataclass

from turncard.cards.setup.scenario import Nation
from turncard.core.header import Emblem
from turncard.core.text import Message, msg


@dataclass(frozen=True, slots=True)
class Army:
    id: str
    name: Message
    colour: str
    emblem: Emblem
    side: Message

    def nation(self) -> Nation:
        name, side = str(self.name), str(self.side)
        return Nation(id=self.id, name=name, colour=self.colour, emblem=self.emblem, side=side)


_ENTENTE, _CENTRAL = msg("Entente"), msg("Central Powers")

ARMIES = {
    army.id: army
    for army in (
        Army("british", msg("British"), "#8a5a1f", "triangle", _ENTENTE),
        Army("german", msg("German"), "#44586b", "square", _CENTRAL),
        Army("french", msg("French"), "#2b5ba8", "circle", _ENTENTE),
        Army("russian", msg("Russian"), "#2f6b3c", "diamond", _ENTENTE),
        Army("austro-hungarian", msg("Austro-Hungarian"), "#6b3f8c", "crown", _CENTRAL),
        Army("ottoman", msg("Ottoman"), "#a3302f", "crescent", _CENTRAL),
        Army("italian", msg("Italian"), "#1f7070", "shield", _ENTENTE),
        Army("american", msg("American"), "#5c6420", "star", _ENTENTE),
        Army("belgian", msg("Belgian"), "#33302c", "chevron", _ENTENTE),
        Army("serbian", msg("Serbian"), "#8c2f5a", "cross", _ENTENTE),
        Army("canadian", msg("Canadian"), "#9c2f24", "hexagon", _ENTENTE),
        Army("australian", msg("Australian"), "#3f6b2a", "star", _ENTENTE),
        Army("new-zealand", msg("New Zealand"), "#24303f", "diamond", _ENTENTE),
        Army("south-african", msg("South African"), "#1d6a55", "chevron", _ENTENTE),
        Army("newfoundland", msg("Newfoundland"), "#7a2440", "anchor", _ENTENTE),
        Army("indian", msg("Indian"), "#b0561a", "crown", _ENTENTE),
    )
}
