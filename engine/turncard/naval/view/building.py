"""Fills in the view of a naval game."""

from functools import partial

from turncard.core.header import liveries
from turncard.core.model import UMPIRE
from turncard.core.play.system import EventView
from turncard.core.tallies import TallyBook, by_member, by_tally
from turncard.naval import order
from turncard.naval.order import phases
from turncard.naval.scenario import NavalScenario
from turncard.naval.scoring import formula, rollers, sum_text
from turncard.naval.state import State
from turncard.naval.view import models as v
from turncard.naval.view.visibility import tally_owners


def view(scenario: NavalScenario, book: TallyBook, state: State, viewer: str) -> v.NavalView:
    counts = book.counts(state.tallies, partial(tally_owners, scenario, state, viewer))
    groups, waiting = order.order(state), [*order.still_to_act(state), (), ()]
    return v.NavalView(
        turn=state.turn,
        paper=state.paper,
        over=state.over,
        tallies=by_tally(counts),
        counts=counts,
        members_counts=by_member(counts),
        events=tuple(
            EventView(id=event.id, name=event.name, text=event.text)
            for event in scenario.events
            if event.id in state.happenings and (event.public or viewer == UMPIRE)
        ),
        phase=state.phase,
        scores={id: roll.score for id, roll in state.afloat().items()},
        order=tuple(groups),
        now=waiting[0],
        next=waiting[1],
        counters={
            id: counter
            for units in order.blocks(state).values()
            for id, counter in _counters(units, state).items()
        },
        rolling_off=tuple(order.to_roll(tie, state) for tie in groups if len(tie) > 1),
        rollers={
            roller.id: v.RollerView(name=roller.name, side=roller.side, formula=formula(roller))
            for roller in rollers(state, scenario.mode)
        },
        squadrons={
            id: v.SquadronView(
                **state.squadrons[id].model_dump(exclude={"id"}),
                ships={
                    ship.id: v.ShipView(name=ship.name, rating=ship.rating, state=ship.formation)
                    for ship in ships
                },
            )
            for id, ships in state.fleets().items()
        },
        mode=scenario.mode,
        phases=phases(state, scenario.mode),
        sides=liveries(scenario.sides),
        sunk={
            side.id: tuple(
                ship.name
                for ship in state.ships.values()
                if ship.sunk and state.squadrons[ship.squadron].side == side.id
            )
            for side in scenario.sides
        },
        options=state.options,
    )


def _counters(units: list[str], state: State) -> dict[str, v.CounterView]:
    """The counters of the units that share a score."""
    tied, done = len(units) > 1, set(state.done)
    winners = (order.winners(units, state) if tied and state.phase != "fire" else None) or []
    ranks = {id: rank for rank, id in enumerate(winners, 1)}
    choices = (
        order.free_places(winners, state)
        if state.phase == "movement" and done.isdisjoint(units)
        else {}
    )
    return {
        id: v.CounterView(
            name=state.rolls[id].roller.name,
            side=state.rolls[id].roller.side,
            die=state.rolls[id].die,
            sum=sum_text(state.rolls[id]),
            roll_offs=state.roll_offs[state.contest].get(id, ()) if tied else (),
            done=id in done,
            may_pick=choices.get(id, ()),
            picked=id in state.picks,
            ships=state.rolls[id].roller.ships,
            rank=ranks.get(id),
        )
        for id in units
    }
