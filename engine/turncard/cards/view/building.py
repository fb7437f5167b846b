"""Fills in a viewer's view of a card game, field by field."""

from typing import Any

from turncard.cards.forces import Leader, Member, Unit
from turncard.cards.setup.allowed import asking, choices, why_unplayable
from turncard.cards.setup.scenario import CardScenario
from turncard.cards.setup.verbs import ChooseOne, Restrict
from turncard.cards.state import State
from turncard.cards.view import models as v
from turncard.cards.view.phrases import coming, effect_text, happening_text, initiative_sum
from turncard.cards.view.visibility import Sight
from turncard.core.text import msg


def view(scenario: CardScenario, state: State, viewer: str) -> v.CardView:
    sight = Sight(scenario, state.forces, viewer, state.turn)
    up = None if state.up is None else state.deck[state.up]
    sees_card = up is not None and not sight.is_disguised(up)
    seen = {id: member for id, member in state.forces.members().items() if sight.sees(member)}
    leaders = {
        id: _leader(one, state) for id, one in seen.items() if type(one) is Leader and not one.lost
    }
    units = {
        id: _unit(one, sight) for id, one in seen.items() if type(one) is Unit and not one.lost
    }
    activation = _activation(state, sight) if sees_card else None
    held = {
        nation: tuple(_held(copy, state, sight, activation is not None) for copy in hand)
        for nation, hand in state.hands.items()
    }
    public = v.CardView(
        turn=state.turn,
        card=sight.face(up) if up else None,
        activation=activation,
        action_dice=state.action_dice if sees_card else None,
        hands={nation: tuple(card.face.id for card in hand) for nation, hand in held.items()},
        leaders=leaders,
        units=units,
        end_of_turn=_end_of_turn(leaders, units) if state.ended else None,
        question=_question(state, sight) if sees_card else None,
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


def placed_cards(scenario: CardScenario, state: State) -> list[v.PlacedCard]:
    """Every copy and where it lies, with the pile in its order. For the umpire alone."""
    sight = Sight(scenario, state.forces)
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


def _member(member: Member) -> dict[str, Any]:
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
    activation = state.activation
    if not activation or not sight.sees_id(activation.leader):
        return None
    return v.ActivationView(
        leader=activation.leader,
        initiative=state.initiative(activation),
        may_move_groups=not any(effect.pins for effect in activation.effects),
        spent=sum(map(sight.sees_id, activation.spent)),
        sum=initiative_sum(state, activation, sight),
        effects=tuple(
            sight.face(effect.card)
            for effect in activation.effects
            if not sight.is_disguised(effect.card)
        ),
    )


def _held(copy: int, state: State, sight: Sight, sees_leader: bool) -> v.HeldCard:
    card = state.deck[copy]
    if sight.is_disguised(card):
        card = card.but(kind=sight.scenario.pack.disguise, status=None)
    # Whether a card could be played would tell a hidden Leader's Status.
    known = state.but(deck={copy: card}, activation=state.activation if sees_leader else None)
    why_not = why_unplayable(sight.scenario.pack, known, copy)
    return v.HeldCard(face=sight.face(state.deck[copy]), why_not=why_not)


def _question(state: State, sight: Sight) -> v.QuestionView | None:
    effect = asking(sight.scenario.pack, state)
    if effect is None or state.question is None or state.up is None:
        return None
    allowed = choices(effect, state.forces, state.deck[state.up])
    chosen = tuple(
        id for id in state.question.chosen if sight.sees_id(id) and state.forces.member(id).present
    )
    # An answer that names someone hidden looks like none to those who may not know him.
    answered = state.question.settled and all(map(sight.sees_id, state.question.chosen))
    return v.QuestionView(
        ask=msg(effect.ask),
        choices=tuple(member.id for member in allowed if sight.sees(member)),
        chosen=chosen,
        many=type(effect) is Restrict,
        takes_text=type(effect) is ChooseOne and effect.with_text,
        open=not answered,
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
