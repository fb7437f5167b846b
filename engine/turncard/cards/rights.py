"""Which commands of a card game are a player's own, as far as his view can tell."""

from turncard.cards.commands import Act, ChangeShock, Choose, Draw, Play, SetMark, Spend
from turncard.cards.view.models import CardView
from turncard.core.play.commands import ChangeTally, Command

PLAYERS_OWN = (Play, Choose, Act, SetMark, ChangeShock, Spend, ChangeTally)


def is_draw(command: Command) -> bool:
    return type(command) is Draw and command.card is None


def is_anothers(view: CardView, nation: str, side: str, command: Command) -> bool:
    def foreign(*ids: str) -> bool:
        members = (view.leaders.get(id) or view.units.get(id) or view.lost.get(id) for id in ids)
        return any(member and member.nation != nation for member in members)

    up = [view.activation.leader] if view.activation else []
    match command:
        case SetMark(mark="hidden", on=True):  # He may come out, but only the umpire hides him.
            return True
        case SetMark() | ChangeShock():
            return foreign(command.unit)
        case Spend():
            return foreign(command.unit, *up)
        case Play():
            holders = [id for id, hand in view.hands.items() if command.card in hand]
            return foreign(*up) or (bool(holders) and nation not in holders)
        case Choose():
            return bool(view.question and view.card and view.card.nation != nation)
        case Act():
            return command.nation != nation and command.nation in view.nations
        case ChangeTally():
            counts = (c for c in view.counts if (c.tally, c.owner) == (command.tally, command.id))
            own = {"nation": nation, "side": side, "game": None}
            return any(c.owner != own[c.of] if c.of in own else foreign(c.owner) for c in counts)
    return False
