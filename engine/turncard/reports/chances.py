"""Odds, luck and simulation results as tables, for the window and the command line alike."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from turncard.cards.analysis import odds as cards
from turncard.cards.analysis.fairness import fairness
from turncard.cards.analysis.simulation.estimates import Estimate
from turncard.cards.analysis.simulation.run import MEASURES, Results
from turncard.cards.setup.scenario import CardScenario
from turncard.cards.view.visibility import title
from turncard.core.play.events import Event
from turncard.core.progress import Progress
from turncard.core.text import _, decimal
from turncard.naval import odds as naval
from turncard.naval.scoring import FACES
from turncard.reports.document import Block, Heading, Paragraph, Table
from turncard.session import Session

AnyOdds = cards.Odds | naval.FleetOdds

_LONGEST_FRACTION = 10**9


def odds_of(session: Session, viewer: str) -> AnyOdds:
    if isinstance(session.scenario, CardScenario):
        return cards.odds(session.scenario, session.state, viewer)
    return naval.odds(session.scenario, session.state)


def chance(fraction: Fraction) -> str:
    """The exact fraction, while it is short enough to read, and its percentage."""
    tenths = round(fraction * 1000)
    percent = f"{decimal(tenths / 10, 1 if tenths % 10 else 0)}%"
    return f"{fraction} ({percent})" if 1 < fraction.denominator < _LONGEST_FRACTION else percent


def to_json(odds: AnyOdds) -> dict[str, Any]:
    def exact(chances: Mapping[Any, Fraction]) -> dict[str, str]:
        return {str(key): str(value) for key, value in chances.items()}

    if isinstance(odds, naval.FleetOdds):
        units = odds.units.items()
        return {
            "cards": {},
            "units": {id: {"scores": exact(u.scores), "tie": str(u.tie)} for id, u in units},
            "any_tie": str(odds.any_tie),
        }
    return {
        "cards": exact({card.face.id: card.chance for card in odds.cards}),
        "no_leader": exact(odds.no_leader_for_nation),
        "no_leader_for_player": exact(odds.no_leader_for_player),
        "turn_length": exact(odds.lengths),
    }


def tables(odds: AnyOdds, nations: Mapping[str, str]) -> Iterator[Block]:
    if isinstance(odds, naval.FleetOdds):
        yield Paragraph(tie_sentence(odds))
        yield fleet_table(odds)
        return
    yield card_table(odds)
    yield Paragraph(length_sentence(odds))
    if (table := no_leader_table(odds, nations)).rows:
        yield table


def card_table(odds: cards.Odds) -> Table:
    rows = [(str(title(card.face)), str(card.copies), chance(card.chance)) for card in odds.cards]
    return Table((_("Card"), _("Copies"), _("Comes up")), (5, 2, 3), rows)


def no_leader_table(odds: cards.Odds, nations: Mapping[str, str]) -> Table:
    rows = [(nations[id], chance(each)) for id, each in odds.no_leader_for_nation.items()]
    rows += [(name, chance(each)) for name, each in odds.no_leader_for_player.items()]
    return Table((_("Nation or player"), _("Gets no Leader")), (1, 1), rows)


def length_sentence(odds: cards.Odds) -> str:
    mean = decimal(float(odds.mean_length), 1)
    return _(
        "Cards still to be drawn in turn {turn}, on average: {mean}.", turn=odds.turn, mean=mean
    )


def tie_sentence(odds: naval.FleetOdds) -> str:
    return _("The chance of a tie somewhere: {chance}.", chance=chance(odds.any_tie))


def fleet_table(odds: naval.FleetOdds, enemy: str | None = None) -> Table:
    headers = [_("Name"), _("Rolls"), *map(str, FACES), _("Ties")]
    rows = [
        [unit.name, unit.formula, *map(str, unit.scores.values()), chance(unit.tie)]
        for unit in odds.units.values()
    ]
    if enemy:
        other = odds.units[enemy]
        headers.append(_("Moves after {name}", name=other.name))
        for row, unit in zip(rows, odds.units.values(), strict=True):
            row.append("" if unit.side == other.side else chance(unit.moves_after(other)))
    return Table(headers, (4, 3, *[1] * len(FACES), 4, 4)[: len(headers)], rows)


def luck_table(session: Session, viewer: str, progress: Progress) -> Table:
    def events() -> Iterator[Event]:
        for step in session.steps():
            progress(step.number, session.steps_taken)
            yield from step.events

    assert isinstance(session.scenario, CardScenario)
    lucks = fairness(session.scenario, session.system.empty(session.seed), events(), viewer)
    leaders = session.view(viewer).leaders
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


def run_text(results: Results) -> str:
    run = _(
        "Games: {games}. Turns in each: {turns}. Seed: {seed}.",
        games=results.games,
        turns=results.turns,
        seed=results.seed,
    )
    return f"{run} {results.policy.text}"


def side_by_side(
    decks: Mapping[str, Results], measure: str
) -> tuple[list[str], dict[str, list[Estimate | None]]]:
    """One measure's names, and each deck's estimates for them. A deck may lack some."""
    found = {
        deck: {f.id: f for f in each.findings if f.measure == measure}
        for deck, each in decks.items()
    }
    names = {id: str(finding.name) for each in found.values() for id, finding in each.items()}
    estimates = {
        deck: [each[id].estimate if id in each else None for id in names]
        for deck, each in found.items()
    }
    return list(names.values()), estimates


def comparison(decks: Mapping[str, Results], measure: str) -> Table:
    names, estimates = side_by_side(decks, measure)
    headers, rows = [""], [[name] for name in names]
    for deck, values in estimates.items():
        headers += [
            f"{deck}: {_('Average')}" if len(decks) > 1 else _("Average"),
            _("95% interval"),
        ]
        for row, one in zip(rows, values, strict=True):
            bounds = (one.low, one.high) if one else ()
            row.append(decimal(one.value, 3) if one else "")
            row.append(" – ".join(decimal(each, 3) for each in bounds if each is not None))
    return Table(headers, [1] * len(headers), rows)


def findings(results: Results) -> Iterator[Block]:
    yield Paragraph(run_text(results))
    for measure, name in MEASURES.items():
        if (table := comparison({"A": results}, measure)).rows:
            yield from (Heading(str(name)), table)


def result_rows(decks: Mapping[str, Results]) -> Iterator[Sequence[object]]:
    """Every finding, for a spreadsheet."""
    yield (
        _("Deck"),
        _("Measure"),
        _("Name"),
        _("Average"),
        _("95% low"),
        _("95% high"),
        _("Method"),
    )
    for deck, results in decks.items():
        for finding in results.findings:
            one = finding.estimate
            numbers = ("" if n is None else round(n, 6) for n in (one.value, one.low, one.high))
            yield (
                deck,
                str(MEASURES[finding.measure]),
                str(finding.name),
                *numbers,
                run_text(results),
            )
