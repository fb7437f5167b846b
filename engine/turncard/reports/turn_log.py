"""The turn log as a document: the forces, each turn's lines, and a summary."""

from collections import Counter
from collections.abc import Iterator

from turncard.cards.events import LeaderActivated, Marked
from turncard.cards.setup.scenario import CardScenario
from turncard.cards.view.models import CardView
from turncard.cards.view.visibility import Sight
from turncard.core.errors import BadInput
from turncard.core.play.log import PRIVATE_MARK, turn_heading
from turncard.core.progress import Progress, quietly
from turncard.core.text import _, decimal, msg
from turncard.history import Step
from turncard.naval.events import Corrected, Rolled
from turncard.naval.view.models import NavalView
from turncard.reports.document import (
    Block,
    Document,
    Entry,
    Heading,
    Paragraph,
    Table,
    document,
    house_rules,
)
from turncard.reports.forces import forces
from turncard.session import Session


def turn_log(
    session: Session,
    viewer: str,
    first: int = 0,
    last: int | None = None,
    progress: Progress = quietly,
) -> Document:
    session.system.check_viewer(viewer)
    if first > session.turn:
        raise BadInput(msg("Turn {turn} has not been played yet.", turn=first))
    last = session.turn if last is None else last
    if last < first:
        raise BadInput(msg("The last turn comes before the first."))
    entries: list[Block] = []
    tally, turn = _Tally(session, viewer), None
    start = end = None
    for step in session.steps(first):
        if step.after.turn > last:
            break
        progress(step.number, session.steps_taken)
        start, end = start or (step.before if step.number else step.after), step.after
        tally.count(step)
        for line in session.tell(step, viewer):
            if line.turn != turn:
                entries.append(Heading(turn_heading(turn := line.turn)))
            entries.append(Entry(line.turn, line.number, line.kind, str(line.text), line.private))
    if end is None:
        raise BadInput(msg("There is no turn {turn}.", turn=last))
    if not entries and end.turn:
        entries += [Heading(turn_heading(end.turn)), Paragraph(_("Nothing has happened yet."))]
    opening, closing = (session.system.view(state, viewer) for state in (start, end))
    assert isinstance(opening, CardView | NavalView)
    assert isinstance(closing, CardView | NavalView)
    blocks = [*forces(opening), *house_rules(session, closing.options)]
    if any(isinstance(entry, Entry) and entry.private for entry in entries):
        blocks.append(Paragraph(_("{mark} marks what the table was not told.", mark=PRIVATE_MARK)))
    blocks += [*entries, Heading(_("Summary")), *tally.summary(closing)]
    return document(session, viewer, _("Turn log"), blocks)


class _Tally:
    """Who acted how often, as far as the viewer saw at the time."""

    def __init__(self, session: Session, viewer: str) -> None:
        self._scenario = session.scenario
        self._viewer = viewer
        self._acted: Counter[str] = Counter()
        self._scores: dict[tuple[str, str], list[int]] = {}

    def count(self, step: Step) -> None:
        for _before, event, _after in step.moments:
            if type(event) is LeaderActivated:
                self._count_seen(event.leader, 1, step)
            elif type(event) is Marked and event.mark == "activated":
                self._count_seen(event.id, 1 if event.on else -1, step)
            elif type(event) is Rolled:
                for roll in event.rolls:
                    self._scores.setdefault((roll.roller.id, roll.roller.name), []).append(
                        roll.score
                    )
            elif type(event) is Corrected:
                self._scores[event.roll.roller.id, event.roll.roller.name][-1] = event.roll.score

    def _count_seen(self, id: str, change: int, step: Step) -> None:
        assert isinstance(self._scenario, CardScenario)
        if Sight(self._scenario, step.after.forces, self._viewer).sees_id(id):
            self._acted[id] = max(0, self._acted[id] + change)

    def summary(self, view: CardView | NavalView) -> Iterator[Block]:
        if isinstance(view, CardView):
            lost = [member.name for member in view.lost.values()]
            shock = {id: str(unit.shock) for id, unit in view.units.items()}
            rows = [
                (one.name, view.nations[one.nation].name, str(self._acted[id]), shock.get(id, ""))
                for id, one in view.members().items()
                if not one.reserve
            ]
            table = Table(
                (_("Name"), _("Nation"), _("Times acted"), _("Shock")), (5, 4, 3, 2), rows
            )
        else:
            lost = [name for names in view.sunk.values() for name in names]
            means = [
                (name, str(len(scores)), decimal(sum(scores) / len(scores), 1))
                for (_id, name), scores in self._scores.items()
            ]
            table = Table((_("Name"), _("Times acted"), _("Average score")), (5, 3, 3), means)
        yield Paragraph(_("Losses: {names}.", names=", ".join(lost)) if lost else _("No losses."))
        yield table
