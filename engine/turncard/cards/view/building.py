"""Fills in a viewer's view of a card game, field by field."""

from typing import TypedDict

from turncard.cards.forces import Leader, Member, Unit
from turncard.cards.setup.allowed import asking, choices, why_unplayable
from turncard.cards.setup.verbs import ChooseOne, Restrict
from turncard.cards.state import State
from turncard.cards.view import models as v
from turncard.cards.view.designs import Designs, in_pack_order
from turncard.cards.view.models import Face
from turncard.cards.view.phrases import coming, effect_text, happening_text, initiative_sum
from turncard.cards.view.visibility import Sight
from turncard.core.text import msg


def view(designs: Designs, state: State, viewer: str) -> v.CardView:
    scenario, sight = designs.scenario, Sight(designs, state.forces, viewer, state.turn)
    state, seen = sight.narrowed(state), sight.members()
    up = None if state.up is None else state.deck[state.up]
    leaders = {
        id: _leader(one, state) for id, one in seen.items() if type(one) is Leader and not one.lost
    }
    units = {
        id: _unit(one, sight) for id, one in seen.items() if type(one) is Unit and not one.lost
    }
    held = {
        nation: tuple(_held(copy, state, sight) for copy in hand)
        for nation, hand in state.hands.items()
    }
    public = v.CardView(
        turn=state.turn,
        card=sight.face(up) if up else None,
        activation=_activation(state, sight),
        action_dice=state.action_dice,
        hands={nation: tuple(card.face.id for card in hand) for nation, hand in held.items()},
        leaders=leaders,
        units=units,
        end_of_turn=_end_of_turn(leaders, units) if state.ended else None,
        question=_question(state, sight),
        waiting=tuple(
            v.WaitingView(card=sight.face(effect.card), text=effect_text(effect, sight))
            for effect in state.waiting
            if not sight.is_disguised(effect.card)
        ),
        events=_events(state, sight),
        pile_size=len(state.pile),
        paper=state.paper,
        over=state.over,
        nations=sight.liveries,
        features=frozenset(scenario.pack.features),
        held=held,
        drawn=tuple(sight.face(state.deck[copy]) for copy in state.drawn),
        lost={
            id: v.MemberView(**_member(one))
            for id, one in seen.items()
            if one.lost and not (type(one) is Unit and one.merged)
        },
        options={
            option.id: state.options[option.id]
            for option in scenario.pack.options
            if sight.umpire or not option.secret
        },
    )
    return _with_umpires_part(public, state, sight) if sight.umpire else public


def _with_umpires_part(view: v.CardView, state: State, sight: Sight) -> v.CardView:
    return view.but(
        pile=tuple(state.deck[copy].id for copy in state.pile),
        discard=tuple(state.deck[copy].id for copy in state.discard),
        reminders=tuple(
            msg("{card} came up and hit nobody. Had anyone fired?", card=sight.title(card))
            for card in dict.fromkeys(state.deck[copy] for copy in state.reminders)
        ),
        coming=coming(state, sight),
    )


def placed_cards(designs: Designs, state: State) -> list[v.PlacedCard]:
    """Every copy and where it lies, with the pile in its order. For the umpire alone."""
    sight = Sight(designs, state.forces)
    holders = {copy: nation for nation, hand in state.hands.items() for copy in hand}
    return [
        v.PlacedCard(
            face=sight.face(state.deck[copy]),
            number=copy,
            zone=state.zone_of(copy),
            holder=holders.get(copy),
        )
        for copy in (*state.in_play(), *state.out)
    ]


def faces_in_play(designs: Designs, state: State, viewer: str) -> list[tuple[Face, int]]:
    sight = Sight(designs, state.forces, viewer, state.turn)
    return in_pack_order(
        (sight.face(state.deck[copy]) for copy in state.in_play()), designs.scenario
    )


class _MemberFields(TypedDict):
    name: str
    nation: str
    hidden: bool
    reserve: bool


def _member(member: Member) -> _MemberFields:
    return {
        "name": member.name,
        "nation": member.nation,
        "hidden": member.hidden,
        "reserve": member.reserve is not None,
    }


def _leader(leader: Leader, state: State) -> v.LeaderView:
    return v.LeaderView(
        **_member(leader),
        status=leader.status,
        acted=leader.id in state.acted,
        player=leader.player,
    )


def _unit(unit: Unit, sight: Sight) -> v.UnitView:
    return v.UnitView(
        **_member(unit),
        type=unit.type,
        traits=unit.traits,
        shock=unit.shock,
        activated=unit.activated,
        fired=unit.fired,
        charging=unit.charging,
        short_range=unit.short_range if sight.knows_secrets_of(unit.nation) else None,
    )


def _activation(state: State, sight: Sight) -> v.ActivationView | None:
    if not (activation := state.activation):
        return None
    return v.ActivationView(
        leader=activation.leader,
        initiative=state.initiative(activation),
        may_move_groups=not any(effect.pins for effect in activation.effects),
        spent=len(activation.spent),
        sum=initiative_sum(state, activation, sight),
        effects=tuple(
            sight.face(effect.card)
            for effect in activation.effects
            if not sight.is_disguised(effect.card)
        ),
    )


def _held(copy: int, state: State, sight: Sight) -> v.HeldCard:
    why_not = why_unplayable(sight.scenario.pack, state, copy)
    return v.HeldCard(face=sight.face(state.deck[copy]), why_not=why_not)


def _question(state: State, sight: Sight) -> v.QuestionView | None:
    effect = asking(sight.scenario.pack, state)
    if effect is None or state.question is None or state.up is None:
        return None
    allowed = choices(effect, state.forces, state.deck[state.up])
    return v.QuestionView(
        ask=msg(effect.ask),
        choices=tuple(member.id for member in allowed if sight.sees(member)),
        chosen=tuple(id for id in state.question.chosen if state.forces.member(id).present),
        many=type(effect) is Restrict,
        takes_text=type(effect) is ChooseOne and effect.with_text,
        open=not state.question.settled,
    )


def _events(state: State, sight: Sight) -> tuple[v.EventView, ...]:
    events = {event.id: event for event in sight.scenario.events}
    return tuple(
        v.EventView(id=event.id, name=event.name, text=happening_text(event, happening.die))
        for happening in state.happenings
        if (event := events[happening.event]).public or sight.umpire
    )


def _end_of_turn(leaders: dict[str, v.LeaderView], units: dict[str, v.UnitView]) -> v.EndOfTurn:
    units = {id: unit for id, unit in units.items() if not unit.reserve}
    idle = [id for id, unit in units.items() if not (unit.hidden or unit.activated)]
    return v.EndOfTurn(
        missed_leaders=tuple(id for id, one in leaders.items() if not (one.acted or one.reserve)),
        idle_units=tuple(idle),
        hidden_units=tuple(id for id, unit in units.items() if unit.hidden),
        charging_units=tuple(id for id in idle if units[id].charging),
    )
